from saddlebench.benchmark import Report, setting
from saddlebench.solvers import PrimalSolver


class Optimistic(PrimalSolver):
    """Dual ascent that expects the last change in the constraints to go on."""

    dual_lr: float = setting(0.01, low=0, search=(1e-3, 1.0))
    optimism: float = setting(1.0, low=0, search=(0.1, 100.0))

    def init(self, x, oracle):
        return self.start(x) | {"multipliers": oracle.zeros(), "last": oracle.zeros()}

    def step(self, state, oracle):
        at, pull = oracle.linearise(state["x"])
        c = at.constraints
        ascent = c + self.optimism * (c - state["last"])
        y = oracle.project(state["multipliers"] + self.dual_lr * ascent)
        primal = self.descend(state, pull(y), oracle.clock)  # pull(y) is the gradient of f + y·c
        return primal | {"multipliers": y, "last": c}, Report(at.objective + y @ c, at)
