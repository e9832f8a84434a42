"""When a run is evaluated, when it ends, and the clock that its solver reads."""

import math
from bisect import bisect_right

import torch
from torch import Tensor

from saddlebench.benchmark.engine.run import Plan
from saddlebench.benchmark.errors import UserError


class StepClock:
    """Computes the fields of `Clock` from a count of steps, for the loop and for the library.

    `step` is a number, or a vector of them. A number becomes a tensor of the kind of `like`. The
    lengths of the run and of an epoch may be None. A solver that reads a field which needs one of
    them then gets an error, which asks for it as an argument of `owner`.
    """

    def __init__(
        self, step: Tensor | int, steps: float | None, epoch: int | None, like: Tensor, owner: str
    ) -> None:
        self._step, self._steps, self._epoch = step, steps, epoch
        self._like, self._owner = like, owner

    @property
    def step(self) -> Tensor:
        return self._tensor(self._step)

    @property
    def progress(self) -> Tensor:
        return self._share(self._step)

    @property
    def open_ended(self) -> bool:
        return not self._steps

    @property
    def epoch(self) -> Tensor:
        return self._tensor(self._step // self._epoch_length())

    @property
    def epoch_progress(self) -> Tensor:
        return self._share(self._step - self._step % self._epoch_length())

    def _tensor(self, value: Tensor | float) -> Tensor:
        return value if isinstance(value, Tensor) else self._like.new_full((), value)

    def _share(self, step: Tensor | int) -> Tensor:
        if not self._steps:
            raise UserError(
                f"This solver needs the length of the run. Pass steps=... to {self._owner}."
            )
        return self._tensor(step / self._steps).clamp(max=1)

    def _epoch_length(self) -> int:
        if not self._epoch:
            raise UserError(
                f"This solver counts epochs. Pass steps_per_epoch=... to {self._owner}."
            )
        return self._epoch


class Budget:
    """Follows how much of a plan's budget a run has used.

    `rows_per_step` is None where it is not known beforehand. A mark is a share of the budget at
    which the run is evaluated. `spent` is always the share that has gone of the limits that cannot
    be turned into steps: seconds, and rows if they vary.
    """

    def __init__(self, plan: Plan, steps_per_epoch: int, rows_per_step: int | None) -> None:
        self._plan, self._epoch = plan, steps_per_epoch
        limits = [plan.steps, plan.epochs and plan.epochs * steps_per_epoch]
        self._rows = plan.rows
        if plan.rows and rows_per_step:
            if plan.charge == "backward" and rows_per_step > plan.rows:
                raise UserError(
                    f"One step differentiates {rows_per_step:,} rows, and the whole budget is "
                    f"{plan.rows:,}. Lower solver.batch_size, or raise rows."
                )
            limits.append(max(plan.rows // rows_per_step, 1))
            self._rows = None
        #: The last step, where it is known beforehand.
        self.steps = min((limit for limit in limits if limit), default=None)
        #: The epoch of the latest step, and what had been spent when that epoch began.
        self.epoch_start: tuple[int, float] = (-1, 0.0)
        count = max(plan.evaluations, 1)
        self._marks = [k / count for k in range(1, count + 1)]
        if plan.plateau is not None and self.steps:
            # A run that may stop at any time needs its early curve as much as its late one.
            self._marks = [self.steps ** (mark - 1) for mark in self._marks]
        self._mark_steps = [
            max(round(mark * self.steps), 1) if self.steps else math.inf for mark in self._marks
        ]

    def spent(self, rows: int, seconds: float) -> float:
        return max(rows / (self._rows or math.inf), seconds / (self._plan.seconds or math.inf))

    def room(self, rows: int) -> float:
        """Return the most rows that the next step may take."""
        return self._rows - rows if self._rows and self._plan.charge == "backward" else math.inf

    def share(self, step: int, spent: float) -> float:
        return min(max(step / (self.steps or math.inf), spent), 1.0)

    def shown(self, step: int, spent: float) -> float:
        """Return the share for a progress bar. It is logarithmic for a run that may stop early."""
        if self._plan.plateau is None or not self.steps:
            return self.share(step, spent)
        return max(math.log1p(step) / math.log1p(self.steps), min(spent, 1.0))

    def marks_passed(self, step: int, spent: float) -> int:
        return max(bisect_right(self._mark_steps, step), bisect_right(self._marks, spent))

    def until_mark(self, step: int) -> float:
        return self._mark_steps[bisect_right(self._mark_steps, step)] - step

    def clocks(self, start: int, count: int, spent: float) -> Tensor:
        """Return a row for each of the next steps, with the fields of `Clock`."""
        step = torch.arange(start, start + count, dtype=torch.float64)
        clock = StepClock(step, self.steps or math.inf, self._epoch, step, "the loop")
        epoch, (current, at_start) = clock.epoch, self.epoch_start
        epoch_spent = torch.full_like(step, spent).masked_fill(epoch == current, at_start)
        self.epoch_start = int(epoch[-1]), float(epoch_spent[-1])
        progress = clock.progress.clamp(min=spent)
        return torch.stack([step, progress, epoch, clock.epoch_progress.maximum(epoch_spent)], 1)
