"""Constraints on class losses, their metrics, and the digits task."""

import sys
from functools import partial
from itertools import permutations

import numpy as np
import pytest
import torch
from scipy.stats import pearsonr
from sklearn.datasets import load_digits
from sklearn.metrics import accuracy_score, log_loss, recall_score

from saddlebench.benchmark.config.compose import expand
from saddlebench.benchmark.engine.loop import train
from saddlebench.benchmark.errors import UserError
from saddlebench.benchmark.metrics.classes import classes
from saddlebench.benchmark.network import Network, mlp
from saddlebench.benchmark.streams import Stream
from saddlebench.datasets.images import digits
from saddlebench.datasets.images.classwise import Interpolation, LossGaps, hold_out
from saddlebench.datasets.images.digits import Digits

NAMES = ("a", "b", "c", "d")
KINDS = [partial(Interpolation, weight_decay=0.3), LossGaps]


def small(kind, tolerance, seed=0):
    generator = torch.Generator().manual_seed(seed)
    table = {
        "inputs": torch.randn(50, 3, generator=generator, dtype=torch.float64),
        "groups": torch.randint(4, (50,), generator=generator),
    }
    problem = kind({"train": table}, NAMES, Network(partial(mlp, (3, 5, 4))), tolerance, 16)
    return problem, problem.network.init(seed)[0].double(), table


def class_losses(problem, x, table):
    with torch.no_grad():
        chances = problem.network.module(x, {})(table["inputs"]).softmax(1).numpy()
    labels = table["groups"].numpy()
    return {
        NAMES[g]: log_loss(labels[labels == g], chances[labels == g], labels=range(4))
        for g in set(labels)
    }


def by_name(problem, x, table):
    values = problem.evaluate(x, table, {}, True).constraints.tolist()
    return dict(zip(problem.constraints, values, strict=True))


@pytest.mark.parametrize("seed", range(3))
def test_constraints_match_their_names(seed):
    problem, x, table = small(KINDS[0], 0, seed)
    losses = class_losses(problem, x, table)
    assert not problem.inequalities
    assert by_name(problem, x, table) == pytest.approx({f"loss/{g}": losses[g] for g in NAMES})
    assert problem.evaluate(x, table, {}, True).objective == pytest.approx(0.15 * float(x @ x))

    problem = small(LossGaps, 0.1, seed)[0]
    gaps = {f"loss_gap/{g}-{h}": losses[g] - losses[h] - 0.1 for g, h in permutations(NAMES, 2)}
    assert not problem.equalities
    assert by_name(problem, x, table) == pytest.approx(gaps)


def test_a_tolerance_decides_the_kind_of_constraint():
    assert len(small(KINDS[0], 0.2)[0].inequalities) == 4
    assert len(small(LossGaps, 0)[0].equalities) == 6


@pytest.mark.parametrize("kind", KINDS)
def test_a_class_absent_from_the_batch_counts_as_zero(kind):
    problem, x, table = small(kind, 0.1)
    batch = {name: column[table["groups"] != 2] for name, column in table.items()}
    for name, value in by_name(problem, x, batch).items():
        assert (value == 0) == ("c" in name.partition("/")[2])


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("tolerance", [0, 0.1])
def test_chunks_change_neither_values_nor_the_gradient(kind, tolerance):
    problem, x, table = small(kind, tolerance)
    problem.chunk = 7
    multipliers = torch.linspace(-1, 2, len(problem.constraints), dtype=torch.float64)
    whole = problem.evaluate(x.requires_grad_(), table, {}, False)
    (expected,) = torch.autograd.grad(whole.objective + multipliers @ whole.constraints, x)
    x = x.detach()
    torch.testing.assert_close(problem.lagrangian_gradient(x, {}, multipliers, "train"), expected)
    torch.testing.assert_close(problem.measure(x, {}, "train").constraints, whole.constraints)


@pytest.mark.parametrize("tolerance", [0.0, 0.1, 9.0])
@pytest.mark.parametrize("kind", [partial(Interpolation, weight_decay=0.0), LossGaps])
def test_the_constant_predictor_is_a_network_of_biases(kind, tolerance):
    problem, x, table = small(kind, tolerance)
    shares = table["groups"].bincount().double() / 50
    at = problem.measure(torch.cat([torch.zeros_like(x[:-4]), shares.log()]), {}, "train")
    assert problem.describe()["constant"] == pytest.approx(
        {
            "train/accuracy": float(shares.max()),
            "train/objective": float(at.objective),
            "train/max_violation": float(problem.worst(at.true)),
        }
    )


@pytest.mark.parametrize("seed", range(3))
def test_holding_out_splits_each_class(seed):
    table = {"id": torch.arange(120), "groups": torch.arange(120) % 3}
    kept, held = hold_out(table, 0.25, Stream(seed))
    assert held["groups"].bincount().tolist() == [10, 10, 10]
    assert sorted(kept["id"].tolist() + held["id"].tolist()) == list(range(120))
    assert not torch.equal(held["id"], hold_out(table, 0.25, Stream(seed + 1))[1]["id"])


@pytest.mark.parametrize("share", [1e-6, 1.0])
def test_an_empty_part_is_refused(share, tmp_path):
    with pytest.raises(UserError, match="leaves one part empty"):
        Digits(validation=share).build(0, tmp_path)


def test_validation_rows_leave_the_test_split_alone(tmp_path):
    plain, validated = Digits().build(3, tmp_path), Digits(validation=0.25).build(3, tmp_path)
    assert torch.equal(plain.split("test")["inputs"], validated.split("test")["inputs"])
    assert sum(len(validated.split(s)["groups"]) for s in validated.splits) == 1797


@pytest.mark.parametrize("solver", ["erm", "dual_ascent"])
def test_digits_are_learnt_and_the_metrics_agree_with_scikit_learn(solver):
    (job,), options = expand(["task=digits", f"solver={solver}", "steps=140"])
    (result,) = train([job.run(options.data_dir)], compile=False)
    metrics, extras = classes(result, "test"), result.evaluation("test").extras
    labels, predicted = extras["labels"].numpy(), extras["logits"].argmax(1).numpy()
    errors = 1 - recall_score(labels, predicted, average=None)
    assert metrics["accuracy"] == pytest.approx(accuracy_score(labels, predicted))
    assert metrics["accuracy"] > 0.85
    assert [metrics[f"class_error/{g}"] for g in range(10)] == pytest.approx(errors)
    assert metrics["loss_gap"] == pytest.approx(
        np.ptp(result.evaluation("test").true.numpy()), 1e-4
    )
    if solver == "erm":
        assert "dual_error_correlation" not in metrics
        return
    expected = pearsonr(result.multipliers.double().numpy(), errors).statistic
    assert metrics["dual_error_correlation"] == pytest.approx(expected)
    result.multipliers = torch.ones(10)
    assert "dual_error_correlation" not in classes(result, "test")


def test_the_digits_are_scikit_learns_bit_for_bit(monkeypatch):
    pixels, labels = load_digits(return_X_y=True)
    digits._images.cache_clear()
    monkeypatch.setitem(sys.modules, "sklearn.datasets", None)  # importing it would now fail
    expected = {"inputs": torch.tensor(pixels / 16).float(), "groups": torch.tensor(labels).long()}
    torch.testing.assert_close(digits._images(), expected, rtol=0, atol=0)
