"""A task whose evaluation shows which rows were in the batch."""

import torch

from saddlebench.benchmark import Evaluation, Network, RowProblem, Task


class Rows(RowProblem):
    inequalities = ("small",)

    def __init__(self):
        row = torch.arange(41)
        train = {"row": row, "groups": (row % 5 > 0).long() + (row % 5 > 2).long()}
        super().__init__({"train": train}, groups=("a", "b", "c"), batch_size=7)
        self.network = Network(lambda: torch.nn.Linear(1, 1))

    def evaluate(self, x, batch, buffers, training):
        return Evaluation(x @ x, x[:1] - 10, extras={"row": batch["row"]})


class Probe(Task):
    def build(self, split_seed, data_dir):
        return Rows()
