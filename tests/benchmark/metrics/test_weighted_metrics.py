"""The fairness metrics under row weights, and the headline metric along the way."""

import numpy as np
import pytest
import torch
from regression import Regression

from saddlebench.benchmark import Evaluation, UserError
from saddlebench.benchmark.metrics import headline
from saddlebench.benchmark.metrics.fairness import binary_metrics

NAMES = ("a", "b", "c", "absent")


def predictions(seed):
    rng = np.random.default_rng(seed)
    groups = rng.integers(3, size=300)
    scores = rng.beta(2 + groups, 3).round(2).clip(0.01, 0.99)
    return {"scores": scores, "labels": (rng.random(300) < scores) * 1.0, "groups": groups}


@pytest.mark.parametrize("seed", range(4))
def test_a_weight_counts_like_that_many_copies_of_the_row(seed):
    rows, weights = predictions(seed), np.random.default_rng(seed + 9).integers(0, 4, 300)
    copies = {name: column.repeat(weights) for name, column in rows.items()}
    weighted = binary_metrics(rows | {"weights": weights / 4}, NAMES)
    assert weighted == pytest.approx(binary_metrics(copies, NAMES))
    assert "rate/absent" not in weighted and weighted != binary_metrics(rows, NAMES)


def test_the_headline_is_turned_into_an_error_or_refused():
    rows, problem = predictions(0), Regression()
    extras = {name: torch.tensor(column) for name, column in rows.items()}
    at, metrics = (
        Evaluation(torch.tensor(2.0), torch.zeros(2), extras=extras),
        binary_metrics(rows, ()),
    )
    errors = {"accuracy": 1 - metrics["accuracy"], "auc": 1 - metrics["auc"], "objective": 2}
    for problem.headline, expected in errors.items():
        assert float(headline.error(problem, at)) == pytest.approx(expected)
    problem.headline = "relative_l2"
    with pytest.raises(UserError, match="relative_l2"):
        headline.error(problem, at)
