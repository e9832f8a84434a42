"""What `fit`, `Stepper` and `Lagrangian` check of the solver that they are given."""

import warnings
from collections.abc import Callable, Mapping
from typing import Any, NoReturn

import torch

from saddlebench.benchmark.blocks import layout_of
from saddlebench.benchmark.errors import UserError
from saddlebench.benchmark.method import Method
from saddlebench.benchmark.metrics.diagnosis import conflict
from saddlebench.benchmark.problem import Problem
from saddlebench.benchmark.settings import idle
from saddlebench.benchmark.solver import Solver, State


class Unserved(Exception):
    """Says what the solver asked for that an ordinary training loop cannot give."""


def refusing(reason: str) -> Callable[..., NoReturn]:
    def refuse(*arguments: Any, **keywords: Any) -> NoReturn:
        raise Unserved(reason)

    return refuse


def check_solver(solver: Solver, **counts: int | None) -> None:
    """Refuse anything but a solver and counts of steps, and warn of settings with no effect."""
    if isinstance(solver, Method) and not isinstance(solver, Solver):
        raise UserError(
            f"{type(solver).__name__} is a method that takes no steps, so it cannot train your "
            "module. Pass a step solver, such as DualAscent()."
        )
    if not isinstance(solver, Solver):
        raise UserError(f"solver must be an instance, such as DualAscent(), not {solver!r}.")
    for name, count in counts.items():
        if count is not None and not (isinstance(count, int) and count > 0):
            raise UserError(f"{name} must be a positive whole number, not {count!r}.")
    for message in idle(solver).values():
        warnings.warn(message, stacklevel=3)


def without_mixture(solver: Solver) -> Solver:
    """Turn off the iterates that a solver keeps for a mixture, which only the benchmark reads."""
    keeps = hasattr(solver, "mixture") and type(solver).candidates is not Solver.candidates
    return solver.substitute({"mixture": 0}) if keeps else solver


def warn_of_cap(
    solver: Solver, multipliers: Mapping[str, Any], cap: str = "max_multiplier"
) -> bool:
    """Warn if a multiplier has reached the solver's field `cap`, and say whether one has."""
    limit = getattr(solver, cap, 0)
    for name, y in multipliers.items() if limit else ():
        if torch.as_tensor(y).abs().max() >= limit * (1 - 1e-6):
            message = (
                f"The multiplier of {name!r} has reached {cap}={limit:g}. While it stays there, "
                f"the constraint is not enforced. Raise {cap}, or scale the objective down."
            )
            warnings.warn(message, RuntimeWarning, stacklevel=3)
            return True
    return False


def warn_of_conflict(solver: Solver, state: State, problem: Problem) -> bool:
    """Warn if the solver finds that constraints conflict, and say whether it does."""
    flags = solver.summary(state).get("conflict")
    if flags is not None and problem.row_constraints:
        flags = layout_of(problem).split(flags)[0]
    if found := conflict(problem.constraints, flags):
        warnings.warn(found, RuntimeWarning, stacklevel=3)
    return bool(found)


def cap_is_due(step: int) -> bool:
    """Say whether to look at the cap after this step, which makes the host wait for a GPU."""
    return step < 100 or step % 100 == 0
