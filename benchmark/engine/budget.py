"""When a run evaluates, and when it ends."""

import math

import torch
from torch import Tensor

from saddlebench.benchmark.engine.run import Plan


class Budget:
    """`rows_per_step` is None for a solver whose batches vary in size."""

    def __init__(self, plan: Plan, steps_per_epoch: int, rows_per_step: int | None) -> None:
        self._plan, self._epoch = plan, steps_per_epoch
        limits = [plan.steps, plan.epochs and plan.epochs * steps_per_epoch]
        self._rows = plan.rows
        if plan.rows and rows_per_step:
            limits.append(max(plan.rows // rows_per_step, 1))
            self._rows = None
        #: The last step, where it is known beforehand.
        self.steps = min((limit for limit in limits if limit), default=None)
        count = max(plan.evaluations, 1)
        self._marks = [k / count for k in range(1, count + 1)]
        if plan.plateau is not None and self.steps:
            # A run that may stop at any time needs its early curve as much as its late one.
            self._marks = [self.steps ** (mark - 1) for mark in self._marks]

    def spent(self, rows: int, seconds: float) -> float:
        """The share spent of the limits that are not counted in steps."""
        return max(rows / (self._rows or math.inf), seconds / (self._plan.seconds or math.inf))

    def share(self, step: int, spent: float) -> float:
        return min(max(step / (self.steps or math.inf), spent), 1.0)

    def shown(self, step: int, spent: float) -> float:
        """The share for a progress bar. A run that may stop early counts its steps' digits."""
        if self._plan.plateau is None or not self.steps:
            return self.share(step, spent)
        return max(math.log1p(step) / math.log1p(self.steps), min(spent, 1.0))

    def _step_of(self, mark: float) -> float:
        return max(round(mark * self.steps), 1) if self.steps else math.inf

    def marks_passed(self, step: int, spent: float) -> int:
        return sum(step >= self._step_of(mark) or spent >= mark for mark in self._marks)

    def until_mark(self, step: int) -> float:
        return min(at - step for at in map(self._step_of, self._marks) if at > step)

    def clocks(self, start: int, count: int, spent: float) -> Tensor:
        """A row for each step, with the fields of `Clock`."""
        step = torch.arange(start, start + count, dtype=torch.float64)
        epoch, total = step // self._epoch, self.steps or math.inf
        shares = [(at / total).clamp(min=spent) for at in (step, epoch * self._epoch)]
        return torch.stack([step, shares[0], epoch, shares[1]], dim=1)
