"""The solver that needs no tuning. `auto_v1.py` keeps its first rule."""

from itertools import accumulate, pairwise
from typing import NamedTuple

import torch
from torch import Tensor

from saddlebench.benchmark.oracle import Clock, Oracle
from saddlebench.benchmark.problem import Evaluation
from saddlebench.benchmark.settings import setting
from saddlebench.benchmark.solver import State
from saddlebench.solvers.dual_solver import DualSolver
from saddlebench.solvers.pooling import Pooling
from saddlebench.solvers.primal import PrimalOptimizer, Schedule

#: Over a whole run, a multiplier can grow by the factor e to this power, and a boost by the second.
GAIN, BOOST_GAIN = 20, 15
#: The running means forget by the factor e this many times in a run.
FORGETTING = 20
MARGIN, UNIT, WARM_UP, MAX_BOOST = 3, 0.2, 0.02, 20
#: The price at which a problem seems infeasible, and that at which the multipliers stop.
CONFLICT, MAX_PRICE = 300, 10_000


class Auto(DualSolver):
    """An augmented Lagrangian that takes every scale from the run itself, and needs no tuning.

    The run has T steps and m constraints, whose true values on the batch are c. If its length is
    not known, T is 2t + 50 at step t. ⟨·⟩ is a running mean over about T/20 steps.

        s² = ⟨c²⟩                                   a constraint's size
        e² = ⟨(c − the last step's c)²⟩ / 2T        the noise in its mean over the run
        σ² = ⟨(f − ⟨f⟩)²⟩ + (⟨f⟩/1000)²             how much the objective moves; 1 if f is 0
        F  = the largest σ + |⟨f⟩| so far           the objective's size, and at least 1

        z = (c + 3e) / s                            without the margin 3e for an equality
        p = |y| + (mean(⟨|y|⟩ s) + σ / 5√m) / s     a step in the multiplier's own unit
        y ← Π(y + p · clip(20 z / T, ±½))           scaled down if the price Σ |y| s / F passes 10⁴
        g = ∇(f + Π(y + p · clip(z, ±3)) · c̃)       with the surrogates c̃

    A multiplier thus changes by a share of itself, so a wrong first guess at its size costs little.
    So does the rate of each tensor x of weights, whose last move was Δ:

        b ← clip(b · exp(15 sign(−g·Δ) / T), 1, 20) a boost, which rises while the way leads on
        x ← (x − η b SOAP(g)) (1 − η min(P, 1)²)    P is the price of constraints with surrogates

    A surrogate flattens as the weights grow, and the last factor undoes that once its price is
    high. η is 0.012, with a warm-up over the first 2% of the run and cosine decay. At a price above
    300, the constraints with |⟨sign y⟩| > 0.9 are reported as in conflict.

    A value of exactly 0 means that the batch lacked the group, and moves nothing. Constraints by
    row share s and ⟨|y|⟩ within a column of their block, have no margin, and are never reported.
    For them, T counts the visits to a row, and a met inequality whose multiplier is 0 adds 0 to s².

    >>> from saddlebench.benchmark.library.toy import solve  # least (x - 2)² with x ≤ 1
    >>> solve(Auto(), steps=1000)
    1.0
    """

    version = 2
    earlier = {1: "saddlebench.solvers.auto_v1.Auto"}
    takes_defaults = False

    lr: float = setting(0.012, low=0)
    optimizer: PrimalOptimizer = "soap"
    schedule: Schedule = "cosine"
    adam_beta1: float | None = setting(0.8, low=0, high=0.999999)
    adam_beta2: float | None = setting(0.95, low=0, high=0.999999)

    def scheduled(self, rate: Tensor | float, schedule: Schedule, clock: Clock) -> Tensor | float:
        return super().scheduled(rate, schedule, clock) * (clock.progress / WARM_UP).clamp(max=1)

    def init(self, x: Tensor, oracle: Oracle) -> State:
        return self.migrated(self.start(x) | dual_start(x, oracle))

    def migrated(self, state: State) -> State:
        """Add what the first rule's state lacks. Its weights then share one boost."""
        x = state["x"]
        ends = accumulate(torch.Size(shape).numel() for shape in self.weight_shapes)
        tensors = pairwise(sorted({0, *(end for end in ends if end < len(x)), len(x)}))
        added: State = {name: x.new_zeros(()) for name in ("peak", "price", "surrogate_price")}
        added |= {"sign": torch.zeros_like(state["multipliers"]), "move": torch.zeros_like(x)}
        added["boosts"] = {f"{start} {end}": x.new_ones(()) for start, end in tensors}
        return state | {name: value for name, value in added.items() if name not in state}

    def dual_step(self, state: State, at: Evaluation, oracle: Oracle) -> tuple[State, State]:
        step, pooling = ascent(state, at, oracle, _share(oracle.clock), MARGIN), Pooling(oracle)
        s = step.means["square"].sqrt()
        # An objective that starts near its least value would otherwise hold the multipliers down.
        peak = state["peak"].maximum(step.sigma + step.means["level"].abs()).clamp(min=1)

        def price(y: Tensor) -> Tensor:
            return (pooling.mean(y.abs()) * s).sum() / peak

        y = step.y / (price(step.y) / MAX_PRICE).clamp(min=1)
        new = {"multipliers": y, "means": step.means, "peak": peak, "price": price(y)}
        new["surrogate_price"] = price(y * (at.true != at.constraints))
        new["sign"] = state["sign"].lerp(y.sign() * ~pooling.by_row, step.forgetting)
        return new, {"multipliers": oracle.project(y + step.ahead)}

    def descend(self, state: State, gradient: Tensor, clock: Clock) -> State:
        new, x, onward = (
            super().descend(state, gradient, clock),
            state["x"],
            -gradient * state["move"],
        )
        boosts, parts = {}, []
        for name, boost in state["boosts"].items():
            part = slice(*map(int, name.split()))
            change = (BOOST_GAIN * _share(clock) * onward[part].sum().sign()).exp()
            boosts[name] = (boost * change).clamp(1, MAX_BOOST)
            parts.append(x[part].lerp(new["x"][part], boosts[name]))
        rate = self.scheduled(self.lr, self.schedule, clock)
        moved = torch.cat(parts) * (1 - rate * state["surrogate_price"].clamp(max=1).square())
        return new | {"x": moved, "move": moved - x, "boosts": boosts}

    def summary(self, state: State) -> dict[str, Tensor]:
        conflict = (state["price"] > CONFLICT) & (state["sign"].abs() > 0.9)
        return {"price": state["price"], "conflict": conflict.to(state["price"].dtype)}


def _share(clock: Clock) -> Tensor:
    """Return 1/T. The clock shows a known length only once a step has been taken."""
    if clock.open_ended:
        return 1 / (2 * clock.step + 50)
    return clock.progress / clock.step.clamp(min=1)


class Ascent(NamedTuple):
    y: Tensor
    #: What the primal step adds to the multipliers.
    ahead: Tensor
    means: State
    sigma: Tensor
    #: This batch's share in the running means.
    forgetting: Tensor


def dual_start(x: Tensor, oracle: Oracle) -> State:
    pooled = Pooling(oracle).mean(oracle.zeros())
    means = {name: torch.zeros_like(pooled) for name in ("square", "noise", "size", "last")}
    means |= {name: x.new_zeros(()) for name in ("level", "variance")}
    return {"multipliers": oracle.zeros(), "means": means}


def ascent(state: State, at: Evaluation, oracle: Oracle, share: Tensor, errors: int) -> Ascent:
    """Step the multipliers as both versions do. `share` is 1/T, and the margin is `errors` e."""
    c, y, pooling = at.true, state["multipliers"], Pooling(oracle)
    forgetting = (FORGETTING * share).clamp(max=1).maximum(1 / (oracle.clock.step + 1))
    means = _followed(state, at.objective, c, forgetting, oracle, pooling)

    s = means["square"].sqrt()
    inverse = pooling.repeat(torch.where(s > 0, 1 / s, 0))
    margin = pooling.repeat(errors * (means["noise"] * share).sqrt())
    z = (c + margin * ~(oracle.equality | pooling.by_row | (c == 0))) * inverse
    sigma = (means["variance"] + (means["level"] / 1000).square()).sqrt()
    sigma, count = sigma.where(sigma > 0, 1), max(len(s), 1)
    p = y.abs() + ((means["size"] * s).sum() / count + UNIT * sigma / count**0.5) * inverse

    rate = GAIN * share * torch.where(pooling.by_row, pooling.steps_per_visit, 1)
    y = oracle.project(y + p * (rate * z).clamp(-0.5, 0.5))
    return Ascent(y, p * z.clamp(-3, 3), means, sigma, forgetting)


def _followed(
    state: State, f: Tensor, c: Tensor, rate: Tensor, oracle: Oracle, pooling: Pooling
) -> State:
    """Return the running means after this batch, which has the share `rate` in them."""
    old, y = state["means"], state["multipliers"]
    level, last = old["level"].lerp(f, rate), pooling.mean(c)
    counted = torch.where(pooling.by_row & (y == 0), oracle.project(c), c)
    seen = {
        "square": pooling.mean(counted.square()),
        "noise": (last - old["last"]).square() / 2 * (oracle.clock.step > 0),
        "size": pooling.mean(y.abs()),
        "variance": (f - level).square(),
    }
    means = {name: old[name].lerp(value, rate) for name, value in seen.items()}
    return means | {"level": level, "last": last}
