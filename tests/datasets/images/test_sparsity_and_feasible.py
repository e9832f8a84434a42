import math

import pytest
import torch
from made_up import trained
from torch.nn.functional import cross_entropy

from saddlebench.datasets.images.feasible import Feasible
from saddlebench.datasets.images.sparsity import Gated, Sparsity

SMALL = {"hidden": (8,), "pool": 4, "images": 1000}


def test_density_is_the_share_of_weights_behind_open_gates(data_dir):
    torch.manual_seed(0)
    whole, layers = (Sparsity(**SMALL, bound=b).build(0, data_dir) for b in ("model", "layer"))
    x = 2 * torch.randn(whole.network.size)
    shares = []
    for gated in [m for m in whole.module(x, {}).train().modules() if isinstance(m, Gated)]:
        gated.linear = torch.nn.Identity()
        draws = torch.stack([gated(torch.ones_like(gated.log_odds)) for _ in range(1500)])
        shares.append((draws > 0).float().mean().item())
    at = layers.measure(x, {}, "train")
    assert (at.true + 0.5).tolist() == pytest.approx(shares, abs=0.015)
    weighted = (49 * 8 * shares[0] + 8 * 10 * shares[1]) / (49 * 8 + 8 * 10)
    assert whole.measure(x, {}, "train").true.item() + 0.5 == pytest.approx(weighted, abs=0.01)


def test_dual_ascent_prunes_to_the_bound(data_dir):
    words = f"task=sparsity protocol=ranked data_dir={data_dir} evaluations=0 select=last"
    run = trained(f"{words} solver=dual_ascent solver.dual_lr=0.1 solver.dual_restarts=true")
    assert run.metrics["test/density"] == pytest.approx(0.3, abs=0.05)
    assert run.metrics["test/accuracy"] > 0.7


@pytest.mark.parametrize("data", ["digits", "mnist"])
def test_each_row_is_bounded_by_its_own_loss(data, request):
    folder = request.getfixturevalue("data_dir") if data == "mnist" else None
    problem = Feasible(data=data, hidden=(8,)).build(0, folder)
    x = torch.randn(problem.network.size, generator=torch.Generator().manual_seed(0)) / 10
    rows = problem.split("test")
    losses = cross_entropy(problem.module(x, {})(rows["inputs"]), rows["groups"], reduction="none")
    found = problem.evaluate(x, rows, {}, False).by_row["loss"]
    torch.testing.assert_close(found.flatten().float(), losses.detach() + math.log(0.6))


def test_feasible_learning_fits_every_row():
    run = trained("task=feasible solver=dual_ascent protocol=quick evaluations=0")
    assert run.metrics["train/accuracy"] > 0.995
    assert run.metrics["test/accuracy"] > 0.9
