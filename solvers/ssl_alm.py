import torch
from torch import Tensor

from saddlebench.benchmark.oracle import Oracle
from saddlebench.benchmark.problem import Problem, Request
from saddlebench.benchmark.settings import setting
from saddlebench.benchmark.solver import Report, State
from saddlebench.solvers.dual import Proxy, linearise, need_one_batch, report
from saddlebench.solvers.primal import PrimalOptimizer, ProximalSolver


class SslAlm(ProximalSolver, Proxy):
    """The stochastic smoothed and linearised augmented Lagrangian method.

    Slacks s ≥ 0 turn inequalities into C(w) = c(x) + s = 0, with w = (x, s). Each step draws an
    objective batch ξ and two independent constraint batches ζ₁ and ζ₂:

        y ← y + η C(w, ζ₁),  and y ← 0 if then ‖y‖ ≥ reset
        G = ∇f(x, ξ) + ∇C(w, ζ₁)ᵀ (y + ρ C(w, ζ₂)) + μ (w − z)
        z ← z + β (w − z);   w ← w − τ G;   s ← [s]₊

    Huang, Zhang and Alacaoglu (arXiv 2504.07607), as benchmarked in arXiv 2507.04033, where
    `prox=0` is called ALM. Departures from the benchmark's code: the reset tests the norm, as in
    its first version (later ones test single entries and miss negative ones); constraint batches
    are reshuffled on every pass; there is no closing step on full samples.

    >>> from saddlebench.benchmark.library.toy import solve  # least (x - 2)² with x ≤ 1
    >>> solve(SslAlm(lr=0.1, dual_lr=0.5))
    1.0
    """

    #: τ
    lr: float = setting(1e-2, low=0, search=(2e-4, 3.0))
    optimizer: PrimalOptimizer = "sgd"
    prox: float = setting(2.0, low=0)
    #: η
    dual_lr: float = setting(0.05, low=0, search=(1e-4, 30.0))
    rho: float = setting(1.0, low=0, search=(1e-3, 1e2))
    reset: float = setting(10.0, low=0)
    #: Rows from each group in ζ₁ and in ζ₂. None makes them balanced batches of `batch_size`.
    constraint_batch: int | None = setting(None, low=1, high=1_000_000)

    def check(self, problem: Problem) -> None:
        need_one_batch("ssl_alm", problem)

    def init(self, x: Tensor, oracle: Oracle) -> State:
        slack = self.start_slack(oracle) | {"centre": oracle.zeros()}
        return self.start(x) | {"multipliers": oracle.zeros(), "slack": slack}

    def step(self, state: State, oracle: Oracle) -> tuple[State, Report]:
        x, s = state["x"], state["slack"]["x"]
        first, second = (
            Request(self.batch_size, True, self.constraint_batch, copy=copy) for copy in (1, 2)
        )
        at, pull = linearise(oracle, x, first)
        y = state["multipliers"] + self.dual_lr * (self.observed(at) + s)
        y = torch.where(y.square().sum() >= self.reset * self.reset, 0, y)
        slopes = y + self.rho * (self.observed(oracle.value(x, second)) + s)
        slack = self.descend(state["slack"], slopes, oracle.clock)
        slack["x"] = torch.where(oracle.equality, 0, slack["x"].clamp(min=0))
        new = self.descend(state, pull(slopes), oracle.clock)
        return new | {"multipliers": y, "slack": slack}, report(at, y)
