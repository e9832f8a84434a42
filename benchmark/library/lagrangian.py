"""A solver's multipliers, for a training loop that keeps its own optimiser."""

import warnings
from collections.abc import Iterable
from contextlib import AbstractContextManager, nullcontext
from typing import Any, cast

import torch
from torch import Tensor, distributed
from torch.utils.hooks import RemovableHandle

from saddlebench.benchmark.errors import UserError
from saddlebench.benchmark.library.dual_rule import LazyClock, refusal
from saddlebench.benchmark.library.dual_state import Dual
from saddlebench.benchmark.library.fitting import by_name, check_solver
from saddlebench.benchmark.library.gradient_norms import Norms
from saddlebench.benchmark.library.layout import Layout
from saddlebench.benchmark.library.proximal import Proximal
from saddlebench.benchmark.library.seen import Seen
from saddlebench.benchmark.library.terms import (
    Terms,
    check_gradients,
    check_index,
    checked,
    declare,
)
from saddlebench.benchmark.oracle import from_pairs
from saddlebench.benchmark.problem import place
from saddlebench.benchmark.settings import defaults
from saddlebench.benchmark.solver import Solver, State
from saddlebench.benchmark.support.torch_private import tree_map_only

STATE_FORMAT = 1
#: The solver's fields whose work the user's optimiser, scheduler and loader take over.
_TAKEN_OVER = (
    "lr", "optimizer", "momentum", "nesterov", "weight_decay", "schedule", "batch_size", "balanced",
    "adam_beta1", "adam_beta2", "max_gradient_norm", "lr_warmup_steps",
)  # fmt: skip
#: So many batches without a dual step are more likely a mistake than an accumulation.
_FORGOTTEN = 1025


class Lagrangian:
    """Turns `Terms` into one scalar for ordinary autograd, and keeps the multipliers.

    The scalar's gradient is the one that the solver would descend. A solver that reads the clock
    needs `steps` or `steps_per_epoch`. One that has a proximal term, or reads the norms of
    gradients, needs the `parameters`. Under `torch.distributed`, values are averaged over `group`,
    which by default has all the ranks.

    >>> from saddlebench.solvers import Alm
    >>> x = torch.zeros((), requires_grad=True)
    >>> optimizer, lagrangian = torch.optim.SGD([x], lr=0.1), Lagrangian(Alm(dual_lr=0.5))
    >>> for _ in range(100):
    ...     lagrangian(Terms((x - 2) ** 2, inequalities={"cap": x - 1})).backward()
    ...     optimizer.step(); optimizer.zero_grad()
    ...     lagrangian.step()
    >>> round(x.item(), 2), round(lagrangian.multipliers["cap"], 2)
    (1.0, 2.0)
    """

    def __init__(
        self,
        solver: Solver,
        *,
        steps: int | None = None,
        steps_per_epoch: int | None = None,
        parameters: Iterable[Tensor] | None = None,
        group: "distributed.ProcessGroup | None" = None,
    ) -> None:
        check_solver(solver)
        if not hasattr(solver, "descend"):
            raise refusal(solver)
        for name, count in (("steps", steps), ("steps_per_epoch", steps_per_epoch)):
            if count is not None and not (isinstance(count, int) and count > 0):
                raise UserError(f"{name} must be a positive whole number, not {count!r}.")
        self.solver, self.steps, self.steps_per_epoch = solver, steps, steps_per_epoch
        self._group, self._parameters = group, list(() if parameters is None else parameters)
        self._proximal = Proximal.of(solver, self._parameters)
        self._layout: Layout | None = None
        self._dual: Dual | None = None
        self._state: State | None = None
        self._taken, self._checked = 0, False
        #: The batches since the last dual step, and the state that the last alone would lead to.
        self._seen: list[Seen] = []
        self._next: State = {}
        self._last: Seen | None = None

    # The compiler would specialise on the bookkeeping, and so compile again at every step.
    @torch.compiler.disable
    def __call__(self, terms: Terms) -> Tensor:
        """The scalar to call `backward` on. Under `no_grad`, the batch does not count."""
        like, training = checked(terms).objective, torch.is_grad_enabled()
        with _without_autocast(like):
            if self._dual is None or self._like.device != like.device:
                self._begin(terms)
            assert self._layout and self._dual and self._state
            if training and not self._checked:
                check_gradients(terms)
            seen, shared = self._layout.read(terms, self._like), training and _is_distributed()
            if seen.rows:
                if not training:  # held-out rows have no multipliers
                    return seen.objective
                check_index(seen.rows.numbers, self._layout.problem.training_rows())
            if shared:
                seen = seen.across(self._group)
            norms = Norms(self._parameters, self._group, shared)
            state, scalar = self._dual.step(self._state, seen, self._clock(), norms)
            if not training:
                return scalar
            seen = seen.detached(norms.taken)
            if not self._checked:
                self._check(terms, seen)
            self._seen.append(seen)
            self._next = state
            if len(self._seen) == _FORGOTTEN:
                warnings.warn("The multipliers never move. Call lagrangian.step().", stacklevel=3)
            return self._proximal.added(scalar) if self._proximal else scalar

    @torch.compiler.disable
    def step(self) -> None:
        """The dual step, on the mean of the batches since the last one.

        A batch whose values are not finite is left out, as a `GradScaler` leaves out its step.
        """
        if not self._seen:
            raise UserError(
                "There is no batch to step on. Call lagrangian(terms), with gradients enabled, "
                "before each lagrangian.step()."
            )
        assert self._layout and self._dual and self._state
        seen, self._seen = self._seen, []
        if seen[0].rows and _is_distributed():
            seen = [one.with_all_rows(self._group) for one in seen]
        finite = [one for one in seen if one.is_finite()]
        if len(finite) < len(seen):
            warnings.warn(self._layout.not_finite(seen), RuntimeWarning, stacklevel=3)
        if not finite:
            return
        self._last = last = Seen.mean(finite)
        if len(seen) > 1 or last.rows:
            with torch.no_grad(), _without_autocast(self._like):
                self._next, _ = self._dual.step(self._state, last, self._clock())
        self._state = self._dual.commit(self._state, self._next, last)
        self._taken += 1
        if self._proximal:
            self._proximal.step()

    def follow(self, optimizer: torch.optim.Optimizer) -> RemovableHandle:
        """Call `step` after each step of the optimiser, but not if a `GradScaler` skips that."""

        def after(optimizer: Any, *_: Any) -> None:
            # A scaler calls a fused optimiser in any case, and tells it of an overflow this way.
            if self._seen and not getattr(optimizer, "found_inf", False):
                self.step()

        # Accelerate and Lightning wrap the optimiser that does the work.
        while hasattr(optimizer, "optimizer"):
            optimizer = optimizer.optimizer
        return optimizer.register_step_post_hook(after)

    @property
    def multipliers(self) -> dict[str, Any]:
        """By name: a number, or for a constraint by row a tensor over all the rows."""
        y = None if self._state is None else self.solver.multipliers(self._state)
        if y is None or self._layout is None:
            return {}
        return by_name(from_pairs(y, self._layout.problem), self._layout.problem)

    def figures(self) -> dict[str, float]:
        """What to log: the `objective`, `max_violation` and each `constraint/<name>` as the last
        dual step saw them, with true values for surrogates, and each `multiplier/<name>`.
        A constraint by row gives its means."""
        seen = self._layout.figures(self._last) if self._layout and self._last else {}
        return seen | {
            f"multiplier/{name}": y.mean().item() if isinstance(y, Tensor) else y
            for name, y in self.multipliers.items()
        }

    def state_dict(self) -> dict[str, Any]:
        """Save it in each checkpoint, after `step`. `torch.load(weights_only=True)` reads it."""
        tensors = {"state": self._state, "centres": self._proximal and self._proximal.centres}
        return tree_map_only(Tensor, Tensor.clone, tensors) | {
            "format": STATE_FORMAT,
            "solver": type(self.solver).__name__,
            "steps": self._taken,
            "layout": self._layout and self._layout.plain(),
        }

    def load_state_dict(self, saved: dict[str, Any]) -> None:
        if saved.get("format") != STATE_FORMAT or "layout" not in saved:
            raise UserError("This is not the state of a Lagrangian of this version of saddlebench.")
        if saved["solver"] != type(self.solver).__name__:
            raise UserError(f"This state is that of a {saved['solver']}. Resume with that solver.")
        state, centres = tree_map_only(Tensor, Tensor.clone, (saved["state"], saved["centres"]))
        self._layout = saved["layout"] and Layout(**saved["layout"])
        self._state, self._taken = state, saved["steps"]
        self._dual, self._seen, self._last = None, [], None
        if self._proximal:
            self._proximal.centres = centres or {}

    def __getstate__(self) -> dict[str, Any]:
        return vars(self) | {"_dual": None, "_seen": []}

    def _clock(self) -> LazyClock:
        return LazyClock(self._taken, self.steps, self.steps_per_epoch, self._like)

    def _begin(self, terms: Terms) -> None:
        # A framework may evaluate before it trains, and autograd refuses tensors from that mode.
        with torch.inference_mode(False), torch.no_grad():
            # Half precision would round a small dual step away.
            dtype = torch.promote_types(terms.objective.dtype, torch.float32)
            self._like = torch.empty(0, dtype=dtype, device=terms.objective.device)
            layout = self._layout or Layout.of(terms)
            seen = layout.read(terms, self._like).detached()
            dual = Dual(self.solver, layout, self._like, seen, self._clock())
            if self._state is not None and _keys(self._state) != _keys(dual.first):
                raise UserError(
                    "The state was saved under other settings of the solver. Use those."
                )
            self._state = place(self._state or dual.first, self._like.device, dtype)
            self._layout, self._dual = layout, dual

    def _check(self, terms: Terms, seen: Seen) -> None:
        """Warn of what may not do what the user expects."""
        assert self._dual and self._state
        self._checked, standard = True, defaults(type(self.solver))
        # The batch is out of sight here, so only the user can tell what a position stands for.
        vectors = [name for name, value in terms.values().items() if value.numel() > 1]
        if vectors and terms.by_row is None:
            warnings.warn(
                f"Each position of {vectors[0]!r} gets a multiplier, which all batches share. If "
                f"that is meant, pass Terms(..., by_row=[]). {declare(vectors[0])}",
                stacklevel=4,
            )
        idle = [n for n in _TAKEN_OVER if n in standard and getattr(self.solver, n) != standard[n]]
        if idle and not self._dual.uses_lr(self._state, seen, self._clock()):
            warnings.warn(
                f"Lagrangian ignores the solver's {', '.join(idle)}. "
                "Set that in your own optimiser, scheduler or loader.",
                stacklevel=4,
            )


def _without_autocast(like: Tensor) -> AbstractContextManager:
    device = like.device.type
    active = torch.amp.is_autocast_available(device) and torch.is_autocast_enabled(device)
    return torch.autocast(device, enabled=False) if active else nullcontext()


def _is_distributed() -> bool:
    return distributed.is_available() and distributed.is_initialized()


def _keys(state: Any) -> Any:
    """The nested keys, without those of the primal optimiser, which never runs."""
    if not isinstance(state, dict):
        return None
    return {key: _keys(value) for key, value in cast(dict, state).items() if key != "moments"}
