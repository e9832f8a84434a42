"""Ordinary PyTorch code as a solver."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, ClassVar

import torch
from torch import Tensor, nn

from saddlebench.benchmark.blocks import opaque_state
from saddlebench.benchmark.errors import UserError
from saddlebench.benchmark.oracle import Oracle
from saddlebench.benchmark.problem import Evaluation, Problem, Request
from saddlebench.benchmark.solver import Report, Solver, State
from saddlebench.solvers.dual import detached, report

#: `evaluate()` or `evaluate(request)`: this step's values at the parameters as they now stand.
Evaluate = Callable[..., Evaluation]


@dataclass
class _Objects:
    """Opaque to the loop, which would otherwise copy tensors that an optimiser holds."""

    parameters: list[nn.Parameter]
    own: Any

    def flat(self) -> Tensor:
        return torch.cat([p.reshape(-1) for p in self.parameters])


class ImperativeSolver(Solver, ABC):
    """A solver that calls `backward` and `optimizer.step()`, and branches as it likes.

    It runs one seed at a time, on the batches and the budget that any other solver gets. Each call
    of `evaluate` counts its rows. An interrupted run starts again from the beginning.

    >>> from saddlebench.benchmark.library.toy import solve  # least (x - 2)² with x ≤ 1
    >>> class FixedMultiplier(ImperativeSolver):
    ...     def setup(self, parameters, oracle):
    ...         return torch.optim.SGD(parameters, lr=0.2)
    ...
    ...     def update(self, optimizer, evaluate, oracle):
    ...         at = evaluate()
    ...         optimizer.zero_grad()
    ...         (at.objective + 2 * at.constraints.sum()).backward()
    ...         optimizer.step()
    >>> solve(FixedMultiplier())
    1.0
    """

    stacks: ClassVar[bool] = False

    @abstractmethod
    def setup(self, parameters: list[nn.Parameter], oracle: Oracle) -> Any:
        """What one run keeps, such as its optimisers. The parameters have the model's shapes."""

    @abstractmethod
    def update(self, own: Any, evaluate: Evaluate, oracle: Oracle) -> Tensor | None:
        """Take one step, given what `setup` returned. Return the multipliers, if there are any."""

    def check(self, problem: Problem) -> None:
        if problem.row_constraints:
            raise opaque_state("An imperative solver")

    def init(self, x: Tensor, oracle: Oracle) -> State:
        parameters = [nn.Parameter(p.clone()) for p in oracle.problem.network.unflatten(x).values()]
        return {"x": x, "objects": _Objects(parameters, self.setup(parameters, oracle))}

    def step(self, state: State, oracle: Oracle) -> tuple[State, Report]:
        objects: _Objects = state["objects"]
        seen: list[Evaluation] = []

        def evaluate(request: Request | None = None) -> Evaluation:
            with torch.enable_grad():
                at = oracle.attached(objects.flat(), request)
            if not seen:
                seen.append(detached(at))
            return at

        with torch.enable_grad():
            y = self.update(objects.own, evaluate, oracle)
        if not seen:
            raise UserError(f"{type(self).__name__}.update must call evaluate() at least once.")
        x = objects.flat().detach()
        if (confined := oracle.problem.confine(x)) is not x:
            nn.utils.vector_to_parameters(confined.clone(), objects.parameters)
        new = {"x": confined, "objects": objects}
        if y is None:
            return new, Report(seen[0].objective, seen[0])
        if not isinstance(y, Tensor) or y.shape != (len(oracle.names),):
            raise UserError(
                f"{type(self).__name__}.update must return None, or a vector with a multiplier for "
                f"each of the {len(oracle.names)} constraints."
            )
        y = y.detach().clone()
        return new | {"multipliers": y}, report(seen[0], y)
