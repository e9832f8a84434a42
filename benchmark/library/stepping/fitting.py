"""`fit`: train a user's module with any solver, in saddlebench's training loop."""

import warnings
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

import torch
from torch import nn
from torch.utils.data import DataLoader

from saddlebench.benchmark.blocks import worst_violation
from saddlebench.benchmark.engine.loop import train
from saddlebench.benchmark.engine.run import Plan, Run
from saddlebench.benchmark.errors import UserError
from saddlebench.benchmark.library.batch_terms import Function
from saddlebench.benchmark.library.solver_checks import check_solver, warn_of_cap
from saddlebench.benchmark.library.stepping.nan_watch import WatchedProblem
from saddlebench.benchmark.library.term_shapes import by_name
from saddlebench.benchmark.metrics.diagnosis import conflict
from saddlebench.benchmark.record import Outcome
from saddlebench.benchmark.solver import Solver


@dataclass(frozen=True)
class Fitted:
    """How a call of `fit` ended. The trained weights are in the model."""

    outcome: Outcome
    reason: str
    steps: int
    #: The mean objective, and each constraint's mean true value, over the training loader. A
    #: constraint by row has a tensor over the rows, here and among the multipliers.
    objective: float
    constraints: dict[str, Any]
    multipliers: dict[str, Any]
    #: Lists with an entry per evaluation: `step`, `train/objective`, `train/max_violation`, ...
    curves: dict[str, list]


def fit(
    model: nn.Module,
    function: Function,
    loader: DataLoader,
    solver: Solver,
    *,
    epochs: int | None = None,
    steps: int | None = None,
    seconds: float | None = None,
    validation: DataLoader | None = None,
    feasibility: float = 0.01,
    evaluations: int = 10,
    seed: int = 0,
) -> Fitted:
    """Train `model` in place, where `function(model, batch)` returns a batch's `Terms`.

    The first budget to run out ends the training. The model gets the last iterate, or with a
    `validation` loader the one that `select=validation` chooses. If training diverges, `fit` warns
    and leaves the model as it was. `seed` seeds the solver's own draws, and not the loader's.

    >>> from saddlebench.benchmark import Terms
    >>> from saddlebench.solvers import Alm
    >>> def terms(model, batch):
    ...     output = model(batch).mean()
    ...     return Terms((output - 2) ** 2, inequalities={"cap": output - 1})
    >>> solver = Alm(optimizer="sgd", lr=0.1, dual_lr=0.5)
    >>> fitted = fit(nn.Linear(1, 1), terms, [torch.ones(4, 1)], solver, steps=100)
    >>> fitted.outcome, round(fitted.multipliers["cap"], 2)
    ('finished', 2.0)
    """
    check_solver(solver)
    loaders = {"train": loader} | ({} if validation is None else {"val": validation})
    if any(isinstance(one, Iterator) for one in loaders.values()):
        raise UserError(
            "An iterator can be read only once. Pass a DataLoader or a list of batches."
        )
    first = {split: next(iter(one), None) for split, one in loaders.items()}
    if any(batch is None for batch in first.values()):
        raise UserError("A loader gives no batches. Check its data set, and drop_last.")
    if not (epochs or steps or seconds):
        raise UserError("The run has no budget. Pass epochs, steps or seconds.")
    problem = WatchedProblem(model, function, loaders, first["train"])
    if not problem.epoch:
        if epochs:
            raise UserError("This loader has no length to count epochs by. Pass steps.")
        # The solver may count epochs. The loader is finite, since each evaluation reads all of it.
        with torch.random.fork_rng([]):
            problem.epoch = sum(1 for _ in loader)
    problem.admit(solver)
    plan = Plan(
        epochs=epochs,
        steps=steps,
        seconds=seconds,
        evaluations=evaluations,
        select="last" if validation is None else "validation",
        feasibility=feasibility,
        precision="float64" if problem.dtype == torch.float64 else "float32",
    )
    (result,) = train([Run(problem, solver, plan, batch_seed=seed)], problem.device, False)
    nan, reason = problem.explain_nan(), result.reason
    if result.outcome == "diverged":
        reason = nan or reason
        warnings.warn(f"The model is unchanged: {reason}.", RuntimeWarning, stacklevel=2)
    else:
        if nan:
            warnings.warn(f"The evaluations are unreliable: {nan}.", RuntimeWarning, stacklevel=2)
        problem.network.write(result.x, result.buffers)
    at = result.evaluation("train")
    constraints = by_name(at.true, problem, problem.in_row_order(at))
    multipliers = by_name(result.multipliers, problem, result.row_multipliers)
    if worst_violation(problem, at.true, at.true_by_row) > feasibility:
        for cap in ("max_multiplier", "max_steepness"):
            warn_of_cap(solver, multipliers, cap)
        if found := conflict(problem.constraints, result.summary.get("conflict")):
            warnings.warn(found, RuntimeWarning, stacklevel=2)
    return Fitted(
        result.outcome, reason, result.steps, float(at.objective),
        constraints, multipliers, result.curves,
    )  # fmt: skip
