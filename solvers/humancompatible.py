from importlib.util import find_spec
from typing import Any, Literal

import torch
from torch import Tensor, nn

from saddlebench.benchmark.errors import UserError
from saddlebench.benchmark.oracle import Oracle
from saddlebench.benchmark.problem import Problem
from saddlebench.benchmark.settings import setting
from saddlebench.benchmark.solver import InequalitySolver
from saddlebench.solvers.dual import need_constraints
from saddlebench.solvers.imperative import Evaluate, ImperativeSolver
from saddlebench.solvers.optimizers import Optimizer


class HumanCompatible(ImperativeSolver, InequalitySolver):
    """The dual optimisers of humancompatible-train (github.com/humancompatible/train).

    That library does all the arithmetic, with its own defaults.

    >>> from saddlebench.benchmark.library.toy import solve  # least (x - 2)² with x ≤ 1
    >>> solve(HumanCompatible(optimizer="sgd", lr=0.2, options={"lr": 0.5}))
    1.0
    """

    method: Literal["ALM", "iALM", "nuPI", "PBM", "SSG"] = "ALM"
    #: Arguments of that class, such as `{lr: 0.05, penalty: 1}`.
    options: dict[str, Any] = setting({})
    lr: float = setting(1e-3, low=0, search=(1e-4, 1e-1))
    optimizer: Optimizer = "adam"
    weight_decay: float = setting(0.0, low=0)
    #: μ and β of its Moreau envelope. None leaves the envelope out.
    prox: float | None = setting(None, low=0)
    prox_rate: float = setting(0.5, low=0, high=1)

    def check(self, problem: Problem) -> None:
        super().check(problem)
        need_constraints("humancompatible", problem)
        if not find_spec("humancompatible"):
            raise UserError(
                "humancompatible-train is not installed. Run: pip install humancompatible-train"
            )
        try:
            self._dual(torch.zeros(1), problem)
        except (TypeError, ValueError) as error:
            raise UserError(f"Check solver.options: {error}") from None

    def _dual(self, zeros: Tensor, problem: Problem) -> Any:
        from humancompatible.train import dual_optim

        arguments: dict[str, Any] = {"m": len(zeros), "device": zeros.device}
        if self.method == "PBM":
            arguments["epoch_length"] = problem.steps_per_epoch(problem.resolve(self.request))
        elif self.method != "SSG":
            arguments["is_ineq"] = True
        # The library makes its tensors in the default type.
        default = torch.get_default_dtype()
        torch.set_default_dtype(zeros.dtype)
        try:
            return getattr(dual_optim, self.method)(**arguments | self.options)
        finally:
            torch.set_default_dtype(default)

    def setup(self, parameters: list[nn.Parameter], oracle: Oracle) -> Any:
        from humancompatible.train.dual_optim import MoreauEnvelope

        kind: Any = torch.optim.Adam if self.optimizer == "adam" else torch.optim.SGD
        primal = stepper = kind(parameters, lr=self.lr, weight_decay=self.weight_decay)
        if self.prox is not None:
            stepper = MoreauEnvelope(primal, mu=self.prox, beta=self.prox_rate)
        return primal, stepper, self._dual(oracle.zeros(), oracle.problem)

    def update(self, own: Any, evaluate: Evaluate, oracle: Oracle) -> Tensor | None:
        primal, stepper, dual = own
        at = evaluate()
        primal.zero_grad()
        dual.forward_update(at.objective, at.constraints).backward()
        stepper.step()
        return None if self.method == "SSG" else dual.duals
