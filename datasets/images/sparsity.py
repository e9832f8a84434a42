"""Controlled sparsity: Gallego-Posada et al. (arXiv 2208.04425)."""

import math
from functools import partial
from itertools import pairwise
from pathlib import Path
from typing import Literal

import torch
from torch import Tensor, nn

from saddlebench.benchmark.network import Buffers, Network, mlp
from saddlebench.benchmark.problem import Batch, Evaluation, Problem, Task
from saddlebench.benchmark.settings import setting
from saddlebench.datasets.images import mnist
from saddlebench.datasets.images.classwise import ClassProblem
from saddlebench.datasets.images.digits import CLASSES

TEMPERATURE, LIMIT = 2 / 3, math.log(100)


class Gated(nn.Module):
    """A linear layer with a hard concrete gate on each input. A batch shares one draw."""

    def __init__(self, linear: nn.Linear) -> None:
        super().__init__()
        self.linear = linear
        self.log_odds = nn.Parameter(0.01 * torch.randn(linear.in_features))
        # The gates start half open, which the factor of 2 makes up for.
        nn.init.kaiming_normal_(linear.weight).data.mul_(2)
        nn.init.normal_(linear.bias, std=0.01)

    def forward(self, inputs: Tensor) -> Tensor:
        noise = torch.rand_like(self.log_odds).logit(1e-6) if self.training else 0
        gates = 1.2 * ((self.log_odds + noise) / TEMPERATURE).sigmoid() - 0.1
        return self.linear(inputs * gates.clamp(0, 1))


def gated_mlp(widths: tuple[int, ...]) -> nn.Module:
    return nn.Sequential(*(Gated(m) if isinstance(m, nn.Linear) else m for m in mlp(widths)))


class SparseProblem(ClassProblem):
    fixed_network = "its constraint is on the gates of its own network, which task.hidden sizes"

    def __init__(self, task: "Sparsity", splits: dict[str, Batch]) -> None:
        widths = (splits["train"]["inputs"].shape[1], *task.hidden, len(CLASSES))
        super().__init__(splits, CLASSES, Network(partial(gated_mlp, widths)), task.density, 128)
        sizes = torch.tensor([a * b for a, b in pairwise(widths)], dtype=torch.float64)
        self.data["shares"] = sizes / sizes.sum()
        self._by_layer = task.bound == "layer"
        layers = tuple(f"density/{layer}" for layer in range(1, len(widths)))
        self.inequalities = layers if self._by_layer else ("density",)

    def densities(self, x: Tensor) -> Tensor:
        """For each layer, the expected share of its gates that are not closed."""
        odds = [t for name, t in self.network.unflatten(x).items() if name.endswith("log_odds")]
        return torch.stack([(t + TEMPERATURE * math.log(11)).sigmoid().mean() for t in odds])

    def pose(self, x: Tensor, loss: Tensor, means: Tensor, seen: Tensor) -> tuple[Tensor, Tensor]:
        bounded = self.densities(x)
        if not self._by_layer:
            bounded = (bounded * self.data["shares"]).sum(0, keepdim=True)
        return loss, bounded - self.data["tolerance"]

    def at_constant(self, loss: float, means: list[float]) -> tuple[float, float]:
        return loss, 0.0

    def _from_logits(
        self, x: Tensor, logits: Tensor, labels: Tensor, buffers: Buffers
    ) -> Evaluation:
        at = super()._from_logits(x, logits, labels, buffers)
        at.extras["density"] = (self.densities(x) * self.data["shares"]).sum()
        return at

    def confine(self, x: Tensor) -> Tensor:
        parts = self.network.unflatten(x).items()
        return torch.cat(
            [t.clamp(-LIMIT, LIMIT) if n.endswith("log_odds") else t.flatten() for n, t in parts]
        )


class Sparsity(Task):
    """Classify MNIST with a gated ReLU network, under a bound on its share of active weights."""

    based_on = "sparsity"
    numeric = ("density",)

    #: The bound on the expected share of weights that are active.
    density: float = setting(0.5, low=0, high=1)
    #: Whether the bound is on the whole model or on each layer.
    bound: Literal["model", "layer"] = "model"
    hidden: tuple[int, ...] = setting((300, 100), low=1)
    #: Pixels are averaged over squares of this side.
    pool: Literal[1, 2, 4] = 1
    #: How many of the training file's images are used, from its start.
    images: int = setting(60_000, low=100, high=60_000)
    #: The share of those that becomes the `val` split.
    validation: float = setting(0.0, low=0, high=1)

    def build(self, split_seed: int, data_dir: Path) -> Problem:
        splits = mnist.splits(data_dir, split_seed, self.validation, self.pool, self.images)
        return SparseProblem(self, splits)
