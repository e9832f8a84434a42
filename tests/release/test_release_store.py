"""A working folder that release 0.1.0 left behind opens whole. `write_sample.py` made it."""

import csv
import io
import json
from dataclasses import asdict
from pathlib import Path

import pytest
import release_kit as kit
import torch
import yaml
from release_kit import LOCAL, assert_holds, saddlebench

from saddlebench.benchmark.ranking import baselines
from saddlebench.benchmark.tracking.store import Store

EXPECTED = kit.frozen("expected.json")
#: Processors round differently, and the differences grow over the steps of a run.
TOLERANCE = 1e-6


@pytest.fixture(autouse=True)
def sample(workplace):
    kit.unpack_sample()


def assert_whole(records, expected):
    found = {record.id: record for record in records}
    assert sorted(found) == sorted(want["id"] for want in expected)
    for want in expected:
        record = found[want["id"]]
        weights = record.weights and kit.sketch(kit.weights_of(record)["x"])
        assert_holds(asdict(record) | {"weights": weights}, want, 1e-12, f"run {record.id}")


def stamps(pattern):
    return {path: path.stat().st_mtime_ns for path in Path("results").rglob(pattern)}


def test_every_run_opens_with_its_curves_and_weights():
    assert_whole(kit.whole_records(), EXPECTED["records"])


def test_the_runs_are_exported_as_before():
    before = json.loads(Path("export.json").read_text())
    assert_holds(json.loads(saddlebench("export --format json")), before)
    saddlebench("export --format csv --task table --experiment saddlebench -o runs.csv")
    (row,) = csv.DictReader(io.StringIO(Path("runs.csv").read_text()))
    (run,) = (run for run in before if run["task"] == "table")
    assert (row["id"], float(row["config.solver.lr"])) == (run["id"], run["config"]["solver.lr"])
    assert float(row["metrics.test/accuracy"]) == run["metrics"]["test/accuracy"]


@pytest.mark.parametrize("task", ["digits", "convection", "table", "disc"])
def test_a_stored_model_predicts_as_before(task):
    records = [run for run in Store().records(task=task) if run.id in EXPECTED["predictions"]]
    assert records
    for record in records:
        assert_holds(kit.predictions_of(record), EXPECTED["predictions"][record.id], 1e-4)


def test_the_same_commands_reuse_the_runs_and_deliver_the_waiting_one():
    (waiting,) = stamps("outbox/*.zip")
    before = stamps("details.json")
    for words in [*EXPECTED["stored"], EXPECTED["waiting"]]:
        # Without a first-edition tuned file, `ranked` now means the second edition.
        edition = "edition=1" * ("solver=nupi protocol=ranked" in words)
        saddlebench(f"run -m {words} {LOCAL} {edition}")
    assert not waiting.exists()
    assert len(stamps("details.json").items() - before.items()) == 1
    # A run that trained again would have other timings.
    assert_whole(kit.whole_records(), EXPECTED["records"])


def test_the_archive_imports_and_its_runs_are_reused():
    saddlebench("import runs.zip")
    saddlebench(f"run {EXPECTED['archived']} {LOCAL} experiment=archived")
    assert_whole(kit.whole_records("archived"), EXPECTED["archive"])


@pytest.mark.parametrize("name", EXPECTED["unfinished"])
def test_an_interrupted_run_resumes_and_ends_as_the_unbroken_one(name):
    case = EXPECTED["unfinished"][name]
    stopped = kit.whole_records(name)
    assert {record.outcome for record in stopped} == {"interrupted"}
    saddlebench(f"run {case['words']} {LOCAL} experiment={name}")
    resumed = kit.whole_records(name)
    assert_holds([kit.result_of(record) for record in resumed], case["unbroken"], TOLERANCE)
    for before, after in zip(stopped, resumed, strict=True):
        # Only the checkpoint can give these timings: a fresh start would take its own.
        seconds = before.curves["seconds"]
        assert seconds[-1] > 0
        assert after.curves["seconds"][: len(seconds)] == seconds


def test_the_tuned_file_sets_the_solvers_fields():
    tuned = yaml.safe_load(Path("results/tuned/digits/alm.yaml").read_text())["solver"]
    shown = saddlebench(f"list {EXPECTED['tuned']} protocol=ranked").splitlines()
    assert tuned
    assert {f"solver.{name}={value}" for name, value in tuned.items()} <= set(shown)


def test_the_study_opens_and_gives_its_tuned_file():
    file = Path("results/tuned/digits/alm.yaml")
    tuned = yaml.safe_load(file.read_text())["solver"]
    file.unlink()
    assert "of 3 trials" in saddlebench(f"tune edition=1 {EXPECTED['tuned']} {LOCAL}")
    shown = saddlebench(f"list {EXPECTED['tuned']} protocol=ranked edition=1").splitlines()
    assert {f"solver.{name}={value}" for name, value in tuned.items()} <= set(shown)


def test_the_baselines_file_opens():
    stored = {run["id"]: run for run in EXPECTED["records"]}
    records = baselines.read(Path("digits.json.gz"))
    assert len(records) == 7
    for record in records:
        want = dict(stored[record.id])
        rounded = {name: want.pop(name) for name in ("multipliers", "curves")}
        rounded["curves"] = {k: rounded["curves"][k] for k in ("step", "train/objective")}
        del want["constraints"]
        weights = record.weights and kit.sketch(kit.weights_of(record)["x"])
        assert_holds(asdict(record) | {"weights": weights}, want, 1e-12)
        assert_holds(asdict(record), rounded, 1e-3)


def test_the_leaderboards_json_keeps_its_fields_and_figures():
    before = json.loads(Path("leaderboard.json").read_text())
    now = json.loads(saddlebench(f"leaderboard {kit.BOARD}"))
    for table in before["tables"]:
        # The audit's findings are prose, and a later release may find more.
        assert isinstance(table.pop("audit"), list)
    assert all(isinstance(table["audit"], list) for table in now["tables"])
    assert_holds(now, before, 1e-9)


def test_a_stored_ranked_run_shares_its_table_with_the_shipped_baselines():
    flags = "--task digits --protocol ranked --experiment ranked --baselines --format json"
    (table,) = json.loads(saddlebench(f"leaderboard {flags}"))["tables"]
    assert len(table["rows"]) >= 12


@pytest.mark.parametrize("form", ["table", "md", "csv", "latex"])
def test_the_leaderboard_prints_in_every_format(form):
    assert "ascent" in saddlebench(f"leaderboard --format {form}")


def test_the_report_draws_the_stored_runs():
    saddlebench(
        "report --task convection --protocol paper --experiment saddlebench --output r.html"
    )
    assert "convection" in Path("r.html").read_text("utf-8")


@pytest.mark.parametrize("solver", EXPECTED["steppers"])
def test_a_steppers_state_loads_and_continues(solver):
    saved = torch.load(f"stepper-{solver}.pt", weights_only=True)
    loop = kit.OwnLoop(solver)
    loop.model.load_state_dict(saved["model"])
    loop.stepper.load_state_dict(saved["stepper"])
    assert_holds(loop.epoch(), EXPECTED["steppers"][solver], 1e-9)
