"""A solver's pull towards a trailing centre, for weights that the user's optimiser moves."""

from collections.abc import Sequence

import torch
from torch import Tensor

from saddlebench.benchmark.errors import UserError
from saddlebench.benchmark.solver import Solver


class Proximal:
    """As `ProximalSolver`: the gradient gains strength · (x − z), and z ← z + rate · (x − z)."""

    def __init__(self, parameters: Sequence[Tensor], strength: float, rate: float) -> None:
        self._parameters, self._strength, self._rate = parameters, strength, rate
        #: By a parameter's position. A frozen one has none.
        self.centres: dict[int, Tensor] = {}
        self._offsets: dict[int, Tensor] = {}

    @classmethod
    def of(cls, solver: Solver, parameters: Sequence[Tensor]) -> "Proximal | None":
        """None if the solver has no such term."""
        fields = solver.values()
        if not (fields.get("prox") and "prox_rate" in fields):
            return None
        if not parameters:
            raise UserError(
                f"{type(solver).__name__} pulls the weights towards a centre. Pass "
                "parameters=model.parameters() to Lagrangian, or set prox=0."
            )
        return cls(parameters, fields["prox"], fields["prox_rate"])

    def added(self, scalar: Tensor) -> Tensor:
        """A scalar of the same value, whose gradient includes the pull."""
        for n, parameter in enumerate(self._parameters):
            if not parameter.requires_grad:
                continue
            x = parameter.to(torch.promote_types(parameter.dtype, torch.float32))
            self.centres[n] = self.centres[n].to(x) if n in self.centres else x.detach().clone()
            # Kept, because the optimiser has moved x by the time that the centre follows.
            self._offsets[n] = x.detach() - self.centres[n]
            term = (self._strength * (x * self._offsets[n]).sum()).to(scalar)
            scalar = scalar + (term - term.detach())
        return scalar

    def step(self) -> None:
        while self._offsets:
            n, offset = self._offsets.popitem()
            self.centres[n] = self.centres[n] + self._rate * offset
