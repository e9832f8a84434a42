"""The parametric programmes of DC3: Donti, Rolnick and Kolter (arXiv 2104.12225)."""

import json
from functools import lru_cache, partial
from importlib import resources
from pathlib import Path
from typing import Literal

import numpy as np
import torch
from torch import Tensor, nn

from saddlebench.benchmark.blocks import Block
from saddlebench.benchmark.network import Buffers, Network, mlp
from saddlebench.benchmark.problem import Batch, Evaluation, Problem, Task
from saddlebench.benchmark.rows import RowProblem
from saddlebench.benchmark.settings import setting

#: The rows at which the train, val and test splits end, by the number of variables.
ENDS = {100: (8334, 9167, 10_000), 20: (1000, 1250, 1500)}
OPTIMA = "optima.json"


@lru_cache(maxsize=2)
def programme(variables: int) -> tuple[Batch, dict[str, Tensor]]:
    """The programme's matrices, and each split's parameters, drawn as the authors draw them."""
    draw, half, ends = np.random.RandomState(17), variables // 2, ENDS[variables]
    q, p = draw.random_sample(variables), draw.random_sample(variables)
    a, inputs = draw.normal(size=(half, variables)), draw.uniform(-1, 1, (ends[-1], half))
    g = draw.normal(size=(half, variables))
    # With this h, A⁺x is feasible. Rounding keeps a run's id the same on every machine.
    h = np.abs(g @ np.linalg.pinv(a)).sum(1).round(8)
    matrices = {name: torch.from_numpy(m) for name, m in zip("qpagh", (q, p, a, g, h), strict=True)}
    parts = torch.from_numpy(inputs).tensor_split(ends[:2])
    return matrices, dict(zip(("train", "val", "test"), parts, strict=True))


class Solution(nn.Module):
    """With `skip`, the layers add to a linear map of the inputs."""

    def __init__(self, widths: tuple[int, ...], norm: bool, dropout: float, skip: bool) -> None:
        super().__init__()
        linears = [layer for layer in mlp(widths) if isinstance(layer, nn.Linear)]
        self.layers = nn.Sequential()
        for linear in linears:
            if not skip:
                nn.init.kaiming_normal_(linear.weight)
            self.layers.append(linear)
            if linear is not linears[-1]:
                self.layers.extend([nn.BatchNorm1d(linear.out_features)] if norm else [])
                self.layers.extend([nn.ReLU(), nn.Dropout(dropout)] if dropout else [nn.ReLU()])
        self.skip = nn.Linear(widths[0], widths[-1], bias=False) if skip else None

    def forward(self, inputs: Tensor) -> Tensor:
        return self.layers(inputs) + self.skip(inputs) if self.skip else self.layers(inputs)


class Programmes(RowProblem):
    headline = "optimality_gap"

    def __init__(self, task: "Qp") -> None:
        matrices, inputs = programme(task.variables)
        optima = json.loads((resources.files(__package__) / OPTIMA).read_bytes())
        tables = {split: {"inputs": rows} for split, rows in inputs.items()}
        known = optima["convex" if task.convex else "nonconvex"][str(task.variables)]
        for split, value in known.items():
            tables[split]["optimum"] = torch.tensor(value, dtype=torch.float64)
        super().__init__(tables, batch_size=task.batch_size)
        half, self._convex = task.variables // 2, task.convex
        self.data |= matrices
        self.data["loss_penalty"] = torch.tensor(task.loss_penalty, dtype=torch.float64)
        self.row_constraints = Block("equality", half, equality=True), Block("inequality", half)
        widths = (half, *task.hidden, task.variables)
        self.network = Network(partial(Solution, widths, task.batch_norm, task.dropout, task.skip))

    def evaluate(self, x: Tensor, batch: Batch, buffers: Buffers, training: bool) -> Evaluation:
        y, buffers = self.network(x, batch["inputs"], buffers, training)
        q, p, a, g, h = (self.data[name] for name in "qpagh")
        objective = (q * y * y / 2 + p * (y if self._convex else y.sin())).sum(1).mean()
        by_row = {"equality": y @ a.T - batch["inputs"], "inequality": y @ g.T - h}
        distance = by_row["equality"].norm(dim=1) + by_row["inequality"].relu().norm(dim=1)
        return Evaluation(
            objective,
            x[:0],
            loss=objective + self.data["loss_penalty"] * distance.mean(),
            # Only the held-out splits have been solved.
            extras={"optimum": batch.get("optimum", x.new_full((), torch.nan))},
            buffers=buffers,
            by_row=by_row,
        )


class Qp(Task):
    """Map each x to the y that minimises ½yᵀQy + pᵀy subject to Ay = x and Gy ≤ h.

    The programme and its splits are fixed, so `split_seed` has no effect.
    """

    numeric = ("loss_penalty",)

    #: False puts sin(y) in the linear term.
    convex: bool = True
    #: The size of y. There are half as many equalities and inequalities. The paper has 100.
    variables: Literal[20, 100] = 100
    hidden: tuple[int, ...] = setting((200, 200), low=1)
    batch_norm: bool = True
    dropout: float = setting(0.2, low=0, high=0.99)
    #: Adds a linear map from x to y, and starts the layers with PyTorch's smaller weights.
    skip: bool = False
    batch_size: int = setting(200, low=0)
    #: The weight of each row's two violation norms in the loss that `erm` minimises.
    loss_penalty: float = setting(0.0, low=0)

    def build(self, split_seed: int, data_dir: Path) -> Problem:
        return Programmes(self)
