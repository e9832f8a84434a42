"""A solver inside a user's own training loop."""

from functools import partial
from typing import Any, cast

import torch
from torch import Tensor, nn
from torch.utils.data import DataLoader

from saddlebench.benchmark.blocks import flattened
from saddlebench.benchmark.engine.budget import StepClock
from saddlebench.benchmark.engine.feed import Feed
from saddlebench.benchmark.engine.run import Plan, Run
from saddlebench.benchmark.engine.step import start
from saddlebench.benchmark.engine.window import Window
from saddlebench.benchmark.errors import UserError
from saddlebench.benchmark.library import windows
from saddlebench.benchmark.library.batch_terms import Function
from saddlebench.benchmark.library.solver_checks import (
    cap_is_due,
    check_solver,
    warn_of_cap,
    warn_of_conflict,
    without_mixture,
)
from saddlebench.benchmark.library.stepping.module_problem import ModuleProblem
from saddlebench.benchmark.library.term_shapes import by_name
from saddlebench.benchmark.oracle import Clock, Oracle, from_pairs, initial_state
from saddlebench.benchmark.problem import Evaluation
from saddlebench.benchmark.solver import InequalitySolver, Solver, State
from saddlebench.benchmark.support.torch_private import tree_map_only

STATE_FORMAT = 1


class Stepper:
    """A solver for your own loop. `step(batch)` replaces `zero_grad`, `backward` and `step`.

    A solver that reads the clock asks for `steps` or `steps_per_epoch`. The `loader` tells the
    latter, and a solver that draws further batches needs it. After the first step the solver has
    its own copy of the weights, and it overwrites any other change to the model's.

    >>> from saddlebench.benchmark import Terms
    >>> from saddlebench.solvers import Alm
    >>> def terms(model, batch):
    ...     output = model(batch).mean()
    ...     return Terms((output - 2) ** 2, inequalities={"cap": output - 1})
    >>> stepper = Stepper(nn.Linear(1, 1), terms, Alm(optimizer="sgd", lr=0.1, dual_lr=0.5))
    >>> for batch in [torch.ones(4, 1)] * 100:
    ...     seen = stepper.step(batch)
    >>> round(stepper.multipliers["cap"], 2)
    2.0
    """

    def __init__(
        self,
        model: nn.Module,
        function: Function,
        solver: Solver,
        *,
        steps: int | None = None,
        steps_per_epoch: int | None = None,
        loader: DataLoader | None = None,
        seed: int = 0,
    ) -> None:
        check_solver(solver, steps_per_epoch=steps_per_epoch)
        self._model, self._function, self._solver = model, function, without_mixture(solver)
        self._loaders = {} if loader is None else {"train": loader}
        self._steps, self._steps_per_epoch, self._seed = steps, steps_per_epoch, seed
        self._plan = Plan(steps=steps or 1)  # which checks `steps`, and has no say in the clock
        self._problem: ModuleProblem | None = None
        self._state: State | None = None
        self._window: Window | None = None
        self._taken, self._capped = 0, False

    def _begin(self, batch: Any) -> ModuleProblem:
        problem = ModuleProblem(self._model, self._function, self._loaders, batch)
        problem.admit(self._solver)
        self._run = run = Run(problem, self._solver, self._plan, batch_seed=self._seed)
        self._feed = Feed([run], problem.device, problem.dtype)
        if self._loaders and not self._steps_per_epoch:
            self._steps_per_epoch = problem.steps_per_epoch(problem.resolve(self._solver.request))
        self._state = tree_map_only(Tensor, lambda t: t.to(problem.device), self._state)
        self._window = None
        return problem

    def _open_window(self, problem: ModuleProblem, x: Tensor, oracle: Oracle) -> Window:
        """With constraints by row, the state covers all rows, and a step sees its batch's."""
        assert oracle.problem.row_layout
        draws = partial(self._feed, step=0)
        whole = start(self._run, draws, problem.device, problem.dtype)["solver"]
        paired, part = (
            isinstance(self._solver, InequalitySolver),
            initial_state(self._solver, x, oracle),
        )
        window = Window(oracle.problem.row_layout, paired, whole, part)
        self._state = windows.owned(window, self._state or whole)
        return window

    def _advance(
        self, problem: ModuleProblem, x: Tensor, oracle: Oracle, index: Tensor | None
    ) -> Evaluation:
        if index is None:
            state = initial_state(self._solver, x, oracle) if self._state is None else self._state
            self._state, report = self._solver.step(state, oracle)
            return report.evaluation
        window = self._window = self._window or self._open_window(problem, x, oracle)
        whole = cast(State, self._state)
        part, report = self._solver.step(windows.observed(window, whole, index), oracle)
        self._state = windows.merged(window, whole, part, index)
        return report.evaluation

    def step(self, batch: Any) -> dict[str, Tensor]:
        """Update the model, and return the batch's `objective` and worst `violation` before it."""
        problem = self._problem = self._problem or self._begin(batch)
        problem.given = problem.placed(batch)
        x, buffers = problem.network.init(0)
        clock = StepClock(self._taken, self._steps, self._steps_per_epoch, x, "Stepper")
        index = problem.observed_rows({}) if problem.row_constraints else None
        view, draws = (
            flattened(problem, self._solver.request),
            partial(self._feed, step=self._taken),
        )
        oracle = Oracle(view, self._solver, draws, cast(Clock, clock), buffers, {})
        at = self._advance(problem, x, oracle, index)
        self._taken += 1
        problem.network.write(self._solver.solution(cast(State, self._state)), at.buffers)
        if not self._capped and cap_is_due(self._taken):
            self._capped = warn_of_cap(self._solver, self.multipliers) or warn_of_conflict(
                self._solver, cast(State, self._state), problem
            )
        violations = torch.cat([oracle.project(at.true).abs(), x.new_zeros(1)])
        return {"objective": at.objective.detach(), "violation": violations.amax().detach()}

    @property
    def multipliers(self) -> dict[str, Any]:
        """The multipliers by name. A constraint by row has a tensor over all the rows."""
        if self._problem is None or self._state is None:
            return {}
        y = self._solver.multipliers(self._state)
        return by_name(None if y is None else from_pairs(y, self._problem), self._problem)

    def state_dict(self) -> dict[str, Any]:
        """Return the solver's state, to save beside the model's `state_dict()`."""
        state = self._state
        if self._window and state:
            state = windows.owned(self._window, state)
        return {"format": STATE_FORMAT, "steps": self._taken, "state": state}

    def load_state_dict(self, saved: dict[str, Any]) -> None:
        if saved.get("format") != STATE_FORMAT:
            raise UserError("This is not the state of a Stepper of this version of saddlebench.")
        self._taken, self._problem = saved["steps"], None
        self._state = saved["state"] and self._solver.migrated(saved["state"])
