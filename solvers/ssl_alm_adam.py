from typing import Literal

import torch
from torch import Tensor

from saddlebench.benchmark.oracle import Oracle
from saddlebench.benchmark.settings import setting
from saddlebench.benchmark.solver import Report, State
from saddlebench.solvers.dual import Proxy, clip, report
from saddlebench.solvers.primal import PrimalSolver, ProximalSolver


class SslAlmAdam(ProximalSolver, Proxy):
    """SSL-ALM with Adam and one batch. With C = c + s, s ≥ 0 (`slack`) or C = [c]₊ (`max`):

        y ← clip(y + η C, 0, max_multiplier)
        a proximal step on f + y·C + (ρ/2)‖C‖², with the new y

    The slacks share the optimiser's settings, weight decay included, but have no proximal term.
    Under `max`, y can only grow. The shared batch adds (ρ/2)·Var C to the objective.

    This is the "SSL-ALM" of arXiv 2605.18618. Departure from its code: an equality has C = h, and
    a multiplier of either sign.

    >>> from saddlebench.benchmark.library.toy import solve  # least (x - 2)² with x ≤ 1
    >>> solve(SslAlmAdam(optimizer="sgd", lr=0.1, dual_lr=0.5))
    1.0
    """

    #: η
    dual_lr: float = setting(1e-2, low=0, search=(1e-4, 30.0))
    rho: float = setting(1.0, low=0, search=(1e-3, 1e2))
    variant: Literal["slack", "max"] = "slack"
    max_multiplier: float = setting(100.0, low=0)

    def init(self, x: Tensor, oracle: Oracle) -> State:
        state = self.start(x) | {"multipliers": oracle.zeros()}
        if self.variant == "slack":
            state["slack"] = self.start_slack(oracle)
        return state

    def step(self, state: State, oracle: Oracle) -> tuple[State, Report]:
        at, pull = oracle.linearise(state["x"])
        c, slack = self.observed(at), state.get("slack")
        residual = c + slack["x"] if slack else oracle.project(c)
        y = clip(state["multipliers"] + self.dual_lr * residual, self.max_multiplier, oracle)
        slopes = y + self.rho * residual
        new: State = {"multipliers": y}
        if slack:
            slack = PrimalSolver.descend(self, slack, slopes, oracle.clock)
            new["slack"] = slack | {"x": torch.where(oracle.equality, 0, slack["x"].clamp(min=0))}
        else:
            slopes = torch.where(oracle.equality | (c > 0), slopes, 0)
        return self.descend(state, pull(slopes), oracle.clock) | new, report(at, y)
