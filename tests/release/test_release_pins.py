"""Batches, run ids and results are those of release 0.1.0.

A stored run is reused by its id, so whatever changes a result must change the id too.

An id covers the prepared data, so an equation's id depends on how `linspace` and `sin` round. The
pinned ids hold with MKL's portable kernels, which `conftest.py` selects, and with torch's AVX2 and
AVX-512 kernels, but not with its scalar ones. Burgers' reference solution differs between those
two as well, so its id is not compared.
"""

import shutil

import pytest
import release_kit as kit

PINS = kit.frozen("pins.json")
#: The runs are in float64, but start from float32 weights that processors round differently.
TOLERANCE = 1e-5


@pytest.fixture(autouse=True)
def files(workplace, tmp_path_factory, monkeypatch):
    kit.copy_programs()
    shutil.copy(kit.SAMPLE / "loans.csv", ".")
    kit.use_common_store(tmp_path_factory, monkeypatch)


@pytest.fixture
def real_data(workplace, data_dir, monkeypatch):
    monkeypatch.setenv("SADDLEBENCH_DATA", str(data_dir))


def assert_same_results(kind, words):
    records = kit.train(words, f"{kind}{list(PINS[kind]).index(words)}")
    kit.assert_holds([kit.result_of(record) for record in records], PINS[kind][words], TOLERANCE)


def test_a_stream_gives_the_same_numbers():
    assert kit.stream_draws() == PINS["streams"]


@pytest.mark.parametrize("seeds", [("3",), ("0", "3")], ids=["alone", "stacked"])
def test_every_kind_of_request_gets_the_same_rows(seeds):
    assert kit.probed_batches(*seeds) == {seed: PINS["batches"][seed] for seed in seeds}


@pytest.mark.parametrize("words", PINS["ids"])
def test_runs_keep_their_ids(words):
    assert kit.planned_ids(words) == PINS["ids"][words]


@pytest.mark.parametrize("words", PINS["ids_with_data"])
def test_runs_on_real_data_keep_their_ids(real_data, words):
    found, pinned = kit.planned_ids(words), PINS["ids_with_data"][words]
    assert found.keys() == pinned.keys()
    assert all(found[run] == pinned[run] for run in pinned if not run.startswith("burgers"))


@pytest.mark.parametrize("words", PINS["runs"])
def test_short_runs_keep_their_results(words):
    assert_same_results("runs", words)


@pytest.mark.parametrize("words", PINS["runs_with_data"])
def test_short_runs_on_real_data_keep_their_results(real_data, words):
    assert_same_results("runs_with_data", words)
