"""A new equation. Try:

    saddlebench run task=./heat.py solver=gauss_newton precision=float64 steps=100

Heat spreads along a rod whose ends are held at zero.
"""

import math

import torch

from saddlebench.benchmark import setting
from saddlebench.datasets.equation import Equation


class Heat(Equation):
    domain = {"x": (0, 1), "t": (0, 1)}
    conditions = ("initial", "ends")
    numeric = ("diffusivity",)  # it becomes a tensor, so that a sweep over it is one stack

    diffusivity: float = setting(0.1, low=0)

    def residual(self, u, x, t):
        _, heat = u.jet((x, t), {"t": 1, "xx": -self.diffusivity})  # u_t - k u_xx
        return heat

    def initial(self, u, x, t):
        return u(x, 0) - torch.sin(math.pi * x)

    def ends(self, u, x, t):
        return torch.cat([u(0, t), u(1, t)])

    def exact(self, x, t):
        return torch.sin(math.pi * x) * torch.exp(-self.diffusivity * math.pi**2 * t)
