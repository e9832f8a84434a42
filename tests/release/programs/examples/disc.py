"""A new task, solvable by hand. Try: saddlebench run task=./disc.py solver=alm solver.lr=0.01

The point of a disc of radius r < 5 that is nearest to (3, 4) is (3, 4) · r/5. There the squared
distance is (5 − r)², and the multiplier of ‖x‖² − r² ≤ 0 is 5/r − 1.
"""

import torch

from saddlebench.benchmark import Evaluation, Network, Problem, Task, setting


class Nearest(Problem):
    inequalities = ("inside",)

    def __init__(self, radius):
        self.network = Network(lambda: torch.nn.Linear(2, 1, bias=False))  # two weights
        self.data = {"target": torch.tensor([3.0, 4.0]), "radius": torch.tensor(radius)}

    def evaluate(self, x, batch, buffers, training):
        distance = (x - self.data["target"]).square().sum()
        return Evaluation(distance, torch.stack([x @ x - self.data["radius"] ** 2]))


class Disc(Task):
    numeric = ("radius",)  # it reaches the step through `data`, so a sweep over it is one stack

    radius: float = setting(1.0, low=0)

    def build(self, split_seed, data_dir):
        return Nearest(self.radius)
