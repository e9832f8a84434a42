"""A test of damping, from github.com/merajhashemi/constraints-vs-penalties."""

import math
from pathlib import Path

import torch
from torch import Tensor

from saddlebench.benchmark.problem import Problem, Task
from saddlebench.benchmark.settings import setting
from saddlebench.datasets.known.problem import KnownProblem

MARGIN = 1e-3


class ConcaveProblem(KnownProblem):
    equalities = ("level",)

    def __init__(self, level: float) -> None:
        optimum = math.sqrt(1 - level**2)
        super().__init__((0.5, 0.5), [optimum], [level / optimum])
        self.data["level"] = torch.tensor(level, dtype=torch.float64)

    def values(self, x: Tensor) -> tuple[Tensor, Tensor]:
        angle, radius = x[:1], 1 + x[1:].square()
        return radius * angle.cos(), radius * angle.sin() - self.data["level"]

    def confine(self, x: Tensor) -> Tensor:
        return torch.cat([x[:1].clamp(MARGIN, math.pi / 2 - MARGIN), x[1:]])


class Concave(Task):
    """Minimise (1 + y²) cos x subject to (1 + y²) sin x = level, for x between 0 and π/2.

    The Lagrangian is concave in x at the solution, so a solver without damping cannot settle.
    """

    numeric = ("level",)

    level: float = setting(0.5, low=0.01, high=0.99)

    def build(self, split_seed: int, data_dir: Path) -> Problem:
        return ConcaveProblem(self.level)
