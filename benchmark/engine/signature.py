"""Which runs can train together as one stack."""

from collections.abc import Hashable

from saddlebench.benchmark.engine.run import Run
from saddlebench.benchmark.engine.step import numbers
from saddlebench.benchmark.support.torch_private import tree_leaves


def stacks(run: Run) -> bool:
    return run.solver.stacks and run.problem.stacks and not run.plan.seconds


def signature(run: Run) -> Hashable:
    """Runs with equal signatures take the same operations on tensors of the same shapes."""
    problem, solver = run.problem, run.solver
    request = problem.resolve(solver.request)
    return (
        id(problem) if run.family is None else run.family,
        problem.equalities,
        problem.inequalities,
        tuple(problem.row_constraints),
        tuple(problem.network.shapes.items()),
        tuple(t.shape for t in tree_leaves(problem.data)),
        problem.steps_per_epoch(request),
        type(solver),
        repr(solver.values() | dict.fromkeys(numbers(solver), float)),
        run.plan,
        run.resume["step"] if run.resume else 0,
    )
