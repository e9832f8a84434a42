from torch import Tensor

from saddlebench.benchmark.oracle import Oracle
from saddlebench.benchmark.settings import setting
from saddlebench.benchmark.solver import Report, State
from saddlebench.solvers.dual import Proxy, report
from saddlebench.solvers.optimizers import Optimizer, direction, init_moments
from saddlebench.solvers.primal import PrimalSolver


class Extragradient(PrimalSolver, Proxy):
    """Descent-ascent with the gradients of a point one step ahead. Both halves share a batch:

        x′ = x − lr ∇ₓL(x, y)        y′ = Π(y + dual_lr · c(x))
        x ← x − lr ∇ₓL(x′, y′)       y ← Π(y + dual_lr · c(x′))

    Adam's moments, and momentum, advance in both halves.

    Korpelevich's method, as Cooper implements it after Gidel et al. (arXiv 1802.10551).
    Departures from Cooper: Adam adds its ε after the bias correction, as `torch.optim.Adam` does,
    and the default dual rate is 0.01, as in our other solvers, not 0.001.

    >>> from saddlebench.benchmark.library.toy import solve  # least (x - 2)² with x ≤ 1
    >>> solve(Extragradient(optimizer="sgd", lr=0.2, dual_lr=0.5))
    1.0
    """

    lr: float = setting(1e-3, low=0, search=(2e-4, 5.0))
    dual_lr: float = setting(1e-2, low=0, search=(1e-4, 30.0))
    dual_optimizer: Optimizer = "sgd"

    def init(self, x: Tensor, oracle: Oracle) -> State:
        y = oracle.zeros()
        moments = init_moments(self.dual_optimizer, y, by_row=oracle.by_row)
        return self.start(x) | {"multipliers": y, "dual": moments}

    def step(self, state: State, oracle: Oracle) -> tuple[State, Report]:
        ahead, seen = self._half(state, state, oracle)
        return self._half(state, ahead, oracle)[0], seen

    def _half(self, origin: State, point: State, oracle: Oracle) -> tuple[State, Report]:
        """A step from `origin` with the gradients and moments of `point`."""
        at, pull = oracle.linearise(point["x"])
        new = self.descend(point, pull(point["multipliers"]), oracle.clock)
        if point is not origin:
            new["x"] = origin["x"] + (new["x"] - point["x"])
        move, moments = direction(self.dual_optimizer, point["dual"], self.observed(at))
        y = oracle.project(origin["multipliers"] + self.dual_lr * move)
        return new | {"multipliers": y, "dual": moments}, report(at, point["multipliers"])
