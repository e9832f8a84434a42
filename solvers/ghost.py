import math
from typing import ClassVar, Literal, NamedTuple

import numpy as np
import torch
from numpy import ndarray
from torch import Tensor

from saddlebench.benchmark.errors import UserError
from saddlebench.benchmark.oracle import Oracle
from saddlebench.benchmark.problem import Batch, Evaluation, Problem, Request
from saddlebench.benchmark.settings import setting
from saddlebench.benchmark.solver import InequalitySolver, Report, State
from saddlebench.benchmark.support.torch_private import tree_map
from saddlebench.solvers.dual import MAX_JACOBIAN, Proxy, detached, need_constraints, need_one_batch
from saddlebench.solvers.ghost_subproblems import best_direction, least_violation


class Sample(NamedTuple):
    batch: Batch
    rows: int


class Ghost(InequalitySolver, Proxy):
    """Stochastic Ghost: sequential quadratic programming with an unbiased direction.

    With g, c and J the objective's gradient, the constraints and their Jacobian on a sample S:

        κ = (1 − λ) max [c]₊ + λ min {t ≥ 0 : c + J d ≤ t, ‖d‖∞ ≤ ρ}
        d(S) = argmin {g·d + (τ/2)‖d‖² : c + J d ≤ κ, ‖d‖∞ ≤ β}

    A step draws a level N with probability q(N) ∝ p₀(1 − p₀)ᴺ and, with replacement, S₁ of size 1
    and S of size 2ᴺ⁺¹. Size s is s rows for the objective and s of each group for the constraints.

        x ← x + α (d(S₁) + [d(S) − ½ d(S_even) − ½ d(S_odd)] / q(N))

    The direction's mean is that of d on a sample of the largest size, which is capped by the
    largest group. The reported multipliers are a moving mean of those of d(S).

    Facchinei and Kungurtsev (arXiv 2307.02943), with the settings of arXiv 2507.04033. Departures
    from that benchmark's code: ρ and λ are not swapped on their way to κ (swap the two values to
    mimic it); N starts at 0, where one version starts at 1 and is biased; q is renormalised under
    the cap; a failed LP gives max [c]₊, not ρ.

    >>> from saddlebench.benchmark.library.toy import solve  # least (x - 2)² with x ≤ 1
    >>> solve(Ghost(lr=0.5), steps=20)
    1.0
    """

    stacks: ClassVar[bool] = False

    #: The size of S₁, and the unit of S's. 0 takes exact steps on the whole training split.
    batch_size: int | None = setting(1, low=0)
    balanced: bool | None = False
    #: α₀. `recursive` is α ← α(1 − lr_decay · α), and `power` is α₀ / (k + 1)^lr_decay.
    lr: float = setting(0.05, low=0, search=(1e-2, 3.0))
    lr_rule: Literal["recursive", "power"] = "recursive"
    lr_decay: float = setting(0.05, low=0, search=(1e-3, 0.3))
    p0: float = setting(0.4, low=1e-3, high=0.999)
    rho: float = setting(0.8, low=0)
    #: λ
    mix: float = setting(0.5, low=0, high=1)
    #: β
    box: float = setting(10.0, low=0)
    tau: float = setting(1.0, low=1e-12)

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.rho > self.box:
            raise UserError("With rho above box no direction need exist. Lower solver.rho.")
        if self.lr_rule == "recursive" and self.lr * self.lr_decay >= 1:
            raise UserError("The step size would not stay positive. Keep lr × lr_decay below 1.")

    def check(self, problem: Problem) -> None:
        need_constraints("ghost", problem)
        need_one_batch("ghost", problem)
        count, size = len(problem.constraints), problem.network.size
        if count * size > MAX_JACOBIAN:
            raise UserError(
                f"ghost forms four Jacobians a step, and {count:,} × {size:,} is over its limit of "
                f"{MAX_JACOBIAN:,} entries. Use a solver that forms none, such as spbm or alm."
            )

    def init(self, x: Tensor, oracle: Oracle) -> State:
        return {"x": x, "multipliers": oracle.zeros(), "lr": x.new_tensor(self.lr)}

    def step(self, state: State, oracle: Oracle) -> tuple[State, Report]:
        x, lr = state["x"], state["lr"]
        at, d, v = self.estimate(x, oracle)
        if self.lr_rule == "recursive":
            next_lr = lr * (1 - self.lr_decay * lr)
        else:
            next_lr = self.lr / (oracle.clock.step + 2) ** self.lr_decay
        y = state["multipliers"].lerp(x.new_tensor(v), 0.05)
        new = {"x": x + lr * x.new_tensor(d), "multipliers": y, "lr": next_lr}
        return new, Report(at.objective, at)

    def estimate(self, x: Tensor, oracle: Oracle) -> tuple[Evaluation, ndarray, ndarray]:
        """The evaluation on S, the multilevel direction, and the multipliers of d(S)."""
        unit = 1 if self.batch_size is None else self.batch_size
        if not unit or not oracle.problem.resolve(Request(unit, replace=True)).size:
            return self._solve(x, oracle, *self._sample(oracle, 0, 0))
        chances = self.level_chances(oracle.problem, unit)
        level = int(np.searchsorted(chances.cumsum()[:-1], float(oracle.uniform(1)), side="right"))
        small = self._sample(oracle, unit, 0)
        large = self._sample(oracle, unit * 2 ** (level + 1), 2)
        single = self._solve(x, oracle, *small)[1]
        at, whole, v = self._solve(x, oracle, *large)
        even, odd = (self._solve(x, oracle, *map(_half, large, small, (i, i)))[1] for i in (0, 1))
        return at, single + (whole - (even + odd) / 2) / chances[level], v

    def level_chances(self, problem: Problem, unit: int) -> ndarray:
        groups = problem.describe().get("group_sizes", {}).get("train", {})
        largest = max(groups.values(), default=problem.rows(problem.resolve(Request(0))))
        chances = (1 - self.p0) ** np.arange(max(int(math.log2(largest / unit)), 1))
        return chances / chances.sum()

    def _sample(self, oracle: Oracle, size: int, copy: int) -> list[Sample]:
        """The objective's rows and the constraints'."""
        requests = [Request(0)] * 2
        if size:
            requests = [
                Request(size, False, size if self.balanced else None, True, copy),
                Request(size, False, size, True, copy + 1),
            ]
        problem = oracle.problem
        return [Sample(oracle.batch(r), problem.rows(problem.resolve(r))) for r in requests]

    def _solve(
        self, x: Tensor, oracle: Oracle, objective: Sample, constraint: Sample
    ) -> tuple[Evaluation, ndarray, ndarray]:
        """d(S) and its multipliers, after the evaluation on S."""
        shared = objective.batch is constraint.batch
        with torch.enable_grad():
            x = x.detach().requires_grad_()
            at = oracle.evaluate(x, objective.batch)
            other = at if shared else oracle.evaluate(x, constraint.batch)
            gradient = _jacobian(at.objective[None], x)[0]
            jacobian = constraint_jacobian(other, x)
        passes = min(len(other.constraints), len(other.extras.get("statistics", other.constraints)))
        oracle.charge(objective.rows, 1 + passes * shared)
        oracle.charge(0 if shared else constraint.rows, passes)
        at.constraints, at.true = other.constraints, other.true
        at = detached(at)
        g, c, jac = (t.cpu().double().numpy() for t in (gradient, self.observed(at), jacobian))
        if not all(np.isfinite(values).all() for values in (g, c, jac)):
            return at, np.full_like(g, np.nan), np.full_like(c, np.nan)
        kappa = (1 - self.mix) * max(c.max(), 0) + self.mix * least_violation(c, jac, self.rho)
        return at, *best_direction(g, jac, kappa - c, self.tau, self.box)


def _half(large: Sample, small: Sample, start: int) -> Sample:
    """Every other row. Groups lie in runs of even length, so each is halved too.

    The rows lie along whichever dimensions are longer than in the small sample.
    """

    def halved(tensor: Tensor, other: Tensor) -> Tensor:
        sizes = zip(tensor.shape, other.shape, strict=True)
        return tensor[tuple(slice(None) if a == b else slice(start, None, 2) for a, b in sizes)]

    return Sample(tree_map(halved, large.batch, small.batch), large.rows // 2)


def constraint_jacobian(at: Evaluation, x: Tensor) -> Tensor:
    """Through the statistics where they are fewer: 306 pairs of 18 groups need 18 passes."""
    through = at.extras.get("statistics")
    if through is None or len(through) >= len(at.constraints):
        return _jacobian(at.constraints, x)
    return _jacobian(at.constraints, through) @ _jacobian(through, x)


def _jacobian(values: Tensor, x: Tensor) -> Tensor:
    if not values.requires_grad:
        return x.new_zeros(len(values), len(x))
    # Batching the backward passes pays only for more than a few of them.
    if len(values) <= 4:
        return torch.stack([torch.autograd.grad(v, x, retain_graph=True)[0] for v in values])
    basis = torch.eye(len(values), dtype=x.dtype, device=x.device)
    return torch.autograd.grad(values, x, basis, retain_graph=True, is_grads_batched=True)[0]
