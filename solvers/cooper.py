from importlib.util import find_spec
from typing import Any, Literal

import torch
from torch import Tensor, nn

from saddlebench.benchmark.errors import UserError
from saddlebench.benchmark.oracle import Oracle
from saddlebench.benchmark.problem import Problem
from saddlebench.benchmark.settings import setting
from saddlebench.solvers.dual import need_constraints
from saddlebench.solvers.imperative import Evaluate, ImperativeSolver
from saddlebench.solvers.optimizers import Optimizer

_UPDATES = {
    "simultaneous": "SimultaneousOptimizer",
    "alternating": "AlternatingDualPrimalOptimizer",
    "primal_first": "AlternatingPrimalDualOptimizer",
    "extrapolation": "ExtrapolationConstrainedOptimizer",
}


class Cooper(ImperativeSolver):
    """The optimisers of Cooper (github.com/cooper-org/cooper), which does all the arithmetic.

    >>> from saddlebench.benchmark.library.toy import solve  # least (x - 2)² with x ≤ 1
    >>> solve(Cooper(optimizer="sgd", lr=0.2, dual_lr=0.5))
    1.0
    """

    updates: Literal["simultaneous", "alternating", "primal_first", "extrapolation"] = (
        "simultaneous"
    )
    lr: float = setting(1e-3, low=0, search=(1e-4, 1e-1))
    optimizer: Optimizer = "adam"
    dual_lr: float = setting(1e-2, low=0, search=(1e-3, 10.0))
    dual_optimizer: Literal["sgd", "adam", "nupi"] = "sgd"
    #: Further arguments of the two optimisers, such as `{momentum: 0.9}` and `{Kp: 10}`.
    options: dict[str, Any] = setting({})
    dual_options: dict[str, Any] = setting({})
    #: The penalty coefficient of the augmented Lagrangian. None takes the plain Lagrangian.
    rho: float | None = setting(None, low=1e-12)
    #: Hand Cooper the true constraint values as its strict violations.
    proxy: bool = False

    def check(self, problem: Problem) -> None:
        super().check(problem)
        need_constraints("cooper", problem)
        if not find_spec("cooper"):
            raise UserError("Cooper is not installed. Run: pip install cooper-optim")
        if self.updates == "extrapolation" and self.dual_optimizer == "nupi":
            raise UserError("Cooper's νPI cannot extrapolate. Set solver.dual_optimizer=sgd.")
        try:
            self._optimizers([torch.zeros(1)], [torch.zeros(1)])
        except (TypeError, ValueError) as error:
            raise UserError(f"Check solver.options and solver.dual_options: {error}") from None

    def _optimizers(self, parameters: Any, multipliers: Any) -> tuple[Any, Any]:
        from cooper import optim

        kinds: dict[str, Any] = {"sgd": torch.optim.SGD, "adam": torch.optim.Adam}
        if self.updates == "extrapolation":
            kinds = {"sgd": optim.ExtraSGD, "adam": optim.ExtraAdam}
        kinds["nupi"] = optim.nuPI
        primal, dual = kinds[self.optimizer], kinds[self.dual_optimizer]
        return (
            primal(parameters, lr=self.lr, **self.options),
            dual(multipliers, lr=self.dual_lr, maximize=True, **self.dual_options),
        )

    def setup(self, parameters: list[nn.Parameter], oracle: Oracle) -> Any:
        import cooper

        zeros, count = oracle.zeros(), len(oracle.problem.equalities)
        parts: dict[Any, slice] = {}

        class Wrapped(cooper.ConstrainedMinimizationProblem):
            def compute_cmp_state(self, evaluate: Evaluate, proxy: bool) -> Any:
                at = evaluate()
                values, strict = at.constraints, (at.true if proxy else at.constraints).detach()
                observed = {
                    c: cooper.ConstraintState(values[part], strict_violation=strict[part])
                    for c, part in parts.items()
                }
                return cooper.CMPState(at.objective, observed)

        problem = Wrapped()
        for kind, part in (("EQUALITY", slice(count)), ("INEQUALITY", slice(count, None))):
            if not len(start := zeros[part].clone()):
                continue
            arguments: dict[str, Any] = {
                "multiplier": cooper.multipliers.DenseMultiplier(init=start, dtype=start.dtype)
            }
            if self.rho is not None:
                rho = cooper.penalty_coefficients.DensePenaltyCoefficient(start + self.rho)
                arguments["formulation_type"] = cooper.formulations.AugmentedLagrangian
                arguments["penalty_coefficient"] = rho
            constraint = cooper.Constraint(cooper.ConstraintType[kind], **arguments)
            setattr(problem, kind.lower(), constraint)
            parts[constraint] = part
        optimizers = self._optimizers(parameters, [m.weight for m in problem.multipliers()])
        return getattr(cooper.optim, _UPDATES[self.updates])(problem, *optimizers)

    def update(self, own: Any, evaluate: Evaluate, oracle: Oracle) -> Tensor:
        own.roll(compute_cmp_state_kwargs={"evaluate": evaluate, "proxy": self.proxy})
        return torch.cat([multiplier.weight for multiplier in own.cmp.multipliers()])
