"""Runs that take their steps together, and a run that takes them alone."""

import copy
import math
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from typing import Any, cast

import torch
from torch import Tensor
from torch.func import vmap

from saddlebench.benchmark.engine.feed import Feed
from saddlebench.benchmark.engine.problems import Problems, join
from saddlebench.benchmark.engine.run import Run
from saddlebench.benchmark.engine.signature import signature
from saddlebench.benchmark.engine.speedup import Accelerator, Speedups
from saddlebench.benchmark.engine.step import Carry, Draws, in_order, numbers, transition, window_of
from saddlebench.benchmark.oracle import Noise
from saddlebench.benchmark.problem import Batch, Request
from saddlebench.benchmark.support.torch_private import (
    tree_flatten,
    tree_leaves,
    tree_map,
    tree_map_only,
    tree_unflatten,
)


class Alone:
    """One run in plain eager mode: for a large model, or a solver that needs the host."""

    rows_per_step: int | None = None
    compiled = False

    def __init__(self, run: Run, carry: Carry, device: torch.device, dtype: torch.dtype) -> None:
        self._run, self._carry = run, carry
        self.problems, self.feed = Problems([run.problem]), Feed([run], device, dtype)
        values = numbers(run.solver).items()
        self._solver = run.solver.substitute(
            {name: torch.tensor(value, device=device, dtype=dtype) for name, value in values}
        )
        self._window = window_of(run, carry, partial(self.feed, step=0), device, dtype)
        if self._window:
            leaves, spec = tree_flatten(carry)
            self._carry = tree_unflatten(self._window.owned(leaves), spec)

    def prepare(self, steps: float, speedups: Speedups, notice: Callable[[str], None]) -> None:
        """There is nothing to trace."""

    def advance(self, start: int, clocks: Tensor, room: float = math.inf) -> int | None:
        """The rows that the steps took. None if one took more than `room`, which undoes it.

        Where the room is limited, the loop asks for one step at a time.
        """
        rows = 0
        for step, clock in enumerate(clocks, start):
            used = self._step(partial(self.feed, step=step), clock, room - rows)
            if used is None:
                return None
            rows += used
        return rows

    def _step(self, draws: Draws, clock: Tensor, room: float) -> int | None:
        problem, carry = self._run.problem, self._carry
        if self._window:
            leaves, spec = tree_flatten(carry)
            index = problem.observed_rows(draws(problem.resolve(self._solver.request)))
            positions = self._window.positions(cast(Tensor, index))
            carry = tree_unflatten(self._window.gather(leaves, positions), spec)
        new, used = transition(problem, self._solver, self._run.plan, carry, draws, clock)
        if used > room:
            return None
        if self._window:
            part = tree_leaves(in_order(new, carry))
            new = tree_unflatten(self._window.scatter(leaves, part, positions), spec)
        self._carry = new
        return used

    def carries(self, positions: Sequence[int]) -> list[Carry]:
        return [self._carry]

    def each(self, function: Callable[[Any, Carry], Any]) -> Any:
        """`function(solver, carry)`, as a copy with a leading dimension of one."""
        result = function(self._run.solver, self._carry)
        return tree_map_only(Tensor, lambda t: t.detach().clone()[None], result)

    def watch(self, name: str) -> Tensor:
        return self._carry["watch"][name][None]


class Stack:
    """Runs whose tensors have equal shapes, as one function of flat lists of tensors.

    The function runs eagerly, traced or compiled. A single run does without `vmap`.
    """

    def __init__(
        self,
        runs: Sequence[Run],
        carries: Sequence[Carry],
        device: torch.device,
        dtype: torch.dtype,
    ) -> None:
        self._runs, self._first, self._many = runs, runs[0], len(runs) > 1
        self.problems = Problems([run.problem for run in runs])
        self.feed = Feed(runs, device, dtype, self.problems)
        self._idle_clock = torch.zeros(4, device=device, dtype=dtype)
        self._requests, self._rows = self._rehearse(carries[0], device, dtype)
        # A model that does not stack is here only to be captured, and keeps the budget of `Alone`.
        self.rows_per_step = self._rows if self._first.problem.stacks else None
        self._state, self._carry_spec = tree_flatten(tree_map(self._join, *carries))

        values = [numbers(run.solver) for run in runs]
        self._fields = {
            name: torch.tensor([v[name] for v in values], device=device, dtype=dtype).squeeze(0)
            for name in values[0]
        }
        self._constants = [*self.problems.data.leaves, *self._fields.values()]
        self._constant_dims = self.problems.data.dims + [0] * len(self._fields)
        self._step = 0
        self._draw_spec = tree_flatten(self._draws(0))[1]
        key = signature(self._first), len(runs), tuple(self._constant_dims)
        self.accelerator = Accelerator(key, traceable=self._first.problem.stacks)

    @property
    def compiled(self) -> bool:
        return self.accelerator.compiled

    def _rehearse(
        self, carry: Carry, device: torch.device, dtype: torch.dtype
    ) -> tuple[list[Request | Noise], int]:
        """One step that is thrown away, to learn what the solver asks for."""
        run, feed = self._first, Feed([self._first], device, dtype)
        self._main = run.problem.resolve(run.solver.request)
        self._window = window_of(run, carry, partial(feed, step=0), device, dtype)
        if self._window:
            leaves, spec = tree_flatten(carry)
            carry = tree_unflatten(self._window.gather(leaves, self._positions(feed, 0)), spec)
        requests: dict[Request | Noise, None] = {}

        def draws(request: Request | Noise) -> Batch:
            requests[request] = None
            return feed(request, 0)

        values = numbers(run.solver).items()
        solver = run.solver.substitute({n: self._idle_clock.new_tensor(v) for n, v in values})
        _, rows = transition(run.problem, solver, run.plan, carry, draws, self._idle_clock)
        return list(requests), rows

    def _join(self, *tensors: Tensor) -> Tensor:
        # A clone, because the compiler assumes that two inputs which are one tensor always are.
        return torch.stack(tensors) if self._many else tensors[0].contiguous().clone()

    def _draws(self, step: int) -> list[Batch]:
        return [self.feed(request, step) for request in self._requests]

    def _positions(self, feed: Feed, step: int) -> Tensor:
        assert self._window
        index = self._first.problem.observed_rows(feed(self._main, step))
        return self._window.positions(cast(Tensor, index))

    def _inputs(self, step: int, clock: Tensor, state: list[Tensor]) -> list[Tensor]:
        draws = [t for draw in self._draws(step) for t in draw.values()]
        return [clock, *state, *draws, *self._constants]

    def _one(self, clock: Tensor, *flat: Tensor) -> tuple[Tensor, ...]:
        a, b, c = len(self._state), len(flat) - len(self._constants), len(flat) - len(self._fields)
        carry = tree_unflatten(flat[:a], self._carry_spec)
        draws = dict(zip(self._requests, tree_unflatten(flat[a:b], self._draw_spec), strict=True))
        problem = copy.copy(self._first.problem)
        problem.data = self.problems.data.tree(flat[b:c])
        solver = self._first.solver.substitute(dict(zip(self._fields, flat[c:], strict=True)))
        new, _ = transition(problem, solver, self._first.plan, carry, draws.__getitem__, clock)
        return tuple(tree_leaves(new))

    def _eager(self, *inputs: Tensor) -> list[Tensor]:
        one: Any = self._one
        if self._many:
            varying = len(inputs) - 1 - len(self._constants)
            one = vmap(one, (None, *[0] * varying, *self._constant_dims))
        # Each output is the next call's input, so it must keep the type and layout that it had.
        pairs = zip(one(*inputs), inputs[1 : 1 + len(self._state)], strict=True)
        return [new.to(old.dtype).view(old.shape).contiguous() for new, old in pairs]

    def prepare(self, steps: float, speedups: Speedups, notice: Callable[[str], None]) -> None:
        """Trace and compile, if about `steps` more steps repay it. Call it as often as you like."""

        def inputs() -> list[Tensor]:
            # Copies of the draws, which are views into a block.
            draws = [t.clone() for draw in self._draws(self._step) for t in draw.values()]
            state = self._state
            if self._window:
                state = self._window.gather(state, self._positions(self.feed, self._step))
            return [self._idle_clock, *state, *draws, *self._constants]

        self.accelerator.prepare(self._eager, inputs, len(self._constants), steps, speedups, notice)

    def advance(self, start: int, clocks: Tensor, room: float = math.inf) -> int | None:
        """The rows that each run took. None, and no step, if that would be more than `room`."""
        if self._rows * len(clocks) > room:
            return None
        program = self.accelerator.program or self._eager
        with torch.no_grad():
            for step, clock in enumerate(clocks, start):
                if window := self._window:
                    positions = self._positions(self.feed, step)
                    part = program(
                        *self._inputs(step, clock, window.gather(self._state, positions))
                    )
                    self._state = window.scatter(self._state, part, positions)
                else:
                    self._state = list(program(*self._inputs(step, clock, self._state)))
        self._step = start + len(clocks) - 1
        return self._rows * len(clocks)

    def carries(self, positions: Sequence[int]) -> list[Carry]:
        """Views, which the next step may overwrite."""
        columns = [t.unbind() if self._many else [t] for t in self._state]
        return [tree_unflatten([c[p] for c in columns], self._carry_spec) for p in positions]

    def each(self, function: Callable[[Any, Carry], Any]) -> Any:
        """`function(solver, carry)` for every run, as a copy with the runs as dimension 0."""

        def one(fields: dict[str, Tensor], carry: Carry) -> Any:
            return function(self._first.solver.substitute(fields), carry)

        if self._many:
            # A user's `solution` or `summary` may treat the fields as floats, or read values.
            with suppress(RuntimeError, TypeError, ValueError):
                result = vmap(one)(self._fields, tree_unflatten(self._state, self._carry_spec))
                return tree_map_only(Tensor, torch.clone, result)
        pairs = zip(self._runs, self.carries(range(len(self._runs))), strict=True)
        return join([function(run.solver, carry) for run, carry in pairs])

    def watch(self, name: str) -> Tensor:
        return tree_unflatten(self._state, self._carry_spec)["watch"][name].reshape(-1)
