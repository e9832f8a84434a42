"""What `auto` does beyond its formulas: open-ended loops, conflicts, and its first version."""

import warnings

import numpy as np
import pandas as pd
import pytest
import torch
from torch import nn

from saddlebench.benchmark import Lagrangian, Stepper, Terms, fit
from saddlebench.benchmark.config.compose import expand
from saddlebench.benchmark.errors import UserError
from saddlebench.benchmark.sweep.training import train_stack
from saddlebench.solvers import Auto


def point(*values):
    return nn.ParameterList([torch.tensor(values)])


def own_loop(terms, steps, lr=0.01):
    model, lagrangian = point(0.0, 0.0, 0.0), Lagrangian()
    optimizer = torch.optim.Adam(model.parameters(), lr)
    lagrangian.follow(optimizer)
    for _ in range(steps):
        lagrangian(terms(model, None)).backward()
        optimizer.step()
        optimizer.zero_grad()
    return model[0].detach(), lagrangian


@pytest.mark.parametrize(("objective", "constraint"), [(1, 1), (1e3, 1e-3), (1e-3, 1e2)])
def test_the_default_lagrangian_needs_no_length_and_no_scale(objective, constraint):
    def terms(model, _):
        (x,) = model
        return Terms(objective * (x - 2).square().sum(), {"cap": constraint * (x[0] - 1)})

    with warnings.catch_warnings(action="error"):
        x, lagrangian = own_loop(terms, 400, lr=0.03)
    assert x.tolist() == pytest.approx([1, 2, 2], abs=0.03)
    assert lagrangian.multipliers["cap"] == pytest.approx(2 * objective / constraint, rel=0.1)


def conflicting(model, _):
    """No x₀ is both at most 0 and at least 1. The other two bounds can be met."""
    x, noise = model[0], 0.3 * torch.randn(4)
    values = {"low": x[0], "high": 1 - x[0], "idle": x[1] - 5, "active": x[2] - 1}
    noisy = {name: c + n for (name, c), n in zip(values.items(), noise, strict=True)}
    return Terms((x - 2).square().sum(), inequalities=noisy | {"high": 30 * noisy["high"]})


def stepped():
    stepper = Stepper(point(0.0, 0.0, 0.0), conflicting, Auto(), steps=500)
    for _ in range(500):
        stepper.step(torch.zeros(1))
    return stepper


@pytest.mark.parametrize(
    "train",
    [
        lambda: own_loop(conflicting, 500)[1],
        stepped,
        lambda: fit(point(0.0, 0.0, 0.0), conflicting, [torch.zeros(1)], Auto(), steps=500),
    ],
    ids=["Lagrangian", "Stepper", "fit"],
)
def test_it_names_the_constraints_in_conflict_and_stops_their_multipliers(train):
    torch.manual_seed(0)
    with pytest.warns(RuntimeWarning, match="seems infeasible.*: low and high conflict") as said:
        multipliers = train().multipliers
    assert len(said) == 1
    # The objective stays below 15, and `low` has a size above 0.3.
    assert multipliers["low"] < 10_000 * 15 / 0.3


def test_an_objective_that_starts_at_its_least_does_not_hold_the_multiplier_down():
    def terms(model, _):
        return Terms(model[0].square().sum(), inequalities={"far": 3 - model[0][0]})

    model = point(1e-4)
    assert fit(model, terms, [torch.zeros(1)], Auto(), steps=1000).multipliers["far"] > 5
    assert model[0].item() == pytest.approx(3, abs=0.01)


def trained(words):
    jobs, options = expand([*words.split(), "compile=false", "evaluations=1"])
    return train_stack(jobs, [str(job.seed) for job in jobs], options)


def test_a_run_names_the_constraints_in_conflict():
    (run,) = trained("task=digits task.hidden=[1] solver=auto steps=400")
    assert "seems infeasible for this model and budget: loss/" in run.info["diagnosis"]


def test_it_meets_a_bound_on_a_small_table_that_a_line_separates():
    random = np.random.default_rng(0)
    marks, team = random.normal(size=(120, 2)), np.arange(120) % 3
    marks[:, 0] += 0.5 * team
    columns = {"team": np.array(list("abc"))[team], "passed": 1 * (marks.sum(1) > 1)}
    pd.DataFrame(marks, columns=["first", "second"]).assign(**columns).to_csv("e.csv", index=False)
    table = "task=table task.path=e.csv task.target=passed task.group=team task.hidden=[16,16]"
    runs = trained(f"{table} solver=auto seeds=5 steps=1000")
    assert np.median([run.metrics["train/max_violation"] for run in runs]) <= 0.01
    assert max(max(run.multipliers.values()) for run in runs) < 100


def test_a_version_selects_the_rule_and_its_defaults():
    words = ["task=digits", "solver=auto", "protocol=ranked"]
    first, second = expand([*words, "solver.version=1,2"], multirun=True)[0]
    assert [job.code()["solver"]["version"] for job in (first, second)] == [1, 2]
    assert [job.config["solver.lr"] for job in (first, second)] == [0.02, 0.012]
    assert second == expand(words)[0][0]
    with pytest.raises(UserError, match="should be 1 or 2 for auto, not 3"):
        expand([*words, "solver.version=3"])
