"""Pieces that the solvers share for their multipliers and their Lagrangian."""

from abc import ABC
from collections.abc import Callable
from typing import TypeVar

import torch
from torch import Tensor

from saddlebench.benchmark.blocks import second_batch
from saddlebench.benchmark.errors import UserError
from saddlebench.benchmark.oracle import Oracle
from saddlebench.benchmark.problem import Evaluation, Problem, Request
from saddlebench.benchmark.settings import setting
from saddlebench.benchmark.solver import Report, Solver
from saddlebench.benchmark.support.torch_private import tree_map, tree_map_only

Tree = TypeVar("Tree")
MAX_JACOBIAN = 20_000_000


class Proxy(Solver, ABC):
    """A solver that can react to the true constraint values, such as rates of hard decisions.

    Gradients always come from the differentiable surrogates. See Cotter et al. (arXiv 1809.04198).
    """

    #: Use the true values wherever the update rule has a constraint's value. They are exact on
    #: average but noisier than the surrogates, and which matters more depends on the task.
    proxy: bool = setting(False, search=[False, True], added=True)

    def observed(self, at: Evaluation) -> Tensor:
        """The constraint values that the solver reacts to."""
        return at.true if self.proxy else at.constraints


def report(at: Evaluation, multipliers: Tensor) -> Report:
    """The report of a step whose Lagrangian is f + multipliers · c."""
    return Report(at.objective + (multipliers * at.constraints).sum(), at)


def choose(condition: Tensor, new: Tree, old: Tree) -> Tree:
    """A branch between two states that works in a stack."""
    return tree_map(lambda a, b: torch.where(condition, a, b), new, old)


def clip(multipliers: Tensor, limit: float, oracle: Oracle) -> Tensor:
    """To [0, limit] for inequalities, and to [−limit, limit] for equalities."""
    return oracle.project(multipliers.clamp(-limit, limit))


def linearise(
    oracle: Oracle, x: Tensor, constraints: Request | None
) -> tuple[Evaluation, Callable[[Tensor], Tensor]]:
    """The evaluation at x, and the gradient of f + y·c as a function of y.

    The objective is taken on the solver's batch. The constraints are too, unless they have a
    request of their own.
    """
    if constraints is None:
        return oracle.linearise(x)
    at, gradient = oracle.gradient(lambda at: at.objective, x)
    other, pull = oracle.linearise(x, constraints)
    at.constraints, at.true = other.constraints, other.true
    return at, lambda multipliers: gradient + pull(multipliers, 0.0)


def need_constraints(name: str, problem: Problem) -> None:
    if not (problem.constraints or problem.row_constraints):
        raise UserError(f"{name} needs a constraint, and this problem has none. Use solver=erm.")


def need_one_batch(name: str, problem: Problem) -> None:
    """For a solver that draws several batches in a step."""
    if problem.row_constraints:
        raise second_batch(name)


def need_jacobian(name: str, problem: Problem) -> None:
    count, size = len(problem.constraints), problem.network.size
    if problem.row_constraints:
        raise UserError(
            f"{name} takes a backward pass for each constraint, which is too many for constraints "
            "by row. Use a solver that forms no Jacobian, such as alm."
        )
    if count * max(size, count) > MAX_JACOBIAN:
        raise UserError(
            f"{name} forms a Jacobian, and {count:,} × {size:,} is over its limit of "
            f"{MAX_JACOBIAN:,} entries. Use a solver that forms none, such as alm."
        )


def detached(at: Evaluation) -> Evaluation:
    return Evaluation(**tree_map_only(Tensor, Tensor.detach, vars(at)))
