"""A solver's own step, run without a model, so that all that is left of it is its dual rule.

The solver gets an empty vector for the weights, and a stand-in oracle that knows one batch's
values. Where it would get a gradient, it gets the scalar that has this gradient. The scalar that it
hands to `descend` is the one for the user's autograd. A solver that asks for anything else is
refused when it does so, and no list of solvers is kept.
"""

from collections.abc import Callable
from types import SimpleNamespace
from typing import Any, NoReturn, cast

import torch
from torch import Tensor

from saddlebench.benchmark.errors import UserError
from saddlebench.benchmark.oracle import Oracle
from saddlebench.benchmark.problem import Evaluation, Problem, Request
from saddlebench.benchmark.solver import Solver, State
from saddlebench.benchmark.support.torch_private import tree_leaves

_READS_GRADIENTS = "it computes with the gradients themselves"
_OWN_UPDATE = "it does not hand its step to an optimiser as one gradient"


class _Unserved(Exception):
    """What the solver asked for, and an ordinary training loop cannot give."""


def refusal(solver: Solver, reason: object = _OWN_UPDATE) -> UserError:
    return UserError(
        f"Lagrangian cannot serve this {type(solver).__name__}: {reason}. "
        "Use it through Stepper or fit, or choose another solver, such as Alm."
    )


def _refusing(reason: str) -> Callable[..., NoReturn]:
    def refuse(*arguments: Any, **keywords: Any) -> NoReturn:
        raise _Unserved(reason)

    return refuse


class _Gradient:
    """Stands for the gradient of `scalar`. It allows only what is linear in that gradient."""

    def __init__(self, scalar: Tensor) -> None:
        self.scalar = scalar

    def __add__(self, other: Any) -> "_Gradient":
        if not isinstance(other, _Gradient):
            raise _Unserved(_READS_GRADIENTS)
        return _Gradient(self.scalar + other.scalar)

    def __mul__(self, factor: Any) -> "_Gradient":
        if isinstance(factor, _Gradient) or getattr(factor, "ndim", 0):
            raise _Unserved(_READS_GRADIENTS)
        return _Gradient(self.scalar * factor)

    def __truediv__(self, divisor: Any) -> "_Gradient":
        return self * (1 / divisor)

    def __sub__(self, other: Any) -> "_Gradient":
        return self + other * -1

    __radd__, __rmul__ = __add__, __mul__
    __getattr__ = __getitem__ = __pow__ = __abs__ = _refusing(_READS_GRADIENTS)
    __matmul__ = __rmatmul__ = __rsub__ = __rtruediv__ = _refusing(_READS_GRADIENTS)

    @classmethod
    def __torch_function__(
        cls, function: Any, types: Any, arguments: tuple = (), keywords: Any = None
    ) -> "_Gradient":
        if getattr(function, "__name__", "") == "mul" and isinstance(arguments[1], cls):
            return arguments[1] * arguments[0]
        raise _Unserved(_READS_GRADIENTS)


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


class Named(Problem):
    """A problem of which only the names are known."""

    evaluate = cast(Any, _refusing("it evaluates the model itself"))
    residual_jacobian = cast(Any, _refusing("it needs a Jacobian"))

    def __init__(
        self,
        equalities: tuple[str, ...],
        inequalities: tuple[str, ...],
        groups: int,
        offers: frozenset[str],
    ) -> None:
        self.equalities, self.inequalities, self.offers = equalities, inequalities, offers
        self.groups = tuple(map(str, range(groups)))
        self.network = cast(Any, SimpleNamespace(shapes={}, size=0))


class _StandIn(Oracle):
    """Answers for one point and one batch: those of `live`, whose tensors have a graph."""

    live: Evaluation
    x: Tensor

    batch = evaluate = attached = cast(Any, _refusing("it evaluates the model itself"))

    def _seen(self, x: Tensor, request: Request | None) -> Evaluation:
        if request is not None and request != self._solver.request:
            raise _Unserved("it draws further batches of its own")
        if x is not self.x:
            raise _Unserved("it evaluates the model at two points in one step")
        return self.live

    def value(self, x: Tensor, request: Request | None = None) -> Evaluation:
        at = self._seen(x, request)
        extras = cast(Any, {name: cast(Tensor, t).detach() for name, t in at.extras.items()})
        return Evaluation(at.objective.detach(), at.constraints.detach(), at.true, extras=extras)

    def gradient(
        self, function: Callable[[Evaluation], Tensor], x: Tensor, request: Request | None = None
    ) -> tuple[Evaluation, Any]:
        return self.value(x, request), _Gradient(function(self._seen(x, request)))

    def linearise(self, x: Tensor, request: Request | None = None) -> tuple[Evaluation, Any]:
        at = self._seen(x, request)

        def pull(y: Tensor, objective: Tensor | float | None = None, again: bool = False) -> Any:
            weighted = at.objective if objective is None else objective * at.objective
            return _Gradient(weighted + torch.dot(y, at.constraints))

        return self.value(x, request), pull

    def show(self, x: Tensor, at: Evaluation) -> None:
        if self._pairs:
            paired = self._as_pairs(at.constraints), self._as_pairs(at.true)
            at = Evaluation(at.objective, *paired, extras=at.extras)
        self.x, self.live = x, at


class _Descent:
    """Takes the place of the solver's `descend`: keeps the scalar, and moves nothing."""

    def __init__(self, keys: tuple[str, ...]) -> None:
        self.keys = keys
        self.scalars: list[Tensor] = []

    def __call__(self, state: State, gradient: Any, clock: Any) -> State:
        if not isinstance(gradient, _Gradient):
            raise _Unserved(_OWN_UPDATE)
        self.scalars.append(gradient.scalar)
        # A new tensor, so that an evaluation at the new weights is noticed.
        self.x = state["x"].detach()
        return {key: state[key] for key in self.keys} | {"x": self.x}


class DualRule:
    """`like` is an empty vector, which gives the state its precision and its device."""

    def __init__(self, solver: Solver, problem: Named, like: Tensor) -> None:
        self._solver, self._problem, self._like = solver, problem, like
        self._descent = _Descent(tuple(cast(Any, solver).start(like)))
        changing = _refusing("it changes its optimiser's settings from step to step")
        self._idle = solver.substitute({"descend": self._descent, "substitute": changing})
        draws = _refusing("it draws random numbers of its own")
        self._oracle = _StandIn(problem, solver, draws, cast(Any, None), {}, {})

    def init(self, at: Evaluation, clock: LazyClock) -> State:
        self._solver.check(self._problem)
        return self._ask(self._idle.init, self._like, self._like, at, clock)

    def step(self, state: State, at: Evaluation, clock: LazyClock) -> tuple[State, Tensor]:
        """The next state, and the scalar whose gradient the solver would descend."""
        self._descent.scalars = []
        new, _ = self._ask(self._idle.step, state, state["x"], at, clock)
        scalars, self._descent.scalars = self._descent.scalars, []
        if len(scalars) != 1 or new["x"] is not self._descent.x:
            raise refusal(self._solver)
        if self._solver.solution(new) is not new["x"]:
            raise refusal(self._solver, "it returns other weights than the last, such as a mean")
        return new, scalars[0]

    def uses_lr(self, state: State, at: Evaluation, clock: LazyClock) -> bool:
        """Whether the primal step size also moves something of the solver's own, such as slacks."""
        poisoned = DualRule(self._solver.substitute({"lr": torch.nan}), self._problem, self._like)
        return any(t.isnan().any() for t in tree_leaves(poisoned.step(state, at, clock)[0]))

    def _ask(
        self, method: Callable[..., Any], given: Any, x: Tensor, at: Evaluation, clock: LazyClock
    ) -> Any:
        self._oracle.clock = cast(Any, clock)
        self._oracle.show(x, at)
        try:
            return method(given, self._oracle)
        except _Unserved as reason:
            raise refusal(self._solver, reason) from None
        finally:
            del self._oracle.live  # which would keep the user's graph alive
