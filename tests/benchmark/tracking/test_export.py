"""Exports, and archives that move runs between stores."""

import csv
import math
import zipfile
from pathlib import Path

import pytest
from store_kit import exported, mlflow_runs, strict
from sweep_kit import DATABASE, empty_store, mlflow_statuses, record

from saddlebench.benchmark.commands import cli
from saddlebench.benchmark.tracking import archive
from saddlebench.benchmark.tracking.store import Store
from saddlebench.benchmark.tracking.stored_run import StoredRun

SAMPLE = Path(__file__).parent / "samples" / "archive-format-1.zip"


@pytest.fixture
def store():
    empty_store()
    return Store()


def test_export_has_the_fixed_fields_and_filters(store, capsys):
    store.log(record(), "one")
    store.log(record("b2", task="other"), "two")
    (run,) = strict(exported(capsys, "--format", "json", "--task", "toy"))
    for name in ("task", "solver", "seed", "outcome", "steps", "config", "metrics", "multipliers"):
        assert run[name] == getattr(record(), name)
    assert exported(capsys, "--experiment", "two", "-o", "runs.csv") == ""
    (row,) = csv.DictReader(Path("runs.csv").read_text().splitlines())
    assert (row["id"], row["config.task.hidden"], row["config.epochs"]) == ("b2", "[4, 2]", "")
    assert cli.main(["export", "--format", "archive"]) == 2
    assert cli.main(["export", "-o", str(DATABASE)]) == cli.main(["export", "-o", "results"]) == 2
    assert len(store.records()) == 2


def test_an_archive_moves_runs_and_a_second_import_changes_nothing(store, monkeypatch, capsys):
    runs = [record(), record("b2", outcome="failed", metrics={}, weights=None)]
    store.log(runs[0], "one")
    store.log(runs[1], "two")
    exported(capsys, "-o", "runs.zip")
    other = Path("other/mlflow.db")
    monkeypatch.setenv("MLFLOW_TRACKING_URI", empty_store(other))
    assert cli.main(["import", "runs.zip"]) == 0
    before = other.read_bytes()
    assert cli.main(["import", "runs.zip"]) == 0
    assert capsys.readouterr().out.splitlines() == [
        "runs.zip: 2 added, 0 already in the store.",
        "runs.zip: 0 added, 2 already in the store.",
    ]
    assert other.read_bytes() == before
    assert [Store().details(r, True) for r in Store().records()] == runs
    assert [r.id for r in Store().records(experiment="two")] == ["b2"]


def test_the_stored_sample_of_format_1_still_imports(store):
    assert cli.main(["import", str(SAMPLE)]) == 0
    finished, diverged = (store.details(r, True) for r in store.records(experiment="sample"))
    assert finished == record()
    assert (diverged.outcome, diverged.curves["train/objective"]) == ("diverged", [2.0, math.inf])


def altered(old, new):
    with zipfile.ZipFile(SAMPLE) as source, zipfile.ZipFile("bad.zip", "w") as target:
        assert any(old in source.read(name) for name in source.namelist())
        for name in source.namelist():
            target.writestr(name, source.read(name).replace(old, new))


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        (b'"format": 1', b'"format": 2', "Upgrade saddlebench"),
        (b'"runs": 2', b'"runs": 3', "Nothing was imported"),
        (b'"id":"b2"', b'"id":"../../b2"', "Nothing was imported"),
        (b'"diverged"', b'"won"', "bad `outcome`"),
        (b"0.75", b'"high"', "Nothing was imported"),
        (b'"seed":1', b'"seed":"1"', "bad `seed`"),
        (b'"experiment":"sample"', b'"experiment":""', "experiment's name"),
    ],
)
def test_a_bad_archive_is_refused_whole(old, new, message, capsys):
    altered(old, new)
    assert cli.main(["import", "bad.zip"]) == 2
    assert message in capsys.readouterr().err
    assert not Path("results").exists()


def test_a_cut_or_absent_archive_is_refused(capsys):
    Path("cut.zip").write_bytes(SAMPLE.read_bytes()[:700])
    assert cli.main(["import", "cut.zip"]) == cli.main(["import", "absent.zip"]) == 2
    assert not Path("results").exists()


def test_no_name_in_an_archive_becomes_a_path(workplace, monkeypatch):
    inside = workplace / "a" / "b"
    inside.mkdir(parents=True)
    monkeypatch.chdir(inside)
    empty_store()
    archive.write(
        Path("runs.zip"), [StoredRun(record(task="../../out", solver="/out"), "../../out")]
    )
    with zipfile.ZipFile("runs.zip", "a") as file:
        for name in ("../out", "runs/0/../../../out", str(workplace / "out")):
            file.writestr(name, "x")
    assert cli.main(["import", "runs.zip"]) == 0
    assert len(Store().records()) == 1
    assert not list(workplace.rglob("out*/out")) + list(workplace.rglob("out"))


def test_weights_past_the_limit_for_compressed_files_are_kept(store, monkeypatch, capsys):
    monkeypatch.setattr(archive, "_LARGEST_COMPRESSED", 2000)
    big = record(weights=bytes(5000), curves={"step": list(range(2000))})
    store.log(big)
    exported(capsys, "-o", "runs.zip")
    with zipfile.ZipFile("runs.zip") as source, zipfile.ZipFile("packed.zip", "w") as target:
        for name in source.namelist():
            target.writestr(name, source.read(name), zipfile.ZIP_DEFLATED)
    monkeypatch.setenv("MLFLOW_TRACKING_URI", "sqlite:///other/mlflow.db")
    assert cli.main(["import", "packed.zip"]) == 2
    assert cli.main(["import", "runs.zip"]) == 0
    assert Store().details(big, weights=True) == big


def test_a_run_that_was_deleted_in_mlflow_can_be_imported_again(store, capsys):
    store.log(record())
    exported(capsys, "-o", "runs.zip")
    mlflow, (run,) = mlflow_runs(store)
    mlflow.delete_run(run.info.run_id)
    assert cli.main(["import", "runs.zip"]) == 0
    assert mlflow_statuses() == ["FINISHED"]
