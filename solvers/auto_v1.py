"""`auto` as release 0.2.0 had it, which `solver.version=1` selects. It must not change."""

import torch
from torch import Tensor

from saddlebench.benchmark.oracle import Clock, Oracle
from saddlebench.benchmark.problem import Evaluation
from saddlebench.benchmark.settings import setting
from saddlebench.benchmark.solver import State
from saddlebench.solvers.auto import followed
from saddlebench.solvers.dual_solver import DualSolver
from saddlebench.solvers.pooling import Pooling
from saddlebench.solvers.primal import PrimalOptimizer, Schedule

GAIN, FORGETTING, MARGIN, UNIT, WARM_UP = 20, 20, 4, 0.2, 0.02


class Auto(DualSolver):
    """The first rule has a margin of 4e, a rate of 0.02, and no boost, shrinking or cap.

    >>> from saddlebench.benchmark.library.toy import solve  # least (x - 2)² with x ≤ 1
    >>> solve(Auto(), steps=1000)
    1.0
    """

    takes_defaults = False

    lr: float = setting(0.02, low=0)
    optimizer: PrimalOptimizer = "soap"
    schedule: Schedule = "cosine"
    adam_beta1: float | None = setting(0.9, low=0, high=0.999999)
    adam_beta2: float | None = setting(0.99, low=0, high=0.999999)

    def scheduled(self, rate: Tensor | float, schedule: Schedule, clock: Clock) -> Tensor | float:
        return super().scheduled(rate, schedule, clock) * (clock.progress / WARM_UP).clamp(max=1)

    def init(self, x: Tensor, oracle: Oracle) -> State:
        pooled = Pooling(oracle).mean(oracle.zeros())
        means = {name: torch.zeros_like(pooled) for name in ("square", "noise", "size", "last")}
        means |= {name: x.new_zeros(()) for name in ("level", "variance")}
        return self.start(x) | {"multipliers": oracle.zeros(), "means": means}

    def dual_step(self, state: State, at: Evaluation, oracle: Oracle) -> tuple[State, State]:
        c, y, pooling = at.true, state["multipliers"], Pooling(oracle)
        share = oracle.clock.progress / oracle.clock.step.clamp(min=1)  # 1/T
        forgetting = (FORGETTING * share).clamp(max=1).maximum(1 / (oracle.clock.step + 1))
        means = followed(state, at.objective, c, forgetting, oracle, pooling)

        s = means["square"].sqrt()
        inverse = pooling.repeat(torch.where(s > 0, 1 / s, 0))
        margin = pooling.repeat(MARGIN * (means["noise"] * share).sqrt())
        z = (c + margin * ~(oracle.equality | pooling.by_row | (c == 0))) * inverse
        sigma = (means["variance"] + (means["level"] / 1000).square()).sqrt()
        count = max(len(s), 1)
        unit = (means["size"] * s).sum() / count + UNIT * sigma.where(sigma > 0, 1) / count**0.5
        p = y.abs() + unit * inverse

        rate = GAIN * share * torch.where(pooling.by_row, pooling.steps_per_visit, 1)
        y = oracle.project(y + p * (rate * z).clamp(-0.5, 0.5))
        ahead = oracle.project(y + p * z.clamp(-3, 3))
        return {"multipliers": y, "means": means}, {"multipliers": ahead}
