"""Runs that take their steps together."""

import copy
from collections.abc import Callable, Sequence
from typing import Any, Literal

import torch
from torch import Tensor
from torch.func import vmap

from saddlebench.benchmark.engine import program as programs
from saddlebench.benchmark.engine.feed import Feed
from saddlebench.benchmark.engine.run import Run
from saddlebench.benchmark.engine.step import Carry, numbers, transition
from saddlebench.benchmark.oracle import Noise
from saddlebench.benchmark.problem import Batch, Request
from saddlebench.benchmark.support.torch_private import (
    tree_flatten,
    tree_leaves,
    tree_map,
    tree_unflatten,
)

Compile = Literal["auto"] | bool

#: Fewer steps than this do not repay a trace.
TRACE_STEPS = 150
#: What a cold compile costs, roughly.
COMPILE_SECONDS = 20.0


class Alone:
    """One run in plain eager mode: for a big model, or a solver that needs the host."""

    rows_per_step: int | None = None
    compiled = False

    def __init__(self, run: Run, carry: Carry, device: torch.device, dtype: torch.dtype) -> None:
        self._run, self._carry, self._feed = run, carry, Feed([run], device, dtype)
        values = numbers(run.solver).items()
        self._solver = run.solver.substitute(
            {name: torch.tensor(value, device=device, dtype=dtype) for name, value in values}
        )

    def prepare(self, steps: float, compile: Compile, notice: Callable[[str], None]) -> None:
        """There is nothing to trace."""

    def advance(self, start: int, clocks: Tensor) -> int:
        rows = 0
        for step, clock in enumerate(clocks, start):
            self._carry, used = transition(
                self._run.problem,
                self._solver,
                self._run.plan.plateau,
                self._carry,
                lambda request, step=step: self._feed(request, step),  # type: ignore[misc]
                clock,
            )
            rows += used
        return rows

    def carry(self, position: int) -> Carry:
        return self._carry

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
        self._first, self._many, self._device = runs[0], len(runs) > 1, device
        self._feed = Feed(runs, device, dtype)
        self._idle_clock = torch.zeros(4, device=device, dtype=dtype)
        self._requests, self.rows_per_step = self._rehearse(carries[0], dtype)
        self._state, self._carry_spec = tree_flatten(tree_map(self._join, *carries))

        data = tree_map(self._share, *(run.problem.data for run in runs))
        values = [numbers(run.solver) for run in runs]
        fields = {
            name: torch.tensor([v[name] for v in values], device=device, dtype=dtype).squeeze(0)
            for name in values[0]
        }
        self._constants, self._constant_spec = tree_flatten((data, fields))
        pairs = zip(tree_leaves(data), tree_leaves(runs[0].problem.data), strict=True)
        self._constant_dims = [None if a is b else 0 for a, b in pairs] + [0] * len(fields)
        self._draw_spec = tree_flatten(self._draws(0))[1]
        self._program: programs.Program = self._eager
        self.graph: torch.fx.GraphModule | None = None
        self._saving = 0.0
        self.compiled = self._settled = False

    def _rehearse(self, carry: Carry, dtype: torch.dtype) -> tuple[list[Request | Noise], int]:
        """One step that is thrown away, to learn what the solver asks for."""
        run, feed = self._first, Feed([self._first], self._device, dtype)
        requests: dict[Request | Noise, None] = {}

        def draws(request: Request | Noise) -> Batch:
            requests[request] = None
            return feed(request, 0)

        values = numbers(run.solver).items()
        solver = run.solver.substitute({n: self._idle_clock.new_tensor(v) for n, v in values})
        _, rows = transition(run.problem, solver, run.plan.plateau, carry, draws, self._idle_clock)
        return list(requests), rows

    def _join(self, *tensors: Tensor) -> Tensor:
        # Clones, because the compiler would take two names for one tensor to be so for ever.
        return torch.stack(tensors) if self._many else tensors[0].contiguous().clone()

    @staticmethod
    def _share(*tensors: Tensor) -> Tensor:
        first = tensors[0]
        same = all(t is first or torch.equal(t, first) for t in tensors)
        return first if same else torch.stack(tensors)

    def _draws(self, step: int) -> list[Batch]:
        return [self._feed(request, step) for request in self._requests]

    def _inputs(self, step: int, clock: Tensor) -> list[Tensor]:
        draws = [t for draw in self._draws(step) for t in draw.values()]
        return [clock, *self._state, *draws, *self._constants]

    def _one(self, clock: Tensor, *flat: Tensor) -> tuple[Tensor, ...]:
        a, b = len(self._state), len(flat) - len(self._constants)
        carry = tree_unflatten(flat[:a], self._carry_spec)
        draws = dict(zip(self._requests, tree_unflatten(flat[a:b], self._draw_spec), strict=True))
        problem = copy.copy(self._first.problem)
        problem.data, fields = tree_unflatten(flat[b:], self._constant_spec)
        solver, plateau = self._first.solver.substitute(fields), self._first.plan.plateau
        new, _ = transition(problem, solver, plateau, carry, draws.__getitem__, clock)
        return tuple(tree_leaves(new))

    def _eager(self, *inputs: Tensor) -> list[Tensor]:
        one: Any = self._one
        if self._many:
            varying = len(inputs) - 1 - len(self._constants)
            one = vmap(one, (None, *[0] * varying, *self._constant_dims))
        # Each output is the next call's input, so it must keep the type and layout that it had.
        pairs = zip(one(*inputs), self._state, strict=True)
        return [new.to(old.dtype).view(old.shape).contiguous() for new, old in pairs]

    def prepare(self, steps: float, compile: Compile, notice: Callable[[str], None]) -> None:
        """Trace and compile, if about `steps` more steps repay it. Call it as often as you like."""
        if self._settled or (compile is not True and steps < TRACE_STEPS):
            return
        if self.graph is None:
            self.graph = programs.trace(self._eager, self._inputs(0, self._idle_clock))
            self._program, self._saving = self.graph.forward, programs.saving(self.graph)
        cuda = self._device.type == "cuda"
        wanted = compile is True or (compile and steps * self._saving > COMPILE_SECONDS)
        if not wanted and not cuda:
            return
        self._settled, inputs = True, self._inputs(0, self._idle_clock)
        try:
            if wanted:
                self._program, self.compiled = programs.compile_graph(self.graph, inputs), True
            if cuda:
                varying = len(inputs) - len(self._constants)
                self._program = programs.capture(self._program, inputs, varying)
        except Exception as error:  # whatever went wrong, the traced step gives the same results
            cause = (str(error).strip() or type(error).__name__).splitlines()[0]
            notice(f"Running uncompiled, which is slower: {cause}")

    def advance(self, start: int, clocks: Tensor) -> int:
        with torch.no_grad():
            for step, clock in enumerate(clocks, start):
                self._state = list(self._program(*self._inputs(step, clock)))
        return self.rows_per_step * len(clocks)

    def carry(self, position: int) -> Carry:
        leaves = [(t[position] if self._many else t).clone() for t in self._state]
        return tree_unflatten(leaves, self._carry_spec)

    def watch(self, name: str) -> Tensor:
        return tree_unflatten(self._state, self._carry_spec)["watch"][name].reshape(-1)
