"""The viscous Burgers equation, which forms a shock: experiment E8 of arXiv 2605.18618."""

import math
from typing import ClassVar

import numpy as np
import torch
from torch import Tensor

from saddlebench.benchmark.settings import setting
from saddlebench.datasets.equation.definition import MAX_DEPTH, MAX_GRID, MAX_POINTS, MAX_WIDTH
from saddlebench.datasets.equation.field import Field
from saddlebench.datasets.equation.task import Equation

VISCOSITY = 0.01 / math.pi


class Burgers(Equation):
    """Solve u_t + u u_x = ν u_xx, with u(x, 0) = -sin(πx) and u(±1, t) = 0."""

    based_on = "burgers"
    domain: ClassVar = {"x": (-1, 1), "t": (0, 1)}
    conditions = ("initial", "boundary")

    tolerance: float = setting(1e-4, low=0)
    width: int = setting(64, low=1, high=MAX_WIDTH)
    depth: int = setting(8, low=1, high=MAX_DEPTH)
    points: int = setting(1000, low=1, high=MAX_POINTS)
    grid: int = setting(51, low=0, high=MAX_GRID)

    def residual(self, u: Field, x: Tensor, t: Tensor) -> Tensor:
        value, slope, heat = u.jet((x, t), "x", {"t": 1, "xx": -VISCOSITY})
        return heat + value * slope

    def initial(self, u: Field, x: Tensor, t: Tensor) -> Tensor:
        return u(x, 0) + (math.pi * x).sin()

    def boundary(self, u: Field, x: Tensor, t: Tensor) -> Tensor:
        return torch.cat([u(-1, t), u(1, t)])

    def exact(self, x: Tensor, t: Tensor) -> Tensor:
        """The Cole-Hopf integral by Gauss-Hermite quadrature, in log space to avoid overflow."""
        nodes, weights = (x.new_tensor(part) for part in np.polynomial.hermite.hermgauss(100))
        y = math.pi * (x[:, None] - 2 * (VISCOSITY * t[:, None]).sqrt() * nodes)
        shares = (weights.log() - y.cos() / (2 * math.pi * VISCOSITY)).softmax(dim=1)
        return -(shares * y.sin()).sum(dim=1)

    def scale(self) -> float:
        # The terms are about 1 away from the shock, and about 100 in it.
        return 10.0
