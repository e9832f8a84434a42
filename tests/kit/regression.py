"""A small problem for the tests of the loop."""

from functools import partial

import torch

from saddlebench.benchmark.engine.callback import Callback
from saddlebench.benchmark.engine.run import Plan, Run
from saddlebench.benchmark.network import Network, mlp
from saddlebench.benchmark.problem import Evaluation
from saddlebench.benchmark.rows import RowProblem, group_means, membership
from saddlebench.solvers.dual_ascent import DualAscent


class Regression(RowProblem):
    """Least squares, with each group's mean prediction pinned to a level."""

    equalities = ("mean/a", "mean/b")

    def __init__(self, seed=0, levels=(0.0, 0.0), widths=(3, 4, 1), batch_size=8, together=False):
        generator = torch.Generator().manual_seed(seed)
        tables = {}
        for split, size in (("train", 40), ("val", 20)):
            inputs = torch.randn(size, 3, generator=generator)
            groups = (torch.arange(size) % 4 == 0).long()
            tables[split] = {"inputs": inputs, "targets": inputs.sum(1) + groups, "groups": groups}
        super().__init__(tables, ("a", "b"), batch_size)
        self.network = Network(partial(mlp, widths, torch.nn.Tanh))
        self.data["levels"], self.together = torch.tensor(levels), together

    def evaluate(self, x, batch, buffers, training):
        outputs = self.network(x, batch["inputs"], buffers, training)[0][:, 0]
        means, _ = group_means(outputs, membership(batch["groups"], 2, x.dtype))
        means = outputs.mean() if self.together else means
        return Evaluation((outputs - batch["targets"]).square().mean(), means - self.data["levels"])


def plan(**fields):
    return Plan(precision="float64", **fields)


def sweep(plan):
    """Runs that differ in split, bound, seeds and step size."""
    return [
        Run(Regression(k, (0.1 * k, 0)), DualAscent(lr=0.01 * (k + 1)), plan, k, k + 5, family=0)
        for k in range(3)
    ]


def assert_same(results, expected):
    for a, b in zip(results, expected, strict=True):
        assert (a.outcome, a.steps, a.rows) == (b.outcome, b.steps, b.rows)
        torch.testing.assert_close(a.x, b.x, rtol=0, atol=1e-9)
        torch.testing.assert_close(a.multipliers, b.multipliers, rtol=0, atol=1e-9)
        assert a.curves["step"] == b.curves["step"]


class Notices(Callback):
    def __init__(self):
        self.messages = []

    def notice(self, message):
        self.messages.append(message)
