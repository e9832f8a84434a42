"""The built-in tasks on the real data, against the facts that their papers' code gives."""

import pandas as pd
import pytest
import torch

from saddlebench.benchmark.config.compose import expand
from saddlebench.benchmark.errors import UserError
from saddlebench.benchmark.sweep.training import train_stack
from saddlebench.datasets.fairness import compas
from saddlebench.datasets.fairness.tabular import Split


def build(data_dir, *overrides):
    return expand(["solver=erm", *overrides])[0][0].problem(data_dir)


def records(data_dir, command):
    jobs, options = expand([*command.split(), "compile=false", f"data_dir={data_dir}"], True)
    return train_stack(jobs, [str(index) for index in range(len(jobs))], options)


@pytest.mark.parametrize(
    ("task", "sizes", "groups", "constraints"),
    [
        ("compas", [4320, 1852], 4, 4),
        ("compas_rate", [4320, 1852], 4, 4),
        ("acs_ok_race", [14333, 3584], 2, 2),
        ("acs_va_marital", [36914, 4615, 4615], 5, 10),
        ("acs_weight_norm", [27686, 9229, 9229], 0, 6),
        ("acs_sex", [27686, 9229, 9229], 2, 1),
        ("acs_sex_marital", [27686, 9229, 9229], 6, 30),
        ("dutch", [26622, 8874, 23664], 18, 306),
    ],
)
def test_sizes(data_dir, task, sizes, groups, constraints):
    problem = build(data_dir, f"task={task}")
    assert [len(problem.split(name)["labels"]) for name in problem.splits] == sizes
    assert (len(problem.groups), len(problem.constraints)) == (groups, constraints)
    if "compas" not in task:
        inputs = problem.split("train")["inputs"].double()
        assert inputs.mean(0).abs().max() < 1e-4 and (inputs.std(0) - 1).abs().max() < 1e-3


def test_oklahoma_has_the_papers_split(data_dir):
    problem = build(data_dir, "task=acs_ok_race")
    assert problem.network.size == 2753
    for split, rates in {"train": [0.2078, 0.3081], "test": [0.2068, 0.3075]}.items():
        rows = problem.split(split)
        ours = [rows["labels"][rows["groups"] == g].mean().item() for g in (0, 1)]
        assert ours == pytest.approx(rates, abs=5e-5)


def test_compas_ignores_the_fields_that_the_two_copies_differ_in(data_dir, tmp_path):
    frame = pd.read_csv(data_dir / compas.SOURCE.name)
    frame.assign(name="doe, jane", dob="1980-01-01").to_csv(tmp_path / "named.csv", index=False)
    split = Split(0, 0.3, 0.0, False)
    ours, named = (
        compas._rows(p, split) for p in (data_dir / compas.SOURCE.name, tmp_path / "named.csv")
    )
    assert ours.tables["train"]["groups"].bincount().tolist() == [2219, 1475, 345, 281]
    assert ours.tables["train"]["inputs"].shape[1] == 23
    assert torch.equal(ours.tables["train"]["inputs"], named.tables["train"]["inputs"])


def test_norms_are_those_of_the_modules_parameters(data_dir):
    problem = build(data_dir, "task=acs_weight_norm", "task.encoding=codes")
    x, buffers = problem.network.init(0)
    norms = torch.stack([p.norm() for p in problem.network.module(x, buffers).parameters()])
    assert torch.allclose(problem.measure(x, buffers, "val").constraints, norms - 2)


def test_options_make_other_tasks(data_dir):
    problem = build(
        data_dir,
        "task=acs_ok_race",
        "task.group=[sex,race]",
        "task.criterion=[parity,equal_opportunity]",
        "task.tolerance={parity:0.1,equal_opportunity:0}",
    )
    assert problem.groups == ("female_other", "female_white", "male_other", "male_white")
    assert (len(problem.equalities), len(problem.inequalities)) == (6, 12)
    assert problem.split("train")["inputs"].shape[1] == 8
    rates = build(data_dir, "task=compas_rate", "task.rate=[0.1,0.2,0.3,0.4]")
    at = rates.measure(torch.zeros(24), {}, "train")
    assert at.constraints.tolist() == pytest.approx([0.4, 0.3, 0.2, 0.1])


@pytest.mark.parametrize(
    ("overrides", "message"),
    [
        ("task=compas task.tolerance=-0.1", "at least 0"),
        ("task=compas task.criterion=party", "'parity'"),
        ("task=compas task.tolerance={loss_gap:0.1}", "criterion in tolerance"),
        ("task=compas task.val_share=0.7", "no training rows"),
        ("task=compas_rate task.rate=1.5", "at most 1"),
        ("task=compas_rate task.rate=[0.5,0.5]", "one for each"),
        ("task=acs_sex task.group=sexes", "Did you mean"),
        ("task=acs_sex task.year=2010", "at least 2014"),
    ],
)
def test_bad_options(overrides, message):
    with pytest.raises(UserError, match=message):
        expand(["solver=erm", *overrides.split()])


def test_proxy_constraints_meet_the_real_rates(data_dir):
    (paper,) = records(data_dir, "task=compas_rate task.rate=0.7 solver=dual_ascent evaluations=0")
    assert (
        paper.metrics["train/surrogate_violation"]
        < 0.02
        < 0.1
        < paper.metrics["train/max_violation"]
    )
    # On split 8, equal rows of a small group flip together: the last iterate is 0.021 off.
    for case in ("task.rate=0.7", "task.rate=0.3 seeds=[8]"):
        (best,) = records(data_dir, f"task=compas_rate solver=dual_ascent protocol=best {case}")
        assert best.metrics["train/max_violation"] < 0.02


def test_the_best_protocol_closes_the_loss_gap(data_dir):
    (best,) = records(data_dir, "task=acs_ok_race solver=dual_ascent protocol=best evaluations=0")
    assert best.metrics["train/loss_gap"] < 0.01 and best.metrics["test/inaccuracy"] < 0.215
