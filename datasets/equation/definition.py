"""What defines a differential equation: its residual, conditions and reference solution."""

from abc import ABC, abstractmethod
from typing import TYPE_CHECKING, ClassVar

import torch
from torch import Tensor

from saddlebench.benchmark.errors import UserError
from saddlebench.benchmark.problem import Task
from saddlebench.benchmark.settings import setting

if TYPE_CHECKING:
    from collections.abc import Callable


class Definition(Task, ABC):
    """The fields and methods of an equation. Subclass `Equation`, which adds `build`."""

    #: One letter for each axis, with its ends. Time, if there is any, is "t".
    domain: ClassVar[dict[str, tuple[float, float]]]
    conditions: ClassVar[tuple[str, ...]]
    #: Whether the equation is one more constraint, which leaves an objective of zero.
    constrain_residual: ClassVar[bool] = False
    numeric: ClassVar[tuple[str, ...]] = ("tolerance",)

    #: The bound on each constraint's mean square. 0 makes them equalities.
    tolerance: float = setting(0.0, low=0)
    width: int = setting(20, low=1)
    #: Hidden layers.
    depth: int = setting(4, low=1)
    #: Glorot's initial weights in place of torch's.
    glorot: bool = False
    #: The network sees each axis as [-input_range, input_range], and its first units start spread
    #: over the domain. 0 leaves the inputs and those units as they are.
    input_range: float = setting(0.0, low=0)
    #: Interior points in a batch, unless the solver has a `batch_size`.
    points: int = setting(256, low=1)
    #: Stratified fresh points for the conditions. 0 gives them the interior points' coordinates.
    edge_points: int = setting(64, low=0)
    #: Train on a fixed grid with this many points a side. 0 draws fresh points at each step.
    grid: int = setting(0, low=0)
    #: The share of interior points that is drawn near the last step's largest residuals.
    focus: float = setting(0.0, low=0, high=0.9)
    #: The share of the time axis that is sampled at first. It grows by `window_growth` after each
    #: step whose weighted residuals have a squared norm below `window_solved`.
    window: float = setting(1.0, low=1e-3, high=1)
    window_growth: float = setting(0.005, low=1e-6, high=1)
    window_solved: float = setting(1e-5, low=0)

    if TYPE_CHECKING:  # Subclasses name one argument for each of their axes.
        residual: ClassVar[Callable[..., Tensor]]
        exact: ClassVar[Callable[..., Tensor]]
    else:

        @abstractmethod
        def residual(self, u, *point): ...

        @abstractmethod
        def exact(self, *point): ...

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.grid == 1:
            raise UserError("grid must be at least 2, or 0 for fresh points.")
        if self.grid and (self.focus or self.window < 1):
            raise UserError("focus and window need fresh points. Set task.grid=0.")
        if self.window < 1 and "t" not in self.domain:
            raise UserError("This equation has no time axis for a window. Set task.window=1.")

    def scale(self) -> Tensor | float:
        """What `residual` is divided by for least-squares solvers. Mean squares stay unscaled."""
        return 1.0

    def edge_grid(self) -> Tensor:
        """Where the conditions hold under `grid`, as shares of each axis."""
        return torch.linspace(0, 1, self.grid, dtype=torch.float64)

    def test_points(self) -> Tensor | None:
        """Where the error is measured, as axes by points. None takes 10,000 random points."""
        return None
