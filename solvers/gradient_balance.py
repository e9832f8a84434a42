import torch
from torch import Tensor

from saddlebench.benchmark.oracle import Oracle
from saddlebench.benchmark.problem import Problem
from saddlebench.benchmark.settings import setting
from saddlebench.benchmark.solver import Report, State
from saddlebench.solvers.dual import need_constraints, need_jacobian
from saddlebench.solvers.primal import PrimalSolver


class GradientBalance(PrimalSolver):
    """Loss balancing, as PINNs use it: minimise w₀ f + Σ wᵢ |hᵢ| + Σ wⱼ [cⱼ]₊, from w = 1.

    Every `every` steps, with nₖ the norm of the gradient of the objective or of constraint k:

        wₖ ← m wₖ + (1 − m) mean(n) / nₖ

    A term with no gradient keeps its weight, and is left out of the mean. The weights even out
    the terms' pull, and take no notice of whether a constraint is met.

    Wang et al., "An Expert's Guide to Training Physics-informed Neural Networks"
    (arXiv 2308.08468).

    >>> from saddlebench.benchmark.library.toy import solve  # least (x - 2)² with x ≤ 1
    >>> solve(GradientBalance(optimizer="sgd", lr=0.2, every=1, memory=0.0), steps=1)
    0.5
    """

    # Only one step in `every` forms the Jacobian, and a stack would have to form it at each.
    stacks = False

    every: int = setting(1000, low=1, search=[10, 100, 1000])
    #: m
    memory: float = setting(0.9, low=0, high=1)

    def check(self, problem: Problem) -> None:
        need_constraints("gradient_balance", problem)
        need_jacobian("gradient_balance", problem)

    def init(self, x: Tensor, oracle: Oracle) -> State:
        return self.start(x) | {"weights": x.new_ones(1 + len(oracle.names))}

    def step(self, state: State, oracle: Oracle) -> tuple[State, Report]:
        x, w = state["x"], state["weights"]
        if oracle.clock.step % self.every == 0:
            at, objective, jacobian = oracle.jacobian(x)
            norms = torch.cat([objective.norm()[None], jacobian.norm(dim=1)])
            even = norms[norms > 0].mean() / norms
            w = torch.where(norms > 0, self.memory * w + (1 - self.memory) * even, w)
            gradient = w[0] * objective + (w[1:] * oracle.project(at.constraints).sign()) @ jacobian
        else:
            at, pull = oracle.linearise(x)
            gradient = pull(w[1:] * oracle.project(at.constraints).sign(), w[0])
        loss = w[0] * at.objective + w[1:] @ oracle.project(at.constraints).abs()
        return self.descend(state, gradient, oracle.clock) | {"weights": w}, Report(loss, at)

    def summary(self, state: State) -> dict[str, Tensor]:
        return {"objective_weight": state["weights"][0], "weights": state["weights"][1:]}
