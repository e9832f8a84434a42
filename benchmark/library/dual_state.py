"""Applies a solver's dual rule to its state, of which a batch of rows sees only a part."""

import torch
from torch import Tensor

from saddlebench.benchmark.engine.window import Window
from saddlebench.benchmark.library import windows
from saddlebench.benchmark.library.dual_rule import DualRule, LazyClock
from saddlebench.benchmark.library.gradient_norms import replayed
from saddlebench.benchmark.library.layout import Layout
from saddlebench.benchmark.library.seen import Rows, Seen
from saddlebench.benchmark.library.symbolic import Measure
from saddlebench.benchmark.solver import InequalitySolver, Solver, State
from saddlebench.benchmark.support.torch_private import tree_leaves

#: A rule serves one size of batch, and at most this many are kept.
_SIZES = 16


class Dual:
    """`first` is the state before any step. `like` is as for `DualRule`."""

    def __init__(
        self, solver: Solver, layout: Layout, like: Tensor, seen: Seen, clock: LazyClock
    ) -> None:
        solver.check(layout.problem)
        self._solver, self._layout, self._like = solver, layout, like
        self._rules: dict[int, DualRule] = {}
        self._window: Window | None = None
        self.first = part = self._rule(seen).init(layout.evaluation(seen), clock)
        if seen.rows and (rows := layout.on_rows(len(seen.rows.numbers)).row_layout):
            # A solver that starts from the constraints' values gets this batch's mean for each row.
            means = (table.mean(0).expand(rows.all_rows, -1) for table in seen.rows[1:])
            every = seen._replace(rows=Rows(torch.arange(rows.all_rows), *means))
            rule = DualRule(solver, layout.on_rows(rows.all_rows), like)
            whole = rule.init(layout.evaluation(every), clock)
            self._window = Window(rows, isinstance(solver, InequalitySolver), whole, part)
            self.first = windows.owned(self._window, whole)

    def _rule(self, seen: Seen) -> DualRule:
        count = len(seen.rows.numbers) if seen.rows else 0
        if count not in self._rules:
            if len(self._rules) == _SIZES:
                self._rules.clear()
            self._rules[count] = DualRule(self._solver, self._layout.on_rows(count), self._like)
        return self._rules[count]

    def step(
        self, state: State, seen: Seen, clock: LazyClock, measure: Measure | None = None
    ) -> tuple[State, Tensor]:
        """As `DualRule.step`. The new state covers only the rows that were seen."""
        if self._window and seen.rows:
            state = windows.observed(self._window, state, seen.rows.numbers)
        at = self._layout.evaluation(seen)
        return self._rule(seen).step(state, at, clock, measure or replayed(seen.norms))

    def commit(self, state: State, new: State, seen: Seen) -> State:
        """The whole state, given what `step` made of it."""
        if self._window and seen.rows:
            return windows.merged(self._window, state, new, seen.rows.numbers)
        return new

    def uses_lr(self, state: State, seen: Seen, clock: LazyClock) -> bool:
        """Whether the primal step size also moves something of the solver's own, such as slacks."""
        solver = self._solver.substitute({"lr": torch.nan})
        new, _ = Dual(solver, self._layout, self._like, seen, clock).step(state, seen, clock)
        return any(leaf.isnan().any() for leaf in tree_leaves(new) if isinstance(leaf, Tensor))
