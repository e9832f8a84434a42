"""A bound on every row's loss, after github.com/juan43ramirez/feasible-learning."""

import math
from functools import partial
from pathlib import Path
from typing import Literal

import torch
from torch import Tensor
from torch.nn.functional import cross_entropy

from saddlebench.benchmark.blocks import Block
from saddlebench.benchmark.network import Buffers, Network, mlp
from saddlebench.benchmark.problem import Batch, Evaluation, Problem, Task
from saddlebench.benchmark.settings import setting
from saddlebench.datasets.images import digits, mnist
from saddlebench.datasets.images.classwise import ClassProblem


class RowLosses(ClassProblem):
    row_constraints = (Block("loss"),)
    lagrangian_gradient = Problem.lagrangian_gradient

    def __init__(self, task: "Feasible", splits: dict[str, Batch]) -> None:
        widths = (splits["train"]["inputs"].shape[1], *task.hidden, len(digits.CLASSES))
        bound = round(math.log(1 / task.probability), 12)
        super().__init__(splits, digits.CLASSES, Network(partial(mlp, widths)), bound, 128)
        self.data["weight_decay"] = torch.tensor(task.weight_decay, dtype=torch.float64)

    def pose(self, x: Tensor, loss: Tensor, means: Tensor, seen: Tensor) -> tuple[Tensor, Tensor]:
        return self.data["weight_decay"] / 2 * x.square().sum(), x[:0]

    def at_constant(self, loss: float, means: list[float]) -> tuple[float, float]:
        return 0.0, max(means)

    def _from_logits(
        self, x: Tensor, logits: Tensor, labels: Tensor, buffers: Buffers
    ) -> Evaluation:
        at = super()._from_logits(x, logits, labels, buffers)
        excess = cross_entropy(logits, labels, reduction="none") - self.data["tolerance"]
        at.by_row, at.true_by_row = {"loss": excess}, {"loss": excess}
        return at


class Feasible(Task):
    """Find a classifier of digits that gives every training image's class enough probability."""

    numeric = ("probability", "weight_decay")

    #: scikit-learn's 8×8 digits, which need no download, or MNIST.
    data: Literal["digits", "mnist"] = "digits"
    #: Each row's cross-entropy is bounded by −ln of this.
    probability: float = setting(0.6, low=1e-6, high=1)
    #: The objective is half of this times the squared norm of the weights. The paper has none.
    weight_decay: float = setting(0.0, low=0)
    hidden: tuple[int, ...] = setting((70, 70), low=1)
    #: The share of the training rows that becomes the `val` split.
    validation: float = setting(0.0, low=0, high=1)

    def build(self, split_seed: int, data_dir: Path) -> Problem:
        if self.data == "mnist":
            return RowLosses(self, mnist.splits(data_dir, split_seed, self.validation))
        return RowLosses(self, digits.splits(split_seed, self.validation))
