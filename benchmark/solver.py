"""The solver's side of the contract: frozen hyperparameters, `init` and `step`."""

from abc import ABC, abstractmethod
from typing import TYPE_CHECKING, Any, ClassVar, NamedTuple

from torch import Tensor

from saddlebench.benchmark.problem import Evaluation, Problem, Request
from saddlebench.benchmark.settings import Settings, setting

if TYPE_CHECKING:
    from saddlebench.benchmark.oracle import Oracle

#: Tensors in nested dicts. A step returns the same keys, shapes and types that it was given.
State = dict[str, Any]


class Report(NamedTuple):
    """What a step saw. The evaluation's buffers become the model's."""

    lagrangian: Tensor
    evaluation: Evaluation
    converged: Tensor | None = None


class Solver(Settings, ABC):
    """A method, with its hyperparameters as fields.

    Inside `step`, every field that holds a float is a scalar tensor, so that runs which differ in
    it train as one stack. `step` therefore reads no value (`.item()`, `if`) and changes no tensor
    in place. A solver that must do so sets `stacks = False`, and its fields stay floats.
    """

    stacks: ClassVar[bool] = True

    #: Rows in a batch: 0 is the whole training split, and None the task's own choice.
    batch_size: int | None = setting(None, low=0)
    #: Whether each group gets an equal share of the batch; None is the task's own choice.
    balanced: bool | None = None

    @abstractmethod
    def init(self, x: Tensor, oracle: "Oracle") -> State: ...

    @abstractmethod
    def step(self, state: State, oracle: "Oracle") -> tuple[State, Report]: ...

    @property
    def request(self) -> Request:
        """The batch that the oracle uses unless told another. Its passes define an epoch."""
        return Request(self.batch_size, self.balanced)

    def solution(self, state: State) -> Tensor:
        return state["x"]

    def multipliers(self, state: State) -> Tensor | None:
        return state.get("multipliers")

    def summary(self, state: State) -> dict[str, Tensor]:
        """Further results to record: scalars, or vectors over the constraints."""
        return {}

    def check(self, problem: Problem) -> None:
        """Raise `UserError`, with the reason, if this solver makes no sense on the problem."""


class InequalitySolver(Solver, ABC):
    """A solver that sees each equality h = 0 as the pair h - slack <= 0 and -h - slack <= 0.

    The difference of the pair's multipliers is reported as the equality's.
    """

    equality_slack: float = setting(0.0, low=0)
