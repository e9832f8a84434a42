"""The one training loop."""

import math
import time
from collections import defaultdict
from collections.abc import Hashable, Sequence
from dataclasses import replace

import torch
from torch import Tensor

from saddlebench.benchmark.engine.budget import Budget
from saddlebench.benchmark.engine.callback import Callback
from saddlebench.benchmark.engine.feed import Feed
from saddlebench.benchmark.engine.history import History
from saddlebench.benchmark.engine.host import tuned_host
from saddlebench.benchmark.engine.run import Result, Run
from saddlebench.benchmark.engine.selection import RULES
from saddlebench.benchmark.engine.stack import Alone, Compile, Stack
from saddlebench.benchmark.engine.step import DIVERGED, RUNNING, Carry, numbers, start
from saddlebench.benchmark.errors import UserError
from saddlebench.benchmark.problem import Problem, place
from saddlebench.benchmark.support.torch_private import tree_leaves

#: Seconds between looks at the runs. On a GPU, each look makes the host wait.
BURST = {"cpu": 0.25, "cuda": 2.0}


def train(
    runs: Sequence[Run],
    device: str | torch.device = "cpu",
    compile: Compile = "auto",
    callback: Callback | None = None,
) -> list[Result]:
    """Train the runs, stacking those that can be stacked. The results keep their order."""
    device = torch.device(device)
    groups: dict[Hashable, dict[int, Run]] = defaultdict(dict)
    for index, (run, moved) in enumerate(zip(runs, _on_device(runs, device), strict=True)):
        check(run)
        groups[signature(run) if stacks(run) else index][index] = moved
    results: dict[int, Result] = {}
    with tuned_host():
        for group in groups.values():
            results |= _Loop(group, device, compile, callback or Callback()).finish()
    return [results[index] for index in range(len(runs))]


def check(run: Run) -> None:
    run.solver.check(run.problem)
    run.problem.resolve(run.solver.request)
    if RULES[run.plan.select].needs_validation and "val" not in run.problem.splits:
        raise UserError(
            f"select={run.plan.select} needs a validation split, and this task has none under "
            "this protocol. Use protocol=ranked, or select=last."
        )


def stacks(run: Run) -> bool:
    return run.solver.stacks and run.problem.stacks and not run.plan.seconds


def signature(run: Run) -> Hashable:
    """Runs with equal signatures take the same operations on tensors of the same shapes."""
    problem, solver = run.problem, run.solver
    request = problem.resolve(solver.request)
    return (
        id(problem) if run.family is None else run.family,
        problem.equalities,
        problem.inequalities,
        tuple(problem.network.shapes.items()),
        tuple(t.shape for t in tree_leaves(problem.data)),
        problem.steps_per_epoch(request),
        type(solver),
        repr(solver.values() | dict.fromkeys(numbers(solver), float)),
        run.plan,
        run.resume["step"] if run.resume else 0,
    )


def _on_device(runs: Sequence[Run], device: torch.device) -> list[Run]:
    """Each tensor moves once, however many runs share it."""
    tensors: dict[tuple[int, str], Tensor] = {}
    problems: dict[tuple[int, str], Problem] = {}

    def moved(run: Run) -> Run:
        precision = run.plan.precision

        def move(tensor: Tensor) -> Tensor:
            if (id(tensor), precision) not in tensors:
                tensors[id(tensor), precision] = place(tensor, device, getattr(torch, precision))
            return tensors[id(tensor), precision]

        if (id(run.problem), precision) not in problems:
            problems[id(run.problem), precision] = run.problem.moved(move)
        return replace(run, problem=problems[id(run.problem), precision])

    return [moved(run) for run in runs]


class _Loop:
    """One stack from start to end. Runs that stop leave it at the next evaluation."""

    def __init__(
        self, runs: dict[int, Run], device: torch.device, compile: Compile, callback: Callback
    ) -> None:
        first = next(iter(runs.values()))
        self.plan, self.device, self.compile, self.callback = first.plan, device, compile, callback
        self.dtype: torch.dtype = getattr(torch, self.plan.precision)
        self.host = not first.solver.stacks
        self.histories = {index: History(run, device) for index, run in runs.items()}
        self.step: int = first.resume["step"] if first.resume else 0
        self.rows: int = first.resume["rows"] if first.resume else 0
        self.results: dict[int, Result] = {}
        self._assemble({index: self._start(run) for index, run in runs.items()})
        epoch = first.problem.steps_per_epoch(first.problem.resolve(first.solver.request))
        self.budget = Budget(self.plan, epoch, self.stack.rows_per_step)
        self.burst = 1

    def _start(self, run: Run) -> Carry:
        if run.resume:
            return place(run.resume["carry"], self.device, self.dtype)
        feed = Feed([run], self.device, self.dtype)
        return start(run, lambda request: feed(request, 0), self.device, self.dtype)

    def _assemble(self, carries: dict[int, Carry]) -> None:
        self.members = list(carries)
        runs = [self.histories[index].run for index in carries]
        self.stack: Stack | Alone
        if runs[0].solver.stacks and runs[0].problem.stacks:
            self.stack = Stack(runs, list(carries.values()), self.device, self.dtype)
        else:
            self.stack = Alone(runs[0], carries[self.members[0]], self.device, self.dtype)

    def _open(self) -> list[tuple[int, int]]:
        """The place in the stack and the index of each run that has no result yet."""
        return [(p, index) for p, index in enumerate(self.members) if index not in self.results]

    def _spent(self) -> float:
        return self.budget.spent(self.rows, self.histories[self.members[0]].seconds)

    def finish(self) -> dict[int, Result]:
        first = self.histories[self.members[0]].run
        if not first.resume and self.plan.evaluations and not first.problem.costly_evaluation:
            for position, index in self._open():
                self.histories[index].evaluate(self.stack.carry(position), 0)
        while self._open():
            if self.callback.interrupted():
                self._save(interrupted=True)
                break
            marks = self.budget.marks_passed(self.step, self._spent())
            running = self._advance()
            if not running or self.budget.marks_passed(self.step, self._spent()) > marks:
                self._evaluate()
            if self._open() and self.callback.wants_snapshot():
                self._save()
        return self.results

    def _horizon(self) -> float:
        """The steps that are probably still to come."""
        if self.budget.steps is None:
            return 1000 * (self.plan.seconds or 0)
        left = self.budget.steps - self.step
        if self.plan.plateau is None:
            return left
        # The end is unknown: expect as many steps again as up to the next evaluation.
        return min(left, self.step + self.budget.until_mark(self.step))

    def _advance(self) -> bool:
        """Take a burst of steps, and say whether any run goes on."""
        self.stack.prepare(self._horizon(), self.compile, self.callback.notice)
        count = int(min(self.burst, self.budget.until_mark(self.step)))
        clocks = self.budget.clocks(self.step, count, self._spent()).to(self.device, self.dtype)
        began = time.perf_counter()
        self.rows += self.stack.advance(self.step, clocks)
        running = self.stack.watch("status") == RUNNING
        going = bool(running.any())
        took = time.perf_counter() - began
        self.step += count
        members = self._open()
        for _, index in members:
            self.histories[index].seconds += took / len(members)

        # A run whose rows are counted as they come must be looked at after every step.
        if not (self.host or (self.plan.rows and self.stack.rows_per_step is None)):
            target = min(BURST.get(self.device.type, 1), (self.plan.seconds or math.inf) / 200)
            self.burst = max(min(int(count * target / took), 4 * self.burst, 4096), 1)
        if going:
            self.callback.progress(
                self.step,
                self.budget.shown(self.step, self._spent()),
                float(self.stack.watch("objective")[running].mean()),
                float(self.stack.watch("violation")[running].max()),
            )
        return going

    def _rows(self, carry: Carry) -> int:
        return self.rows * int(carry["watch"]["steps"]) // max(self.step, 1)

    def _evaluate(self) -> None:
        over = self.budget.share(self.step, self._spent()) >= 1
        going = {}
        for position, index in self._open():
            carry, history = self.stack.carry(position), self.histories[index]
            status = int(carry["watch"]["status"])
            if status != DIVERGED:
                history.evaluate(carry, self._rows(carry))
            if over or status != RUNNING:
                self.results[index] = history.result(carry, self._rows(carry))
            else:
                going[index] = carry
        # A smaller stack must be traced again, so wait until it is worth it.
        if 0 < len(going) <= len(self.members) // (4 if self.stack.compiled else 2):
            self._assemble(going)

    def _save(self, interrupted: bool = False) -> None:
        for position, index in self._open():
            carry, history = self.stack.carry(position), self.histories[index]
            if snapshot := history.snapshot(carry, self.step, self.rows):
                self.callback.snapshot(index, snapshot)
            if interrupted:
                self.results[index] = history.result(carry, self._rows(carry), interrupted=True)
