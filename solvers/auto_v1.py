"""`auto` as release 0.2.0 had it, which `solver.version=1` selects. Its results are pinned."""

from torch import Tensor

from saddlebench.benchmark.oracle import Clock, Oracle
from saddlebench.benchmark.problem import Evaluation
from saddlebench.benchmark.settings import setting
from saddlebench.benchmark.solver import State
from saddlebench.solvers.auto import WARM_UP, ascent, dual_start
from saddlebench.solvers.dual_solver import DualSolver
from saddlebench.solvers.primal import PrimalOptimizer, Schedule

MARGIN = 4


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
        return self.start(x) | dual_start(x, oracle)

    def dual_step(self, state: State, at: Evaluation, oracle: Oracle) -> tuple[State, State]:
        share = oracle.clock.progress / oracle.clock.step.clamp(min=1)  # 1/T
        step = ascent(state, at, oracle, share, MARGIN)
        ahead = oracle.project(step.y + step.ahead)
        return {"multipliers": step.y, "means": step.means}, {"multipliers": ahead}
