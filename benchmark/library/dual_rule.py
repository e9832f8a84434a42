"""A solver's own step, run without a model, so that all that is left of it is its dual rule.

The solver gets an empty vector for the weights, and a stand-in oracle that knows one batch's
values. Where it would get a gradient, it gets the scalar that has this gradient. The scalar that it
hands to `descend` is the one for the user's autograd. A solver that asks for anything else is
refused when it does so, and no list of solvers is kept.
"""

from collections.abc import Callable
from typing import Any, cast

import torch
from torch import Tensor

from saddlebench.benchmark.blocks import flat_evaluation
from saddlebench.benchmark.errors import UserError
from saddlebench.benchmark.library.symbolic import Gradient, Jacobian, Measure, Unserved, refusing
from saddlebench.benchmark.oracle import Oracle, initial_state
from saddlebench.benchmark.problem import Evaluation, Problem, Request
from saddlebench.benchmark.solver import Solver, State

_OWN_UPDATE = "it does not hand its step to an optimiser as one gradient"


def refusal(solver: Solver, reason: object = _OWN_UPDATE) -> UserError:
    return UserError(
        f"Lagrangian cannot serve this {type(solver).__name__}: {reason}. "
        "Use it through Stepper or fit, or choose another solver, such as Alm."
    )


class LazyClock:
    """As `Clock`, but it needs the length of the run only if the solver reads it."""

    def __init__(self, taken: int, steps: int | None, per_epoch: int | None, like: Tensor) -> None:
        self._taken, self._steps, self._per_epoch = taken, steps, per_epoch
        self._number = lambda value: like.new_full((), value)

    @property
    def step(self) -> Tensor:
        return self._number(self._taken)

    @property
    def progress(self) -> Tensor:
        return self._share(self._taken)

    @property
    def epoch(self) -> Tensor:
        return self._number(self._taken // self._epoch_length())

    @property
    def epoch_progress(self) -> Tensor:
        return self._share(self._taken - self._taken % self._epoch_length())

    def _share(self, step: int) -> Tensor:
        if not self._steps:
            raise UserError(
                "This solver needs the length of the run. Pass steps=... to Lagrangian."
            )
        return self._number(min(step / self._steps, 1))

    def _epoch_length(self) -> int:
        if not self._per_epoch:
            raise UserError("This solver counts epochs. Pass steps_per_epoch=... to Lagrangian.")
        return self._per_epoch


class _StandIn(Oracle):
    """Answers for one point and one batch: those of `live`, whose tensors have a graph."""

    live: Evaluation
    x: Tensor
    measure: Measure

    batch = evaluate = attached = cast(Any, refusing("it evaluates the model itself"))

    def _seen(self, x: Tensor, request: Request | None) -> Evaluation:
        if request is not None and request != self._solver.request:
            raise Unserved("it draws further batches of its own")
        if x is not self.x:
            raise Unserved("it evaluates the model at two points in one step")
        return self.live

    def value(self, x: Tensor, request: Request | None = None) -> Evaluation:
        at = self._seen(x, request)
        extras = cast(Any, {name: cast(Tensor, t).detach() for name, t in at.extras.items()})
        return Evaluation(at.objective.detach(), at.constraints.detach(), at.true, extras=extras)

    def gradient(
        self, function: Callable[[Evaluation], Tensor], x: Tensor, request: Request | None = None
    ) -> tuple[Evaluation, Any]:
        return self.value(x, request), Gradient(function(self._seen(x, request)), self.measure)

    def linearise(self, x: Tensor, request: Request | None = None) -> tuple[Evaluation, Any]:
        at = self._seen(x, request)

        def pull(y: Tensor, objective: Tensor | float | None = None, again: bool = False) -> Any:
            weighted = at.objective if objective is None else objective * at.objective
            return Gradient(weighted + torch.dot(y, at.constraints), self.measure)

        return self.value(x, request), pull

    def jacobian(self, x: Tensor, request: Request | None = None) -> tuple[Evaluation, Any, Any]:
        at = self._seen(x, request)
        first, rest = Gradient(at.objective, self.measure), Jacobian(at.constraints, self.measure)
        return self.value(x, request), first, rest

    def show(self, x: Tensor, at: Evaluation, measure: Measure) -> None:
        if self.problem.row_layout:
            at = flat_evaluation(at, self.problem.row_layout)
        if self._pairs:
            paired = self._as_pairs(at.constraints), self._as_pairs(at.true)
            at = Evaluation(at.objective, *paired, extras=at.extras)
        self.x, self.live, self.measure = x, at, measure


class _Descent:
    """Takes the place of the solver's `descend`: keeps the scalar, and moves nothing."""

    def __init__(self, keys: tuple[str, ...]) -> None:
        self.keys = keys
        self.scalars: list[Tensor] = []

    def __call__(self, state: State, gradient: Any, clock: Any) -> State:
        if not isinstance(gradient, Gradient):
            raise Unserved(_OWN_UPDATE)
        self.scalars.append(gradient.scalar)
        # A new tensor, so that an evaluation at the new weights is noticed.
        self.x = state["x"].detach()
        return {key: state[key] for key in self.keys} | {"x": self.x}


class DualRule:
    """`like` is an empty vector, which gives the state its precision and its device."""

    def __init__(self, solver: Solver, problem: Problem, like: Tensor) -> None:
        self._solver, self._like = solver, like
        self._descent = _Descent(tuple(cast(Any, solver).start(like)))
        # There are no weights here of which to keep a mixture.
        idle = {"mixture": 0} if hasattr(solver, "mixture") else {}
        self._idle = solver.substitute(
            {"descend": self._descent, "substitute": self._changed} | idle
        )
        self._starting = solver.substitute(idle)
        draws = refusing("it draws random numbers of its own")
        self._oracle = _StandIn(problem, solver, draws, cast(Any, None), {}, {})

    def _changed(self, values: dict[str, Any]) -> Solver:
        """A step size of the solver's own is a schedule, which the user's optimiser takes over."""
        if values.keys() - {"lr"}:
            raise Unserved("it changes its optimiser's settings from step to step")
        return Solver.substitute(self._idle, values)

    def init(self, at: Evaluation, clock: LazyClock) -> State:
        def begin() -> State:
            return initial_state(self._starting, self._like, self._oracle)

        return self._ask(begin, self._like, at, clock, refusing("it starts from a gradient"))

    def step(
        self, state: State, at: Evaluation, clock: LazyClock, measure: Measure
    ) -> tuple[State, Tensor]:
        """The next state, and the scalar whose gradient the solver would descend."""
        self._descent.scalars = []
        new, _ = self._ask(
            lambda: self._idle.step(state, self._oracle), state["x"], at, clock, measure
        )
        scalars, self._descent.scalars = self._descent.scalars, []
        if len(scalars) != 1 or new["x"] is not self._descent.x:
            raise refusal(self._solver)
        if self._solver.solution(new) is not new["x"]:
            raise refusal(self._solver, "it returns other weights than the last, such as a mean")
        return new, scalars[0]

    def _ask(
        self, work: Callable[[], Any], x: Tensor, at: Evaluation, clock: LazyClock, measure: Measure
    ) -> Any:
        self._oracle.clock = cast(Any, clock)
        self._oracle.show(x, at, measure)
        try:
            return work()
        except Unserved as reason:
            raise refusal(self._solver, reason) from None
        finally:
            del self._oracle.live  # which would keep the user's graph alive
