import pytest
import torch
from made_up import trained
from sklearn.metrics import confusion_matrix, hinge_loss

from saddlebench.datasets.rates.churn import Churn
from saddlebench.datasets.rates.neyman_pearson import NeymanPearson


def at_a_random_model(problem):
    x = torch.randn(problem.network.size, generator=torch.Generator().manual_seed(0))
    rows = problem.split("test")
    at = problem.evaluate(x, rows, {}, False)
    return at, rows, at.extras["logits"]


def test_neyman_pearsons_values_follow_scikit_learn(data_dir):
    problem = NeymanPearson().build(0, data_dir)
    at, rows, logits = at_a_random_model(problem)
    assert [len(problem.split(s)["labels"]) for s in problem.splits] == [32_561, 16_281]
    rates = confusion_matrix(rows["labels"], logits > 0, normalize="true")
    assert at.true.item() == pytest.approx(rates[0, 1] - 0.05, abs=1e-6)
    hinge = hinge_loss(rows["labels"], logits, sample_weight=rows["labels"])
    assert at.objective.item() == pytest.approx(hinge, rel=1e-5)


def test_churn_counts_the_decisions_that_differ_from_the_old_models(data_dir):
    at, rows, logits = at_a_random_model(Churn().build(0, data_dir))
    differ = ((logits > 0) != rows["old"].bool()).float().mean().item()
    assert at.true.item() == pytest.approx(differ - 0.025, abs=1e-6)
    assert at.constraints.item() == pytest.approx(hinge_loss(rows["old"], logits) - 0.025, rel=1e-5)
    assert 0.83 < (rows["old"] == rows["labels"]).float().mean() < 0.88


def test_validation_rows_come_from_the_training_file_alone(data_dir):
    whole, split = (Churn(val_share=share).build(0, data_dir) for share in (0, 0.25))
    assert split.split("test")["inputs"].equal(whole.split("test")["inputs"])
    parts = sum(split.split(name)["inputs"].sum(0) for name in ("train", "val"))
    assert parts.equal(whole.split("train")["inputs"].sum(0))


def test_dual_ascent_meets_the_false_positive_rate(data_dir):
    run = trained(f"task=neyman_pearson solver=dual_ascent protocol=quick data_dir={data_dir}")
    assert run.metrics["train/max_violation"] < 0.01
    assert run.metrics["test/false_negative_rate"] < 0.55
