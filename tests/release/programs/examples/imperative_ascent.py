"""Ordinary PyTorch code as a solver. Try: saddlebench check solver=./imperative_ascent.py"""

import torch

from saddlebench.benchmark import setting
from saddlebench.solvers import ImperativeSolver


class ImperativeAscent(ImperativeSolver):
    lr: float = setting(1e-3, low=0, search=(1e-4, 1e-1))
    dual_lr: float = setting(1e-2, low=0, search=(1e-3, 10.0))

    def setup(self, parameters, oracle):
        return torch.optim.Adam(parameters, lr=self.lr), oracle.zeros()

    def update(self, own, evaluate, oracle):
        optimizer, y = own
        at = evaluate()
        optimizer.zero_grad()
        (at.objective + y @ at.constraints).backward()
        optimizer.step()
        y += self.dual_lr * at.constraints.detach()
        y[~oracle.equality & (y < 0)] = 0
        return y
