"""A solver's multipliers, for a training loop that keeps its own optimiser."""

import warnings
import weakref
from collections.abc import Iterable
from contextlib import ExitStack
from typing import Any

import torch
from torch import Tensor, distributed, nn

from saddlebench.benchmark.engine.budget import StepClock
from saddlebench.benchmark.errors import UserError
from saddlebench.benchmark.library.batch_terms import (
    Terms,
    check_gradients,
    check_index,
    checked,
)
from saddlebench.benchmark.library.lagrangian.advice import advise
from saddlebench.benchmark.library.lagrangian.dual_rule import DualRule, DualStep, states_its_rule
from saddlebench.benchmark.library.lagrangian.following import Hooks, hook, running_lbfgs
from saddlebench.benchmark.library.lagrangian.gradient_norms import Norms, replayed
from saddlebench.benchmark.library.lagrangian.proximal import ByPosition, Proximal
from saddlebench.benchmark.library.seen import Seen
from saddlebench.benchmark.library.solver_checks import (
    cap_is_due,
    check_solver,
    warn_of_cap,
    warn_of_conflict,
)
from saddlebench.benchmark.library.term_shapes import TermShapes, by_name
from saddlebench.benchmark.oracle import from_pairs
from saddlebench.benchmark.problem import place
from saddlebench.benchmark.solver import Solver, State
from saddlebench.benchmark.support.torch_private import tree_map_only
from saddlebench.solvers.auto import Auto

#: Format 1 lacks the batches that await a dual step.
STATE_FORMAT = 2
#: So many batches without a dual step are more likely a mistake than an accumulation.
_FORGOTTEN = 1025


class Lagrangian:
    """Turns `Terms` into one scalar for ordinary autograd, and keeps the multipliers.

    The scalar's gradient is the one that the solver would descend. The default is `Auto`, which
    can do without `steps`. Any other solver that reads the clock needs `steps` or
    `steps_per_epoch`. One that has a proximal term, or reads the norms of gradients, needs the
    `parameters`. Under `torch.distributed`, values are averaged over `group`, which by default has
    all the ranks.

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
        solver: Solver | None = None,
        *,
        steps: int | None = None,
        steps_per_epoch: int | None = None,
        parameters: Iterable[Tensor] | None = None,
        group: "distributed.ProcessGroup | None" = None,
    ) -> None:
        solver = Auto() if solver is None else solver
        check_solver(solver, steps=steps, steps_per_epoch=steps_per_epoch)
        states_its_rule(solver)
        self._solver, self.steps, self.steps_per_epoch = solver, steps, steps_per_epoch
        self._group, self._parameters = group, list(() if parameters is None else parameters)
        self._followed: weakref.WeakSet[torch.optim.Optimizer] = weakref.WeakSet()
        #: Those of `steps` and `steps_per_epoch` that an adapter has set, and not the user.
        self._inferred: dict[str, int | None] = {}
        self._reset()

    def _reset(self) -> None:
        # Half precision would round a small dual step away, so this type only ever widens.
        self._proximal, self._like = Proximal(self._solver), torch.empty(0, dtype=torch.float32)
        self._layout: TermShapes | None = None
        self._rule: DualRule | None = None
        self._state: State | None = None
        self._model: weakref.ref[nn.Module] | None = None
        self._taken, self._checked, self._capped = 0, False, False
        #: The batches that were differentiated since the last dual step, and their mean at it.
        self._seen: list[Seen] = []
        self._last: Seen | None = None
        #: Of the latest of those batches: its own dual step, and the weights' proximal offsets.
        self._ahead: DualStep | None = None
        self._offsets: ByPosition = {}
        #: Whether the optimiser is evaluating a trial point; whether the latest batch still awaits
        #: its backward pass; and whether `step` was called ahead of that pass.
        self._trial = self._awaited = self._due = False

    @property
    def solver(self) -> Solver:
        return self._solver

    @solver.setter
    def solver(self, solver: Solver) -> None:
        if self._state is not None:
            raise UserError(
                "The solver cannot be replaced once it has a state. Make a new Lagrangian(solver), "
                "and hand it this one's state_dict() to keep the multipliers."
            )
        check_solver(solver)
        self._solver = solver
        self._reset()

    # The compiler would specialise on the bookkeeping, and so compile again at every step.
    @torch.compiler.disable
    def __call__(self, terms: Terms) -> Tensor:
        """Return the scalar to call `backward` on. Its batch counts once it is differentiated.

        Under `no_grad`, and at a line search's trial points, the multipliers are held fixed.
        """
        objective, graph = checked(terms).objective, torch.is_grad_enabled()
        with _plain_mode(objective):
            layout = self._layout = self._layout or TermShapes.of(terms)
            dtype = torch.promote_types(objective.dtype, self._like.dtype)
            seen = layout.read(terms, objective.new_empty(0, dtype=dtype))
            rule, state = self._prepared(seen)
            if graph:
                self._check(terms, rule)
            # A line search must see the function whose gradient it was given.
            held = self._ahead if self._ahead and seen.has_rows_of(self._seen[-1]) else None
            if seen.rows:
                if not (graph or held or self._trial):
                    return seen.objective  # held-out rows have no multipliers
                check_index(seen.rows.numbers, layout.problem.training_rows())
            if shared := graph and _is_distributed():
                seen = seen.across(self._group)
            norms, clock = Norms(self._parameters, self._group, shared), self._clock()
            part = rule.part(state, seen)
            if self._trial or not graph:
                scalar = rule.scalar(held.used if held else part, seen, clock, norms)
                return self._proximal.added(scalar, self._parameters, shared)[0]
            ahead, scalar = rule.step(part, seen, clock, norms)
            scalar, offsets = self._proximal.added(scalar, self._parameters, shared)
            self._awaited, once = True, [(seen.detached(norms.taken), ahead, offsets, state)]
            if scalar.requires_grad:
                scalar.register_hook(lambda _: self._count(*once.pop()) if once else None)
            return scalar

    @torch.compiler.disable
    def _count(self, seen: Seen, ahead: DualStep, offsets: ByPosition, origin: State) -> None:
        """Keep a batch for the dual step, now that it has been differentiated."""
        self._seen.append(seen)
        self._ahead, self._offsets = ahead if origin is self._state else None, offsets
        self._awaited = False
        if self._due:
            self.step()
        if len(self._seen) == _FORGOTTEN:
            warnings.warn("The multipliers never move. Call lagrangian.step().", stacklevel=2)

    @torch.compiler.disable
    def step(self) -> None:
        """Take the dual step, on the mean of the batches that were differentiated since the last.

        A batch whose values are not finite is left out, as a `GradScaler` leaves out its step.
        Between a batch's scalar and its backward pass, the step waits for that pass.
        """
        self._due = self._awaited and not self._seen
        if self._due:
            return
        if not self._seen:
            raise UserError(
                "There is no batch to step on. Call lagrangian(terms).backward() before each "
                "lagrangian.step()."
            )
        assert self._layout
        with _plain_mode(self._seen[0].objective):
            rule, state = self._prepared(self._seen[0])
            seen, ahead, self._seen, self._ahead = self._seen, self._ahead, [], None
            if seen[0].rows and _is_distributed():
                seen = [one.with_all_rows(self._group) for one in seen]
            finite = [one for one in seen if one.is_finite()]
            if len(finite) < len(seen):
                warnings.warn(self._layout.not_finite(seen), RuntimeWarning, stacklevel=3)
            if not finite:
                return
            self._last = last = Seen.mean(finite)
            if len(seen) > 1 or last.rows or not ahead:
                ahead, _ = rule.step(
                    rule.part(state, last), last, self._clock(), replayed(last.norms)
                )
            self._state, self._taken = rule.merged(state, ahead.new, last), self._taken + 1
            self._proximal.step(self._offsets)
            self._offsets = {}
        if not self._capped and cap_is_due(self._taken):
            self._capped = warn_of_cap(self._solver, self.multipliers) or warn_of_conflict(
                self._solver, self._state, self._layout.problem
            )

    def follow(self, optimizer: torch.optim.Optimizer) -> Hooks:
        """Call `step` after each step of the optimiser, but not if a `GradScaler` skips that.

        L-BFGS minimises with the multipliers held fixed, and the dual step is taken where it ends.
        The result's `remove()` stops the following.
        """
        # Accelerate and Lightning wrap the optimiser that does the work.
        while hasattr(optimizer, "optimizer"):
            optimizer = optimizer.optimizer
        if optimizer in self._followed:
            return Hooks()
        hooks = hook(self, optimizer)
        self._followed.add(optimizer)
        hooks.callback(self._followed.discard, optimizer)
        return hooks

    @property
    def multipliers(self) -> dict[str, Any]:
        """The multipliers by name. A constraint by row has a tensor over all the rows."""
        y = None if self._state is None else self.solver.multipliers(self._state)
        if y is None or self._layout is None:
            return {}
        return by_name(from_pairs(y, self._layout.problem), self._layout.problem)

    def figures(self) -> dict[str, float]:
        """Return the `objective`, `max_violation`, `constraint/<name>` and `multiplier/<name>`.

        They are as the last dual step saw them, with true values in place of surrogates. A
        constraint by row gives its means.
        """
        seen = self._layout.figures(self._last) if self._layout and self._last else {}
        return seen | {
            f"multiplier/{name}": y.mean().item() if isinstance(y, Tensor) else y
            for name, y in self.multipliers.items()
        }

    def state_dict(self) -> dict[str, Any]:
        """Return the state for a checkpoint. `torch.load(weights_only=True)` reads it."""
        tensors: dict[str, Any] = {"state": self._state, "centres": self._proximal.centres}
        tensors |= {"pending": [one.plain() for one in self._seen], "offsets": self._offsets}
        return tree_map_only(Tensor, Tensor.clone, tensors) | {
            "format": STATE_FORMAT,
            "solver": type(self._solver).__name__,
            "steps": self._taken,
            "layout": self._layout and self._layout.plain(),
        }

    def load_state_dict(self, saved: dict[str, Any]) -> None:
        if saved.get("format") not in (1, STATE_FORMAT) or "layout" not in saved:
            raise UserError("This is not the state of a Lagrangian of this version of saddlebench.")
        if saved["solver"] != type(self._solver).__name__:
            raise UserError(f"This state is that of a {saved['solver']}. Resume with that solver.")
        saved = tree_map_only(Tensor, Tensor.clone, saved)
        self._reset()
        self._layout = saved["layout"] and TermShapes(**saved["layout"])
        self._state = saved["state"] and self._solver.migrated(saved["state"])
        self._taken = saved["steps"]
        self._proximal.centres, self._offsets = saved["centres"] or {}, saved.get("offsets", {})
        self._seen = [Seen.of(one) for one in saved.get("pending", ())]

    def __getstate__(self) -> dict[str, Any]:
        return vars(self) | {"_rule": None, "_model": None, "_followed": list(self._followed)}

    def __setstate__(self, saved: dict[str, Any]) -> None:
        if "solver" in saved:  # as release 0.2.0 pickled it
            Lagrangian.__init__(self, saved.pop("solver"))
            saved = saved | {"_proximal": saved["_proximal"] or self._proximal, "_followed": []}
        vars(self).update(saved, _followed=weakref.WeakSet())
        self._state = self._state and self._solver.migrated(self._state)
        # The copy of an optimiser has lost its hooks.
        for optimizer in saved["_followed"]:
            self.follow(optimizer)

    def _adopt(self, model: nn.Module, done: int, steps: int | None, epoch: int | None) -> None:
        """Prepare for a framework's run of `steps` steps on `model`, of which `done` are taken."""
        if self._model and self._model() not in {*model.modules()}:
            self._reset()
        self._model = weakref.ref(model)
        if not {*map(id, self._parameters)} & {*map(id, model.parameters())}:
            self._parameters = list(model.parameters())
        # The framework's count starts again with each run, and the multipliers' clock goes on.
        total = steps and steps + max(self._taken - done, 0)
        for name, value in (("steps", total), ("steps_per_epoch", epoch)):
            if getattr(self, name) in (None, self._inferred.get(name)):
                vars(self)[name] = self._inferred[name] = value

    def _clock(self) -> StepClock:
        return StepClock(self._taken, self.steps, self.steps_per_epoch, self._like, "Lagrangian")

    def _prepared(self, seen: Seen) -> tuple[DualRule, State]:
        """Return the rule and the state, on the device and in the precision of this batch."""
        like = seen.objective
        if not self._rule or (like.device, like.dtype) != (self._like.device, self._like.dtype):
            assert self._layout
            self._like = like.detach().new_empty(0)
            rule = DualRule(self._solver, self._layout, seen.detached(), self._clock())
            if self._state is not None and _keys(self._state) != _keys(rule.first):
                raise UserError(
                    "The state was saved under other settings of the solver. Use those."
                )
            kept = self._state or rule.first, self._seen
            self._state, self._seen = place(kept, like.device, like.dtype)
            self._rule, self._ahead = rule, None
        assert self._state
        return self._rule, self._state

    def _check(self, terms: Terms, rule: DualRule) -> None:
        """Refuse, or warn of, a call that may not do what the user expects."""
        if not self._checked:
            check_gradients(terms)
            advise(self._solver, terms, rule.first)
        if self._due:
            warnings.warn("The last dual step was dropped: no backward pass came.", stacklevel=4)
        self._checked, self._due = True, False
        if self._trial and not rule.stated and self.multipliers:
            warnings.warn(
                f"{type(self._solver).__name__} states no dual rule, so its value may mislead a "
                "line search. Derive it from DualSolver, and leave step as it is.",
                stacklevel=4,
            )
        unfollowed = len(self._seen) == 1 and running_lbfgs() not in (None, *self._followed)
        if unfollowed and (self.multipliers or self._seen[0].norms):
            raise UserError(
                "The trial points of L-BFGS would count as batches. Call "
                "lagrangian.follow(optimizer) once, in place of lagrangian.step()."
            )


def _plain_mode(like: Tensor) -> ExitStack:
    """Leave autocast, and inference mode, whose tensors autograd would refuse later."""
    modes, device = ExitStack(), like.device.type
    if torch.amp.is_autocast_available(device) and torch.is_autocast_enabled(device):
        modes.enter_context(torch.autocast(device, enabled=False))
    if torch.is_inference_mode_enabled():
        modes.enter_context(torch.inference_mode(False))
        modes.enter_context(torch.no_grad())
    return modes


def _is_distributed() -> bool:
    return distributed.is_available() and distributed.is_initialized()


def _keys(state: Any) -> Any:
    """Return the nested keys, without those of the primal optimiser, which never runs."""
    if not isinstance(state, dict):
        return None
    return {key: _keys(value) for key, value in state.items() if key != "moments"}
