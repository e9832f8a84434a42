"""What `run` says about its results, and its advice."""

import pytest
import torch

from saddlebench.benchmark.checks.known import Projection
from saddlebench.benchmark.engine.loop import train
from saddlebench.benchmark.engine.run import Plan, Run
from saddlebench.benchmark.metrics.diagnosis import diagnose
from saddlebench.benchmark.record import Record
from saddlebench.benchmark.sweep.summary import summarise
from saddlebench.solvers import DualAscent


def record(seed=0, solver="alm", rate=0.5, violation=0.0):
    metrics = {"objective": 1 + seed, "accuracy": 0.71, "rate": rate, "max_violation": violation}
    return Record(
        "id", "toy", solver, seed, "paper", "finished",
        config={"feasibility": 0.01},
        metrics={f"{split}/{k}": v for split in ("train", "test") for k, v in metrics.items()},
        info={"headline": "accuracy", "constant": {"test/accuracy": 0.7}},
    )  # fmt: skip


@pytest.fixture(params=[[], [record(solver="erm")]], ids=["alone", "in a sweep"])
def others(request):
    return request.param


def test_a_model_that_makes_one_decision_is_compared_with_the_constant_one(others):
    text = summarise([record(rate=0.99), record(1), *others])
    assert "In 1 of 2 runs, 99.0% of the decisions on the test split are positive" in text
    assert "accuracy is 0.710, and a constant predictor's is 0.700" in text
    assert "are negative" in summarise([record(rate=0.0), *others])
    assert "constant" not in summarise([record(rate=0.9), *others])


def test_a_bound_exceeded_within_the_slack_is_stated(others):
    text = summarise([record(violation=0.004), record(1), record(2, violation=0.5), *others])
    assert "In 1 of 3 runs a bound is exceeded on the training split, by at most 0.004" in text
    assert "feasibility=0.01" in text
    assert "exceeded" not in summarise([record(), *others])


def test_the_spread_is_explained_where_it_is_shown(others):
    assert "standard deviation" in summarise([record(), record(1), *others])
    assert "±" not in summarise([record(), *others])


def test_only_the_most_violated_constraints_are_listed_and_names_stay_text():
    run, values = record(), [-5.0, *range(13)]
    names = ["equal\x1b[2J", *(f"c{n}" for n in range(13))]
    kinds = [f"{split}/{kind}" for split in ("train", "test") for kind in ("true", "surrogate")]
    run.constraints = {"names": names, "equalities": 1} | dict.fromkeys(kinds, values)
    listed = [line.split()[0] for line in summarise([run]).splitlines() if "= 0" in line]
    assert listed == [*names[:6:-1], "equal\\x1b[2J", "c5", "c4", "c3", "c2"]


class SoftlyMet(Projection):
    def evaluate(self, x, batch, buffers, training):
        at = super().evaluate(x, batch, buffers, training)
        at.constraints, at.true = 0 * at.constraints, torch.ones_like(at.constraints)
        return at


def test_advice_leaves_out_what_is_already_set():
    run = Run(SoftlyMet(), DualAscent(proxy=True), Plan(steps=10, evaluations=5))
    (result,) = train([run], compile=False)
    keys = {"solver": "dual_ascent", "solver.dual_lr": 0.01}
    without = diagnose(result, 0.01, keys | {"solver.proxy": False})
    assert "Try solver.proxy=true" in without
    advice = diagnose(result, 0.01, keys | {"solver.proxy": True})
    assert "a larger solver.dual_lr" in advice
    assert "proxy" not in advice and "task.tolerance" not in advice
    assert "solver=resilient" not in diagnose(result, 0.01, {"solver": "resilient"})


def test_a_users_table_that_misses_its_bound_points_to_the_better_defaults():
    run = record(violation=0.004)
    assert "protocol=best" not in summarise([run])
    run.task, run.protocol = "table", "paper"
    assert "Add protocol=best" in summarise([run])
