from typing import Literal

import torch
from torch import Tensor

from saddlebench.benchmark.errors import UserError
from saddlebench.benchmark.oracle import Clock, Oracle
from saddlebench.benchmark.problem import Evaluation, Problem, Request
from saddlebench.benchmark.settings import setting
from saddlebench.benchmark.solver import InequalitySolver, Report, State
from saddlebench.solvers.dual import Proxy, choose, need_constraints, need_one_batch
from saddlebench.solvers.primal import PrimalOptimizer, PrimalSolver


class Switching(PrimalSolver, InequalitySolver, Proxy):
    """The stochastic switching subgradient method, which has no multipliers:

        if max c(x, ζ₁) ≤ ε:   x ← x − lr · ∇f(x, ξ)
        else:                  x ← x − constraint_lr · ∇ max c(x, ζ₂)

    The two kinds of step keep separate moments, and only the first has weight decay.

    Huang and Lin (arXiv 2301.13314), with the rates of arXiv 2507.04033, which also sets
    `constraint_batch`. arXiv 2605.18618 uses Adam, one batch and ε = 0. Departures from their code:
    ε and the step counts run on across epochs instead of restarting, and `iterate=sampled` draws
    among objective steps only, since only those passed the test. With `constraint_batch`, both
    gradients are taken and counted at every step, which lets runs stack.

    >>> from saddlebench.benchmark.library.toy import solve  # least (x - 2)² with x ≤ 1
    >>> solve(Switching(lr=0.1, constraint_lr=0.2, schedule="cosine"))
    1.0
    """

    lr: float = setting(0.5, low=0, search=(2e-4, 1.0))
    optimizer: PrimalOptimizer = "sgd"
    constraint_lr: float = setting(0.05, low=0, search=(5e-5, 100.0))
    #: `sqrt` divides the rate by the root of the count of all steps, `sqrt_own` by that of the
    #: steps of its kind. `polyak` takes max c / (‖∇ max c‖² + 1e-6) for the rate.
    lr_rule: Literal["constant", "sqrt", "sqrt_own"] = "constant"
    constraint_lr_rule: Literal["constant", "sqrt", "sqrt_own", "polyak"] = "constant"
    #: ε. `geometric` multiplies it by `threshold_decay` at each step past `threshold_after`.
    threshold: float = setting(1e-4, low=0, search=(1e-6, 3.0))
    threshold_rule: Literal["geometric", "sqrt", "constant"] = "geometric"
    threshold_decay: float = setting(0.97, low=0, high=1)
    threshold_after: int = setting(500, low=0)
    #: With no slack an equality never passes the test, and the objective is never lowered.
    equality_slack: float = setting(0.01, low=0)
    #: Rows from each group in ζ₁ and ζ₂. None makes ζ₁ = ζ₂ = ξ.
    constraint_batch: int | None = setting(None, low=1, high=1_000_000)
    #: With `constraint_batch`: whether ζ₂ is drawn afresh, or is ζ₁.
    fresh: bool = True
    #: `sampled` returns a random iterate from step `sample_from` on, weighted by its rate.
    iterate: Literal["last", "sampled"] = "last"
    sample_from: int = setting(0, low=0)

    def check(self, problem: Problem) -> None:
        need_constraints("switching", problem)
        if self.constraint_batch:
            need_one_batch("With constraint_batch, switching", problem)
        if problem.row_constraints and self.constraint_lr_rule == "polyak":
            raise UserError(
                "Polyak's rate needs the whole gradient of one constraint, and constraints by row "
                "enter as a mean. Set solver.constraint_lr_rule=constant."
            )

    def init(self, x: Tensor, oracle: Oracle) -> State:
        state = self.start(x) | {"constraint_moments": self.start(x)["moments"]}
        state |= {"objective_steps": x.new_zeros(()), "constraint_steps": x.new_zeros(())}
        if self.iterate == "sampled":
            state |= {"sampled": x.clone(), "mass": x.new_zeros(())}
        return state

    def step(self, state: State, oracle: Oracle) -> tuple[State, Report]:
        x, clock = state["x"], oracle.clock
        at, feasible, descent, repair = self._gradients(x, oracle)
        lr = self._rate(self.lr, self.lr_rule, state["objective_steps"], clock)
        if self.constraint_lr_rule == "polyak":
            repair_lr: Tensor | float = self.observed(at).amax() / (repair.square().sum() + 1e-6)
        else:
            count = state["constraint_steps"]
            repair_lr = self._rate(self.constraint_lr, self.constraint_lr_rule, count, clock)

        lower = self.substitute({"lr": lr}).descend(state, descent, clock)
        safer = self.substitute({"lr": repair_lr, "weight_decay": 0.0}).descend(
            {"x": x, "moments": state["constraint_moments"]}, repair, clock
        )
        new = {
            "x": torch.where(feasible, lower["x"], safer["x"]),
            "moments": choose(feasible, lower["moments"], state["moments"]),
            "constraint_moments": choose(feasible, state["constraint_moments"], safer["moments"]),
            "objective_steps": state["objective_steps"] + feasible,
            "constraint_steps": state["constraint_steps"] + ~feasible,
        }
        if self.iterate == "sampled":
            # A weighted reservoir of one. While it is empty, it follows the last iterate.
            counts = (feasible & (clock.step >= self.sample_from)).to(x.dtype)
            weight = counts * self.scheduled(lr, self.schedule, clock)
            mass = state["mass"] + weight
            taken = (weight > 0) & (oracle.uniform(1)[0] * mass <= weight)
            held = torch.where(mass > 0, state["sampled"], new["x"])
            new |= {"sampled": torch.where(taken, x, held), "mass": mass}
        return new, Report(at.objective, at)

    def _gradients(self, x: Tensor, oracle: Oracle) -> tuple[Evaluation, Tensor, Tensor, Tensor]:
        """The evaluation, whether it passes the test, ∇f and ∇ max c."""
        threshold = self._threshold(oracle.clock)
        if self.constraint_batch is None:
            at, pull = oracle.linearise(x)
            feasible = self.observed(at).amax() <= threshold
            # One backward pass serves: only the gradient that the test picks is ever used.
            gradient = pull(_largest(self.observed(at)) * ~feasible, feasible.to(x.dtype))
            return at, feasible, gradient, gradient
        first, second = (Request(per_group=self.constraint_batch, copy=copy) for copy in (1, 2))
        at, descent = oracle.gradient(lambda at: at.objective, x)
        other, pull = oracle.linearise(x, second if self.fresh else first)
        tested = oracle.value(x, first) if self.fresh else other
        at.constraints, at.true = tested.constraints, tested.true
        repair = pull(_largest(self.observed(other)), 0.0)
        return at, self.observed(at).amax() <= threshold, descent, repair

    def _threshold(self, clock: Clock) -> Tensor | float:
        if self.threshold_rule == "geometric":
            past = (clock.step - self.threshold_after).clamp(min=0)
            return self.threshold * self.threshold_decay**past
        return self._rate(self.threshold, self.threshold_rule, clock.step, clock)

    @staticmethod
    def _rate(rate: float, rule: str, own_steps: Tensor, clock: Clock) -> Tensor | float:
        if rule == "constant":
            return rate
        return rate / ((own_steps if rule == "sqrt_own" else clock.step) + 1).sqrt()

    def solution(self, state: State) -> Tensor:
        return state["x" if self.iterate == "last" else "sampled"]

    def summary(self, state: State) -> dict[str, Tensor]:
        steps = state["objective_steps"] + state["constraint_steps"]
        return {"objective_share": state["objective_steps"] / steps.clamp(min=1)}


def _largest(values: Tensor) -> Tensor:
    """Weights that give a subgradient of the maximum. Ties share it, as in `torch.max`."""
    top = (values == values.amax()).to(values.dtype)
    return top / top.sum()
