from pathlib import Path

import numpy as np
import pytest

from saddlebench.benchmark import UserError
from saddlebench.benchmark.config.compose import expand
from saddlebench.datasets.fairness.splitting import Split, deal

TABLE = "task=table", "task.path=t.csv", "task.target=y", "task.group=g", "solver=alm"


@pytest.mark.parametrize("stratify", [False, True])
def test_each_row_is_a_test_row_once(stratify):
    groups = np.arange(103) % 10 // 8
    splits = [deal(Split(s, 0.3, 0.1, stratify, 5), groups, ("a", "b")) for s in range(10)]
    for split in splits:
        assert sorted(np.concatenate([*split.values()])) == list(range(103))
        assert len(split["test"]) in (20, 21) and len(split["val"]) == 11
        assert not stratify or groups[split["test"]].sum() == 4
    for five in (splits[:5], splits[5:]):
        assert sorted(np.concatenate([split["test"] for split in five])) == list(range(103))
    assert set(splits[0]["test"]) != set(splits[5]["test"])


def test_the_folds_of_a_seed_are_runs_of_one_configuration():
    lines = [f"{n % 7},{'ab'[n % 2]},{n % 3 == 0},{n + 1}" for n in range(120)]
    Path("t.csv").write_text("\n".join(["x,g,y,w", *lines]))
    jobs, options = expand([*TABLE, "folds=3", "seeds=[0,2]", "task.weight=w"])
    assert [job.seed for job in jobs] == [0, 1, 2, 6, 7, 8]
    assert all(job.config == jobs[0].config for job in jobs) and jobs[0].config["task.folds"] == 3
    tests = [job.problem(options.data_dir).split("test") for job in jobs[:3]]
    assert [len(test["labels"]) for test in tests] == [40] * 3
    assert sum(test["labels"].sum() for test in tests) == 40
    assert len({tuple(test["weights"].tolist()) for test in tests}) == 3


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (["task=digits", "solver=alm", "folds=5"], "digits has no folds"),
        ([*TABLE, "folds=1"], "at least 2"),
        ([*TABLE, "folds=5", "split_seed=3"], "Drop split_seed"),
        ([*TABLE, "folds=5", "task.test_share=0.1"], "Drop task.test_share"),
        ([*TABLE, "folds=5", "protocol=ranked"], "another protocol"),
        ([*TABLE, "folds=2", "task.val_share=0.5"], "Lower val_share"),
    ],
)
def test_folds_that_make_no_sense_are_refused(words, message):
    with pytest.raises(UserError, match=message):
        expand(words)
