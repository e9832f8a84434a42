"""A problem of plain optimisation: the weights are the unknowns, and there is one split."""

from abc import abstractmethod
from collections.abc import Sequence
from functools import partial

import torch
from torch import Tensor, nn

from saddlebench.benchmark.network import Buffers, Network
from saddlebench.benchmark.problem import Batch, Evaluation, Extras, Problem


class Point(nn.Module):
    def __init__(self, start: Sequence[float]) -> None:
        super().__init__()
        self.x = nn.Parameter(torch.tensor(start, dtype=torch.float64))

    def forward(self, inputs: Tensor | None = None) -> Tensor:
        return self.x


class KnownProblem(Problem):
    """`optima` has an entry for each of the separate problems whose objectives are summed."""

    generalises = False
    headline = "optimality_gap"
    fixed_network = "its unknowns are a plain vector, whose optimum is known"

    def __init__(
        self, start: Sequence[float], optima: Sequence[float], multipliers: Sequence[float]
    ) -> None:
        self.network = Network(partial(Point, tuple(start)))
        # Rounding keeps a run's id the same on every machine.
        self.data = {
            name: torch.tensor([round(value, 9) for value in values], dtype=torch.float64)
            for name, values in (("optima", optima), ("multipliers", multipliers))
        }

    @abstractmethod
    def values(self, x: Tensor) -> tuple[Tensor, Tensor]:
        """The vector of objectives, and that of the constraints."""

    def evaluate(self, x: Tensor, batch: Batch, buffers: Buffers, training: bool) -> Evaluation:
        objectives, constraints = self.values(x)
        extras: Extras = {
            "objectives": objectives,
            "optimum": self.data["optima"],
            "optimal_multipliers": self.data["multipliers"],
        }
        return Evaluation(objectives.sum(), constraints, extras=extras)
