"""Two processes under DistributedDataParallel. This file is also the program that they run."""

import os
import subprocess
import sys
from contextlib import nullcontext

import pytest
import torch
from torch import distributed, nn

from saddlebench.benchmark import Lagrangian, Terms
from saddlebench.solvers import Alm, DualAscent

INPUTS = torch.randn(10, 16, 3, dtype=torch.float64, generator=torch.Generator().manual_seed(0))
#: A solver, and the number of batches that each rank accumulates.
CASES = [(DualAscent(dual_lr=0.3), 1), (DualAscent(dual_lr=0.3), 2), (Alm(dual_lr=0.3), 1)]


def train(solver, parts, rank=None):
    torch.manual_seed(0)
    model = nn.Sequential(nn.Linear(3, 4), nn.Tanh(), nn.Linear(4, 1)).double()
    if rank is not None:
        model = nn.parallel.DistributedDataParallel(model)
    optimizer, lagrangian = torch.optim.Adam(model.parameters(), lr=0.05), Lagrangian(solver)
    for batch in INPUTS:
        for n, inputs in enumerate((batch if rank is None else batch.chunk(2)[rank]).chunk(parts)):
            with model.no_sync() if n < parts - 1 else nullcontext():
                outputs = model(inputs).squeeze(1)
                loss = (outputs - inputs.sum(1) - 1).square().mean()
                terms = Terms(loss, {"cap": outputs.mean() + 0.5})
                (lagrangian(terms) / parts).backward()
        optimizer.step(), optimizer.zero_grad(), lagrangian.step()
    weights = nn.utils.parameters_to_vector(model.parameters()).tolist()
    return [*weights, *lagrangian.multipliers.values()]


@pytest.mark.skipif(sys.platform != "linux", reason="it names Linux's loopback interface")
def test_two_processes_equal_one():
    loopback = os.environ | {"GLOO_SOCKET_IFNAME": "lo"}
    ranks = [subprocess.Popen([sys.executable, __file__, rank], env=loopback) for rank in "01"]
    try:
        assert [rank.wait(200) for rank in ranks] == [0, 0]
    finally:
        for rank in ranks:
            rank.kill()
    first, second = torch.load("rank0.pt"), torch.load("rank1.pt")
    assert first == second
    for (solver, _), ending in zip(CASES, first, strict=True):
        assert ending[-1] > 0.1 and ending == pytest.approx(train(solver, 1), abs=1e-12)


if __name__ == "__main__":
    rank = int(sys.argv[1])
    store = distributed.FileStore("rendezvous", 2)
    distributed.init_process_group("gloo", store=store, rank=rank, world_size=2)
    torch.save([train(*case, rank) for case in CASES], f"rank{rank}.pt")
    distributed.destroy_process_group()
