import copy
from functools import partial
from importlib.util import find_spec
from typing import Literal

import torch
from torch import Tensor, nn

from saddlebench.benchmark.errors import UserError
from saddlebench.benchmark.network import Network
from saddlebench.benchmark.oracle import Oracle
from saddlebench.benchmark.problem import Batch, Problem, place
from saddlebench.benchmark.rows import RowProblem
from saddlebench.benchmark.settings import setting
from saddlebench.benchmark.solver import Report, Solver, State
from saddlebench.benchmark.streams import Stream

#: The logit that stands for a positive decision.
SURE = 10.0
_NEEDS = "reduction needs a binary classifier that is ranked by its accuracy, on unweighted rows"


class Reduction(Solver):
    """fairlearn's ExponentiatedGradient, on the task's own splits, constraints and bounds.

    It fits a cost-sensitive classifier again and again, and returns a random mixture of them. The
    model is its own, so the run stores one decision for each row, and no network. Those decisions
    are drawn so that each group's rate is the mixture's expected one, to within one row.

    Agarwal et al., "A Reductions Approach to Fair Classification" (arXiv 1803.02453).

    >>> from saddlebench.benchmark.checks.known import Projection
    >>> Reduction(model="trees").adapt(Projection())
    Traceback (most recent call last):
    saddlebench.benchmark.errors.UserError: reduction needs a binary classifier...
    """

    stacks = False
    takes_defaults = False
    reference = True

    #: scikit-learn's logistic regression, or its histogram gradient boosting.
    model: Literal["logistic", "trees"] = "logistic"
    #: The multipliers may sum to 1/eps.
    eps: float = setting(0.01, low=1e-6, high=1)
    rounds: int = setting(50, low=1, high=10_000)

    def adapt(self, problem: Problem) -> Problem:
        """The problem with a table of decisions as its network, and row numbers as its inputs."""
        if "features" in problem.held_out:
            return problem
        if not (
            isinstance(problem, RowProblem)
            and problem.headline == "accuracy"
            and {"scores", "labels"} <= problem.offers
            and "inputs" in problem.split("train")
            and "weights" not in problem.offers
            and not problem.row_constraints
        ):
            raise UserError(f"{_NEEDS}. Use it on a task such as compas.")
        inputs = {split: problem.split(split)["inputs"] for split in problem.splits}
        sizes = [len(rows) for rows in inputs.values()]
        numbers = zip(inputs, torch.arange(sum(sizes)).split(sizes), strict=True)
        tables = {split: problem.split(split) | {"inputs": rows} for split, rows in numbers}
        view = copy.copy(problem)
        view.data = problem.data | {"train": tables.pop("train")}
        view.held_out = problem.held_out | {"splits": tables, "features": inputs}
        view.offers = problem.offers
        view.network = Network(partial(nn.Embedding, sum(sizes), 1))
        return view

    def check(self, problem: Problem) -> None:
        if not find_spec("fairlearn"):
            raise UserError("solver=reduction needs fairlearn. Install saddlebench[fairlearn].")
        view = self.adapt(problem).moved(lambda t: place(t, torch.device("cpu"), torch.float64))
        first, second = Stream(0).uniform(0, 2, view.network.size) - 0.5
        logits = first, second, 2 * first.maximum(second), first.minimum(second)
        a, b, either, both = (view.measure(x, {}, "train").true for x in logits)
        if not torch.allclose(a + b, either + both, rtol=0, atol=1e-9):
            raise UserError(
                "reduction needs constraints that are linear in the decisions, as gaps in rates "
                "are. Gaps in the loss and ratios are not. Use a solver such as auto."
            )

    def init(self, x: Tensor, oracle: Oracle) -> State:
        if "features" not in oracle.problem.held_out:
            raise UserError("reduction trains no network. Run it with `saddlebench run`.")
        return {"x": x, "multipliers": oracle.zeros(), "classifiers": x.new_zeros(())}

    def step(self, state: State, oracle: Oracle) -> tuple[State, Report]:
        from saddlebench.solvers.reduction_game import play

        x, offset = state["x"], float(oracle.uniform(1))
        problem = oracle.problem.moved(lambda t: place(t, torch.device("cpu"), torch.float64))
        chances, multipliers, used = play(problem, self.model, self.eps, self.rounds, offset)
        decisions = [_drawn(chances[s], problem.split(s), offset) for s in problem.splits]
        x = (SURE * (2 * torch.cat(decisions) - 1)).to(x)
        at = oracle.problem.measure(x, {}, "train")
        new = {"x": x, "multipliers": multipliers.to(x), "classifiers": x.new_tensor(used)}
        return new, Report(at.objective, at, converged=x.new_ones((), dtype=torch.bool))

    def summary(self, state: State) -> dict[str, Tensor]:
        return {"classifiers": state["classifiers"]}


def _drawn(chances: Tensor, rows: Batch, offset: float) -> Tensor:
    """Systematic sampling, group by group. Each row is still positive with its own chance."""
    order = (rows.get("groups", 0) * 2 + chances).argsort(stable=True)
    counts = (torch.cat([chances.new_zeros(1), chances[order].cumsum(0)]) + offset % 1).floor()
    return torch.zeros_like(chances).index_copy(0, order, counts.diff().clamp(0, 1))
