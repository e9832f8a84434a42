from typing import Literal

import torch
from torch import Tensor

from saddlebench.benchmark.oracle import Oracle
from saddlebench.benchmark.settings import setting
from saddlebench.benchmark.solver import Report, State
from saddlebench.solvers.dual import Proxy, clip, report
from saddlebench.solvers.primal import PrimalSolver


class Alm(PrimalSolver, Proxy):
    """The augmented Lagrangian method. On one batch, a dual step, then a primal with the new y:

                               dual step               term added to f
        equality               y + η h                 y·h + (ρ/2)‖h‖²
        inequality, quadratic  y + η c                 y·c + (ρ/2)‖[c]₊‖²
        inequality, hpr        y + η max(c, −y/ρ)      (‖[y + ρc]₊‖² − ‖y‖²) / 2ρ

    `hpr` is the form of Hestenes, Powell and Rockafellar. With ρ = 0 both are dual ascent.

    This is the ALM of humancompatible-train 0.4.2, whose default ρ is 0. The "ALM" of arXiv
    2507.04033 is another method: `ssl_alm` with `prox=0`.

    >>> from saddlebench.benchmark.library.toy import solve  # least (x - 2)² with x ≤ 1
    >>> solve(Alm(optimizer="sgd", lr=0.2, dual_lr=0.5))
    1.0
    """

    #: η
    dual_lr: float = setting(1e-2, low=0, search=(1e-4, 30.0))
    rho: float = setting(1.0, low=0, search=(1e-3, 1e2))
    form: Literal["hpr", "quadratic"] = "hpr"
    max_multiplier: float = setting(100.0, low=0)

    def init(self, x: Tensor, oracle: Oracle) -> State:
        return self.start(x) | {"multipliers": oracle.zeros()}

    def step(self, state: State, oracle: Oracle) -> tuple[State, Report]:
        at, pull = oracle.linearise(state["x"])
        y, c, rho = state["multipliers"], self.observed(at), self.rho
        if self.form == "hpr":
            # Written so that ρ = 0 never picks the quotient.
            ascent = torch.where(oracle.equality | (y + rho * c >= 0), c, -y / rho)
            y = clip(y + self.dual_lr * ascent, self.max_multiplier, oracle)
            slopes = oracle.project(y + rho * c)
        else:
            y = clip(y + self.dual_lr * c, self.max_multiplier, oracle)
            slopes = y + rho * oracle.project(c)
        return self.descend(state, pull(slopes), oracle.clock) | {"multipliers": y}, report(at, y)
