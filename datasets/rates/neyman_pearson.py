"""Neyman-Pearson classification: one kind of error is bounded, and the other is minimised."""

from pathlib import Path

from torch import Tensor

from saddlebench.benchmark.bounds import Bound, decisions
from saddlebench.benchmark.problem import Batch, Problem
from saddlebench.benchmark.settings import setting
from saddlebench.datasets.rates import adult
from saddlebench.datasets.rates.problem import RateProblem, RateTask, mistakes


class NeymanPearsonProblem(RateProblem):
    inequalities = ("false_positive_rate",)
    headline = "false_negative_rate"

    def pose(self, logits: Tensor, batch: Batch) -> tuple[Tensor, Tensor, Tensor]:
        labels = batch["labels"]
        return mistakes(logits, labels, labels)[0], *mistakes(logits, labels, 1 - labels)

    def bounds(self, rows: Batch) -> list[Bound]:
        counted, limit = -rows["labels"].long(), self.describe()["bound"]
        return [Bound("false positive rate", decisions, counted, ("negatives",), "at_most", limit)]


class NeymanPearson(RateTask):
    """Miss the fewest high incomes, subject to a bound on the false-positive rate."""

    based_on = "neyman_pearson"

    tolerance: float = setting(0.05, low=0, high=1)

    def build(self, split_seed: int, data_dir: Path) -> Problem:
        tables = adult.with_validation(adult.official(data_dir), self.val_share, split_seed)
        return NeymanPearsonProblem(self, tables)
