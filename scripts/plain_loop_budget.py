"""How many steps a plain PyTorch loop takes in 30 s: the budget of `reproduce acs-fairness`.

The paper gives each run 30 s on an unknown CPU. Its loops read batches from a DataLoader, copy the
weights at every step, and solve Ghost's subproblems in all 2,753 variables.
"""

import copy
import time

import numpy as np
import torch
from scipy.optimize import linprog
from torch.utils.data import DataLoader, TensorDataset

from saddlebench.benchmark.network import mlp

SECONDS = 30
#: Batches evaluated in a step, and linear or quadratic programmes solved.
WORK = {"SGD, penalty, fairret": (1, 0), "SSw": (2, 0), "ALM, SSL-ALM": (3, 0), "StGh": (12, 8)}


def batch_seconds() -> float:
    model = mlp([9, 64, 32, 1])
    optimizer = torch.optim.SGD(model.parameters(), lr=0.005)
    rows = TensorDataset(torch.randn(14_333, 9), (torch.rand(14_333, 1) < 0.3).float())
    loader = DataLoader(rows, batch_size=8, shuffle=True)
    start = time.process_time()
    for inputs, labels in loader:
        optimizer.zero_grad()
        torch.nn.functional.binary_cross_entropy_with_logits(model(inputs), labels).backward()
        optimizer.step()
        copy.deepcopy(model.state_dict())
    return (time.process_time() - start) / len(loader)


def programme_seconds(size: int = 2753, repeats: int = 20) -> float:
    gradient = np.random.default_rng(0).normal(size=size) / size
    matrix = np.column_stack([-np.ones(2), [gradient, -gradient]])
    bounds = [(0, None)] + [(-0.8, 0.8)] * size
    start = time.process_time()
    for _ in range(repeats):
        linprog(np.eye(1, size + 1)[0], matrix, [-0.05, 0.06], bounds=bounds)
    return (time.process_time() - start) / repeats


if __name__ == "__main__":
    torch.set_num_threads(1)
    batch, programme = batch_seconds(), programme_seconds()
    print(f"one batch: {batch * 1e3:.2f} ms; one programme: {programme * 1e3:.1f} ms")
    for name, (batches, programmes) in WORK.items():
        print(f"{name}: {SECONDS / (batches * batch + programmes * programme):,.0f} steps")
