"""One step of one run, as a pure function of everything that the run carries."""

from collections.abc import Callable
from typing import Any

import torch
from torch import Tensor

from saddlebench.benchmark.engine.run import Plan, Run
from saddlebench.benchmark.oracle import Clock, Noise, Oracle
from saddlebench.benchmark.problem import Batch, Problem, Request, place
from saddlebench.benchmark.solver import Solver
from saddlebench.benchmark.support.torch_private import tree_map

#: All that a run carries from step to step: the `solver`'s state, the model's `buffers`, the
#: `sampler`'s state, and `watch`, in which the loop follows the run's progress and status.
Carry = dict[str, Any]
Draws = Callable[[Request | Noise], Batch]

RUNNING, CONVERGED, DIVERGED = 0, 1, 2
WINDOW = 100


def start(run: Run, draws: Draws, device: torch.device, dtype: torch.dtype) -> Carry:
    """The carry before the first step."""
    x, buffers = place(run.problem.network.init(run.init_seed), device, dtype)
    sampler = place(run.problem.init_sampler(), device, dtype)
    oracle = Oracle(run.problem, run.solver, draws, Clock(*x.new_zeros(4)), buffers, sampler)
    watch = {name: x.new_zeros(()) for name in ("objective", "violation")}
    watch |= {name: x.new_zeros((), dtype=torch.int32) for name in ("status", "steps")}
    if run.plan.plateau is not None:
        watch |= {name: x.new_zeros(WINDOW) for name in ("values", "means")}
    state = run.solver.init(x, oracle)
    return {"solver": state, "buffers": buffers, "sampler": sampler, "watch": watch}


def numbers(solver: Solver) -> dict[str, float]:
    """The fields that become tensors inside a step."""
    values = solver.values().items()
    return {name: value for name, value in values if solver.stacks and type(value) is float}


def transition(
    problem: Problem,
    solver: Solver,
    plan: Plan,
    carry: Carry,
    draws: Draws,
    clock: Tensor,
) -> tuple[Carry, int]:
    """The next carry, and the number of rows that were differentiated for it."""
    now = Clock(*clock.unbind())
    oracle = Oracle(
        problem, solver, draws, now, carry["buffers"], carry["sampler"], plan.charge == "backward"
    )
    state, report = solver.step(carry["solver"], oracle)
    at, watch = report.evaluation, carry["watch"]
    lagrangian, running = report.lagrangian.detach(), watch["status"] == RUNNING

    true = at.true.detach()
    paired = len(true) != len(problem.constraints)
    seen = {
        "objective": at.objective.detach(),
        "violation": true.amax().clamp(min=0) if paired else problem.worst(true),
    }
    converged = report.converged
    if plan.plateau is not None:
        seen["values"] = torch.cat([watch["values"][1:], lagrangian[None]])
        mean = seen["values"].sum() / (now.step + 1).clamp(max=WINDOW)
        means = seen["means"] = torch.cat([watch["means"][1:], mean[None]])
        flat = (now.step + 1 >= WINDOW) & (means.amax() - means.amin() < plan.plateau)
        converged = flat if converged is None else converged | flat

    status = watch["status"]
    if converged is not None:
        status = status.masked_fill(running & converged, CONVERGED)
    finite = (lagrangian + seen["objective"]).abs() < torch.inf
    seen["status"] = status.masked_fill(running & ~finite, DIVERGED)
    seen["steps"] = watch["steps"] + running

    new = {
        "solver": state,
        "buffers": {name: at.buffers.get(name, b).detach() for name, b in carry["buffers"].items()},
        "sampler": problem.advance(carry["sampler"], now.step, at),
        "watch": seen,
    }
    if not solver.stacks:
        return new, oracle.rows
    new = _in_order(new, carry)
    # A run that has converged keeps its state while the others go on. One that diverged needs no
    # such freezing, which would cost a pass over the state at every step.
    if converged is not None:
        new = tree_map(lambda a, b: torch.where(running, a, b), new, carry)
    return new, oracle.rows


def _in_order(new: Any, old: Any) -> Any:
    """The new tree with the old one's order of keys, so that both flatten alike."""
    if not isinstance(old, dict):
        return new
    if new.keys() != old.keys():
        raise TypeError(f"A step was given the keys {sorted(old)}, but returned {sorted(new)}.")
    return {key: _in_order(new[key], value) for key, value in old.items()}
