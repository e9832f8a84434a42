"""Batches, run ids and results are those of each release.

A stored run is reused by its id, so whatever changes a result must change the id too.

Equations and users' networks have new ids, and a stored run of theirs is found by its former one,
which these tests compare. An equation's depends on how `linspace` and `sin` round. The pinned ids
hold with MKL's portable kernels, which `conftest.py` selects, and with torch's AVX2 and AVX-512
kernels. Burgers' reference solution differs between those two, so its id is not compared.
"""

from dataclasses import replace

import pytest
import release_kit as kit
from release_kit import FIRST, for_cases

from saddlebench.benchmark.sweep.results import Results

#: The runs are in float64, but start from float32 weights that processors round differently.
TOLERANCE = 1e-5
#: Release 0.2.0 got details of these solvers wrong, so their runs may get new ids.
CORRECTED = ("gradient_balance", "reduction")


@pytest.fixture(autouse=True)
def files(workplace, tmp_path_factory, monkeypatch):
    kit.copy_programs(kit.RELEASES[-1])
    kit.use_common_store(tmp_path_factory, monkeypatch)

    def as_if_stored(self, surveyed):
        return [replace(one, id=one.former_id or one.id) for one in surveyed]

    monkeypatch.setattr(Results, "under_former_ids", as_if_stored)


def pins(release):
    return release.frozen("pins.json")


def for_sweeps(kind):
    return for_cases("words", lambda release: pins(release)[kind])


@pytest.fixture
def real_data(workplace, data_dir, monkeypatch):
    monkeypatch.setenv("SADDLEBENCH_DATA", str(data_dir))


def assert_same_ids(release, kind, words):
    found, pinned = kit.planned_ids(kit.as_released(words)), pins(release)[kind][words]
    assert found.keys() == pinned.keys()
    kept = [run for run in pinned if {"burgers", *CORRECTED}.isdisjoint(run.split())]
    # The id of a ranked run names its study, and the shipped ones are of today's `auto`.
    kept = [run for run in kept if "auto ranked" not in run]
    assert {run: found[run] for run in kept} == {run: pinned[run] for run in kept}


def assert_same_results(release, kind, words):
    sweeps = pins(release)[kind]
    records = kit.train(
        kit.as_released(words), f"{release.version}-{kind}{list(sweeps).index(words)}"
    )
    pinned, tolerance = sweeps[words], TOLERANCE
    if "gradient_balance" in words:
        # Its source caps each weight at 100,000, which moves these figures a little.
        pinned, tolerance = [{k: v for k, v in run.items() if k != "id"} for run in pinned], 1e-3
    kit.assert_holds([kit.result_of(record) for record in records], pinned, tolerance)


def test_a_stream_gives_the_same_numbers():
    assert kit.stream_draws() == pins(FIRST)["streams"]


@pytest.mark.parametrize("seeds", [("3",), ("0", "3")], ids=["alone", "stacked"])
def test_every_kind_of_request_gets_the_same_rows(seeds):
    assert kit.probed_batches(*seeds) == {seed: pins(FIRST)["batches"][seed] for seed in seeds}


@for_sweeps("ids")
def test_runs_keep_their_ids(release, words):
    assert_same_ids(release, "ids", words)


@for_sweeps("ids_with_data")
def test_runs_on_real_data_keep_their_ids(real_data, release, words):
    assert_same_ids(release, "ids_with_data", words)


@for_sweeps("runs")
def test_short_runs_keep_their_results(release, words):
    assert_same_results(release, "runs", words)


@for_sweeps("runs_with_data")
def test_short_runs_on_real_data_keep_their_results(real_data, release, words):
    assert_same_results(release, "runs_with_data", words)
