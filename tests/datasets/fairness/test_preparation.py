"""Splitting and encoding give scikit-learn's results to the last bit, in bounded memory."""

import gc
import subprocess
import sys
import weakref

import numpy as np
import pytest
from sklearn.model_selection import train_test_split
from sklearn.preprocessing import KBinsDiscretizer, OneHotEncoder, StandardScaler

from saddlebench.datasets.fairness import compas, prepared
from saddlebench.datasets.fairness.encoding import Encoder
from saddlebench.datasets.fairness.splitting import Split, deal


@pytest.mark.parametrize("stratify", [False, True])
def test_splits_are_sklearns(stratify):
    for seed in range(40):
        rng = np.random.default_rng(seed)
        # Equal sizes make the ties that are broken by lot.
        groups = rng.permutation(np.repeat(np.arange(5), rng.choice([11, 11, 30, 97], 5)))
        test, val = rng.choice([0.1, 0.2, 0.3, 0.4], 2).tolist()
        rest, expected = np.arange(len(groups)), {}
        for name, share in (("test", test), ("val", val / (1 - test))):
            strata = groups[rest] if stratify else None
            rest, expected[name] = train_test_split(
                rest, test_size=round(share, 12), random_state=seed, stratify=strata
            )
        ours = deal(Split(seed, test, val, stratify), groups, tuple("abcde"))
        np.testing.assert_equal(ours, expected | {"train": rest})


@pytest.mark.parametrize("seed", range(5))
def test_the_encoding_is_sklearns(seed):
    rng, count = np.random.default_rng(seed), 3000
    blanks = np.where(rng.random(count) < 0.1, np.nan, rng.lognormal(5, 3, count))
    numbers = {"age": rng.integers(90, size=count), "pay": blanks, "same": np.full(count, 0.1)}
    codes = {"job": rng.geometric(0.02, count), "one": np.ones(count, int)}
    train, rows = rng.permutation(count)[:2000], np.arange(count)
    encoder = Encoder.fit(codes | numbers, codes, train, scale_all=True)
    blocks = []
    for name, column in numbers.items():
        scaler = StandardScaler().fit(column[train, None])
        assert encoder.numbers[name] == (scaler.mean_[0], scaler.scale_[0])
        blocks.append(np.nan_to_num(scaler.transform(column[:, None])).astype(np.float32))
    for column in codes.values():
        ones = OneHotEncoder(handle_unknown="ignore").fit(column[train, None])
        scaler = StandardScaler(with_mean=False).fit(ones.transform(column[train, None]))
        block = ones.transform(column[:, None]).toarray().astype(np.float32)
        block -= scaler.mean_
        block /= scaler.scale_
        blocks.append(block)
    assert encoder(codes | numbers, rows).numpy().tobytes() == np.hstack(blocks).tobytes()


def test_age_bins_are_sklearns():
    age, train = np.random.default_rng(0).geometric(0.1, 500), np.arange(300)
    bins = KBinsDiscretizer(5, encode="onehot-dense", quantile_method="averaged_inverted_cdf")
    expected = bins.fit(age[train, None]).transform(age[:, None])
    assert np.array_equal(compas._quintiles(age, train), expected)


def test_the_cache_keeps_only_recent_splits_and_those_in_use(data_dir, monkeypatch):
    monkeypatch.setattr(prepared, "CACHE_BYTES", 1_500_000)
    task = compas.Compas()
    held = task.build(100, data_dir)
    others = [weakref.ref(task.rows(seed, data_dir)) for seed in range(101, 107)]
    gc.collect()
    assert [rows() is not None for rows in others] == [False] * 4 + [True] * 2
    again = compas.Compas(tolerance=0.1).build(100, data_dir)
    assert again.split("train")["inputs"] is held.split("train")["inputs"]


def test_built_in_tasks_load_without_the_large_libraries(data_dir):
    program = """
import sys, pathlib
from saddlebench.datasets.fairness import acs_income, compas, dutch
for task in (acs_income.AcsFairness(), compas.Compas(), dutch.Dutch()):
    task.build(0, pathlib.Path(sys.argv[1]))
print(sorted({"pandas", "pooch", "scipy", "sklearn"} & sys.modules.keys()))
"""
    done = subprocess.run([sys.executable, "-c", program, data_dir], capture_output=True, text=True)
    assert done.stdout.strip() == "[]", done.stderr
