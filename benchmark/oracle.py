"""All that a solver knows of its problem during one step."""

import itertools
import math
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import torch
from torch import Tensor

from saddlebench.benchmark import gradients
from saddlebench.benchmark.blocks import layout_of
from saddlebench.benchmark.network import Buffers
from saddlebench.benchmark.problem import Batch, Evaluation, Problem, Request
from saddlebench.benchmark.solver import InequalitySolver, Solver, State
from saddlebench.benchmark.support import randomness

#: A step may evaluate this many rows for each that it differentiates. More are charged.
FORWARD_PASSES = 4


class Clock(NamedTuple):
    """Scalar tensors that say how far the run has come before this step."""

    step: Tensor
    progress: Tensor  # the share of the budget that is spent
    epoch: Tensor
    epoch_progress: Tensor  # `progress` as it stood when this epoch began

    @property
    def open_ended(self) -> bool:
        """Whether `progress` is unknown, which it can be only in a user's own loop."""
        return False


@dataclass(frozen=True)
class Noise:
    """A request for uniform random numbers."""

    size: int
    copy: int = 0

    @property
    def key(self) -> str:
        """As `Request.key`: stored runs depend on this text."""
        return f"Noise(size={self.size!r}, copy={self.copy!r})"


class Oracle:
    """Values and derivatives on this step's batches. It counts the rows that it differentiates.

    Every evaluation in a step starts from the same model buffers. Without a `request`, a method
    uses the solver's own batch.

    >>> from saddlebench.benchmark import Report
    >>> from saddlebench.benchmark.library.toy import solve
    >>> class Probe(Solver):
    ...     def init(self, x, oracle):
    ...         at, pull = oracle.linearise(x)  # of (x - 2)² subject to x ≤ 1, at x = 0
    ...         print(oracle.names, at.constraints, pull(oracle.zeros() + 3))
    ...         return {"x": x}
    ...
    ...     def step(self, state, oracle):
    ...         at = oracle.value(state["x"])
    ...         return state, Report(at.objective, at)
    >>> x = solve(Probe(), steps=1)
    ('cap',) tensor([-1.]) tensor([-1.])
    """

    def __init__(
        self,
        problem: Problem,
        solver: Solver,
        draws: Callable[[Request | Noise], Batch],
        clock: Clock,
        buffers: Buffers,
        sampler: Batch,
        each_backward: bool = False,
    ) -> None:
        self._problem, self.clock, self.buffers = problem, clock, buffers
        self.rows, self._each_backward = 0, each_backward
        self._evaluated = 0
        self._solver, self._draws, self.sampler = solver, draws, sampler
        self._batches: dict[Request, Batch] = {}
        self._pairs = len(problem.equalities) if isinstance(solver, InequalitySolver) else 0

    @cached_property
    def problem(self) -> Problem:
        """The problem without its held-out splits."""
        return self._problem.only("train")

    @property
    def cost(self) -> int:
        """The rows that count against the budget, so that forward passes alone are not free."""
        passes = 1 if self._problem.sampling.interactive else FORWARD_PASSES
        return max(self.rows, math.ceil(self._evaluated / passes))

    @property
    def names(self) -> tuple[str, ...]:
        """The constraints as the solver sees them."""
        return self._problem.equalities[: self._pairs] + self._problem.constraints

    @cached_property
    def equality(self) -> Tensor:
        """Which of the constraints are equalities."""
        count = len(self._problem.equalities) - self._pairs
        return torch.arange(len(self.names), device=self.clock.step.device) < count

    @property
    def by_row(self) -> bool:
        """Whether some constraints belong to the batch's rows, and so change from step to step."""
        return self._problem.row_layout is not None

    def zeros(self) -> Tensor:
        """One zero for each constraint."""
        return self.clock.step.new_zeros(len(self.names))

    def project(self, multipliers: Tensor) -> Tensor:
        """Clip the multipliers of inequalities at zero."""
        return torch.where(self.equality, multipliers, multipliers.clamp(min=0))

    def uniform(self, size: int, copy: int = 0) -> Tensor:
        """Random numbers in [0, 1] from the run's own stream, fresh at each step."""
        return self._draws(Noise(size, copy))["uniform"]

    def charge(self, rows: int, passes: int = 1) -> None:
        """Count rows that a solver differentiated by itself, in this many backward passes."""
        self.rows += rows * (passes if self._each_backward else 1)

    def _pass_counter(self, request: Request | None) -> Callable[..., None]:
        """A function to call at each backward pass. The first was charged with the batch."""
        passes = itertools.count()

        def counted(*_: object) -> None:
            if next(passes) and self._each_backward:
                self.rows += self._problem.rows(
                    self._problem.resolve(request or self._solver.request)
                )

        return counted

    def batch(self, request: Request | None = None, differentiated: bool = False) -> Batch:
        request = self._problem.resolve(request or self._solver.request)
        if differentiated:
            self.rows += self._problem.rows(request)
        if request not in self._batches:
            draw = self._draws(request)
            self._batches[request] = self._problem.batch(request, draw, self.sampler)
        return self._batches[request]

    def value(self, x: Tensor, request: Request | None = None) -> Evaluation:
        with torch.no_grad():
            return self.evaluate(x, self.batch(request))

    def attached(self, x: Tensor, request: Request | None = None) -> Evaluation:
        """An evaluation that autograd can differentiate, for a solver that calls `backward`."""
        with torch.enable_grad():
            if self._each_backward and x.requires_grad:
                x = x.view_as(x)
                x.register_hook(self._pass_counter(request))
            return self.evaluate(x, self.batch(request, differentiated=True))

    def gradient(
        self, function: Callable[[Evaluation], Tensor], x: Tensor, request: Request | None = None
    ) -> tuple[Evaluation, Tensor]:
        """The evaluation at x, and the gradient of a scalar function of it."""
        batch = self.batch(request, differentiated=True)

        def scalar(x: Tensor) -> tuple[Tensor, dict]:
            at = self._evaluate(x, batch)
            return function(at), vars(at)

        gradient, fields = gradients.gradient(scalar, x)
        return self._totalled(Evaluation(**fields)), gradient

    def linearise(
        self, x: Tensor, request: Request | None = None
    ) -> tuple[Evaluation, Callable[..., Tensor]]:
        """The evaluation at x, and `pull(y, objective=1)`: the gradient of objective·f + y·c.

        No Jacobian is formed. Pass `again=True` to every call of `pull` but the last.
        """
        batch = self.batch(request, differentiated=True)

        def values(x: Tensor) -> tuple[tuple[Tensor, Tensor], dict]:
            at = self._evaluate(x, batch)
            return (at.objective, at.constraints), vars(at)

        (f, _), pullback, fields = gradients.linearise(values, x)
        counted = self._pass_counter(request)

        def pull(y: Tensor, objective: Tensor | float = 1.0, again: bool = False) -> Tensor:
            counted()
            return pullback((torch.ones_like(f) * objective, y), again)

        return self._totalled(Evaluation(**fields)), pull

    def jacobian(
        self, x: Tensor, request: Request | None = None
    ) -> tuple[Evaluation, Tensor, Tensor]:
        """The evaluation at x, the objective's gradient, and the constraints' Jacobian.

        It is charged as a backward pass for the objective and one for each constraint.
        """
        batch = self.batch(request)
        rows = self._problem.rows(self._problem.resolve(request or self._solver.request))
        self.charge(rows, 1 + len(self.names))

        def values(x: Tensor) -> tuple[Tensor, dict]:
            at = self._evaluate(x, batch)
            return torch.cat([at.objective[None], at.constraints]), vars(at)

        matrix, fields = gradients.jacobian(values, x, together=self._problem.stacks)
        return self._totalled(Evaluation(**fields)), matrix[0], matrix[1:]

    def evaluate(self, x: Tensor, batch: Batch) -> Evaluation:
        """Evaluate a batch from `batch`, or a part of one. `charge` any gradient taken of it."""
        return self._totalled(self._evaluate(x, batch))

    def _totalled(self, at: Evaluation) -> Evaluation:
        for name in self._problem.sampling.totals:
            self.sampler = self.sampler | {name: self.sampler[name] + at.extras["totals"][name]}
        return at

    def _evaluate(self, x: Tensor, batch: Batch) -> Evaluation:
        which = 0
        for place, (request, known) in enumerate(self._batches.items()):
            if known is batch:
                which, self._evaluated = place, self._evaluated + self._problem.rows(request)
                break
        # Random layers repeat their draws on the same batch. Negative copies are kept for them.
        copies = itertools.count(-1 - 10**6 * which, -1)
        with randomness.supplied(lambda size: self.uniform(size, next(copies))):
            at = self._problem.evaluate(x, batch, self.buffers, True)
        if self._pairs:
            at.constraints, at.true = self._as_pairs(at.constraints), self._as_pairs(at.true)
        return at

    def _as_pairs(self, values: Tensor) -> Tensor:
        assert isinstance(self._solver, InequalitySolver)
        h, slack = values[: self._pairs], self._solver.equality_slack
        return torch.cat([h - slack, -h - slack, values[self._pairs :]])


def from_pairs(values: Tensor, problem: Problem) -> Tensor:
    """A solver's vector over constraints as the problem's: each pair becomes its difference."""
    named = (
        layout_of(problem).parts if problem.row_constraints else [(None, len(problem.constraints))]
    )
    pairs = len(values) - sum(size for _, size in named)
    return torch.cat([values[:pairs] - values[pairs : 2 * pairs], values[2 * pairs :]])


def initial_state(solver: Solver, x: Tensor, oracle: Oracle) -> State:
    """Call `solver.init`, after telling the solver the shapes of the weights."""
    shapes = tuple(oracle.problem.network.shapes.values())
    return solver.substitute({"weight_shapes": shapes}).init(x, oracle)
