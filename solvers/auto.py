import math
import torch
from torch import Tensor

from saddlebench.benchmark.oracle import Clock, Oracle
from saddlebench.benchmark.settings import setting
from saddlebench.benchmark.solver import Report, State
from saddlebench.solvers.dual import report
from saddlebench.solvers.primal import PrimalOptimizer, PrimalSolver, Schedule

TINY = 1e-30


class Auto(PrimalSolver):
    takes_defaults = False
    lr: float = setting(0.02, low=0)
    optimizer: PrimalOptimizer = "adam"
    schedule: Schedule = "cosine"
    adam_beta2: float | None = 0.99
    gain: float = 20.0
    row_gain: float = 1.0
    damp: float = 1.0
    row_damp: float = 1.0
    memory: float = 20.0
    smooth: float = 0.1
    margin: float = 4.0
    unit: float = 1.0
    power: float = 0.5

    def init(self, x, oracle):
        kinds = _pooled(oracle.zeros(), oracle)
        own = {n: torch.zeros_like(kinds) for n in ("square", "last", "noise")}
        own |= {n: x.new_zeros(()) for n in ("level", "spread")}
        return self.start(x) | own | {"multipliers": oracle.zeros(), "trend": oracle.zeros()}

    def step(self, state, oracle):
        at, pull = oracle.linearise(state["x"])
        step, f, c, y = oracle.clock.step, at.objective, at.true, state["multipliers"]
        share = oracle.clock.progress / step.clamp(min=1)
        rate = (self.memory * share).maximum(1 / (step + 1)).clamp(max=1)
        new = {"level": state["level"].lerp(f, rate)}
        new["spread"] = state["spread"].lerp((f - new["level"]).square(), rate)
        rows = _by_row(oracle)
        seen = torch.where(oracle.equality | (y > 0) | ~rows, c, c.relu())
        new["square"] = state["square"].lerp(_pooled(seen * seen, oracle), rate)
        new["last"] = _pooled(c, oracle)
        new["noise"] = state["noise"].lerp(
            (new["last"] - state["last"]).square() / 2 * (step > 0), rate
        )
        s = _spread(new["square"], oracle).sqrt()
        inverse = torch.where(s > 0, 1 / s, 0)
        margin = (
            self.margin * (_spread(new["noise"], oracle) * share).sqrt() * ~oracle.equality * ~rows
        )
        z = (c + margin) * inverse
        sf = torch.where(new["level"] != 0, new["spread"].sqrt(), 1)
        unit = self.unit * sf * inverse / len(new["square"]) ** self.power
        pull_size = y.abs() + unit
        layout = oracle.problem.row_layout
        visits = layout.all_rows / layout.rows if layout else 1
        eta = torch.where(rows, self.row_gain * visits, 1) * self.gain * share
        y = oracle.project(y + (eta * z).clamp(-0.5, 0.5) * pull_size)
        new["trend"] = torch.where(rows, z, state["trend"].lerp(z, self.smooth))
        slopes = oracle.project(
            y + torch.where(rows, self.row_damp, self.damp) * pull_size * new["trend"].clamp(-3, 3)
        )
        warm = (oracle.clock.progress * 50).clamp(max=1)
        moved = self.substitute({"lr": self.lr * warm}).descend(state, pull(slopes), oracle.clock)
        return moved | new | {"multipliers": y}, report(at, y)


def _pooled(values, oracle):
    layout = oracle.problem.row_layout
    if not layout:
        return values
    ordinary, blocks = layout.split(values)
    return torch.cat([ordinary, *(block.mean(0) for block in blocks.values())])


def _spread(pooled, oracle):
    layout = oracle.problem.row_layout
    if not layout:
        return pooled
    blocks = [b for b, _ in layout.parts if b]
    widths = [b.width for b in blocks]
    ordinary, *parts = pooled.split([len(pooled) - sum(widths), *widths])
    return layout.join(ordinary, {b.name: p.expand(layout.rows, -1) for b, p in zip(blocks, parts)})


def _by_row(oracle):
    layout = oracle.problem.row_layout
    parts = layout.parts if layout else [(None, len(oracle.names))]
    return torch.cat([oracle.equality.new_full((size,), bool(block)) for block, size in parts])
