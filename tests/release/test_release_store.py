"""A working folder that a release left behind opens whole. `write_sample.py` made it."""

import csv
import io
import json
import math
import shutil
from dataclasses import asdict
from pathlib import Path

import pandas as pd
import pytest
import release_kit as kit
import torch
import yaml
from release_kit import FIRST, LOCAL, SECOND, assert_holds, for_cases, for_releases, saddlebench

from saddlebench.benchmark import load_model
from saddlebench.benchmark.ranking import baselines
from saddlebench.benchmark.tracking.store import Store
from saddlebench.solvers import Auto

#: Processors round differently, and the differences grow over the steps of a run.
TOLERANCE = 1e-6
#: A leaderboard keeps these fields, but both releases got their values wrong: the significance
#: tests were inexact, and two clocks were mixed.
CORRECTED = ("rank", "rank_low", "rank_high", "tied_with", "seconds")


@pytest.fixture(autouse=True)
def expected(workplace, release):
    kit.unpack_sample(release)
    return release.frozen("expected.json")


def for_each(name, key):
    return for_cases(name, lambda release: release.frozen("expected.json").get(key, ()))


def assert_whole(records, expected):
    found = {record.id: record for record in records}
    assert sorted(found) == sorted(want["id"] for want in expected)
    for want in expected:
        record = found[want["id"]]
        weights = record.weights and kit.sketch(kit.weights_of(record)["x"])
        assert_holds(asdict(record) | {"weights": weights}, want, 1e-12, f"run {record.id}")


def stamps(pattern):
    return {path: path.stat().st_mtime_ns for path in Path("results").rglob(pattern)}


@for_releases()
def test_every_run_opens_with_its_curves_and_weights(expected):
    assert_whole(kit.whole_records(), expected["records"])


@for_releases()
def test_the_runs_are_exported_as_before():
    before = json.loads(Path("export.json").read_text())
    assert_holds(json.loads(saddlebench("export --format json")), before)
    saddlebench("export --format csv --task table --experiment saddlebench -o runs.csv")
    (row,) = csv.DictReader(io.StringIO(Path("runs.csv").read_text()))
    (run,) = (run for run in before if run["id"] == row["id"])
    assert (run["task"], float(row["config.solver.lr"])) == ("table", run["config"]["solver.lr"])
    assert float(row["metrics.test/accuracy"]) == run["metrics"]["test/accuracy"]


@for_releases(SECOND)
@pytest.mark.parametrize("table", ["runs", "metrics", "curves", "trials"])
def test_a_tidy_table_keeps_its_columns_and_values(table):
    before = pd.read_csv(f"{table}.csv")
    now = pd.read_csv(io.StringIO(saddlebench(f"export --table {table} --experiment tuned")))
    pd.testing.assert_frame_equal(now[before.columns], before)


def tasks_with_models(release):
    expected = release.frozen("expected.json")
    return sorted({r["task"] for r in expected["records"] if r["id"] in expected["predictions"]})


@for_cases("task", tasks_with_models)
def test_a_stored_model_predicts_as_before(expected, task):
    records = [run for run in Store().records(task=task) if run.id in expected["predictions"]]
    assert records
    for record in records:
        assert_holds(kit.predictions_of(record), expected["predictions"][record.id], 1e-4)


@for_releases(SECOND)
def test_a_tables_model_predicts_without_its_training_file(expected):
    rows = pd.read_csv("loans.csv")
    Path("loans.csv").unlink()
    (record,) = Store().records(task="table", experiment="saddlebench")
    model, problem = load_model(record.id)
    assert_holds(kit.sketch(model(problem.encode(rows))), expected["predictions"][record.id], 1e-4)


@for_releases(SECOND)
def test_the_arrays_of_rows_mixtures_and_decisions_load(expected):
    found = {r.id: kit.arrays_of(r) for r in Store().records() if r.id in expected["arrays"]}
    assert_holds(found, expected["arrays"], 1e-12)


@for_releases(SECOND)
def test_own_metrics_are_computed_from_the_stored_weights():
    (first,) = (run for run in Store().records() if "test/confidence" in run.metrics)
    Path("again.py").write_text(Path("confidence.py").read_text().replace("confidence(", "again("))
    saddlebench(f"evaluate metrics=./again.py {first.id}")
    saddlebench("evaluate metrics=./confidence.py --experiment models --model frozen_net.py")
    metrics = {run.id: run.metrics for run in Store().records()}[first.id]
    assert metrics["test/again"] == pytest.approx(first.metrics["test/confidence"])
    (frozen,) = Store().records(experiment="models")
    assert 0.1 < frozen.metrics["test/confidence"] < 1


@for_releases()
def test_the_same_commands_reuse_the_runs_and_deliver_the_waiting_one(release, expected):
    (waiting,) = stamps("outbox/*")
    before = stamps("details.json")
    for words in [*expected["stored"], expected["waiting"]]:
        # Without a first-edition tuned file, `ranked` now means the second edition.
        edition = "edition=1" * (release is FIRST and "solver=nupi protocol=ranked" in words)
        saddlebench(f"run -m {kit.as_released(words)} {LOCAL} {edition}")
    assert not waiting.exists()
    assert len(stamps("details.json").items() - before.items()) == 1
    # A run that trained again would have other timings.
    assert_whole(kit.whole_records(), expected["records"])


@for_releases()
def test_the_archive_imports_and_its_runs_are_reused(expected):
    saddlebench("import runs.zip")
    saddlebench(f"run -m {expected['archived']} {LOCAL} experiment=archived")
    assert_whole(kit.whole_records("archived"), expected["archive"])


@for_each("name", "unfinished")
def test_an_interrupted_run_resumes_and_ends_as_the_unbroken_one(expected, name):
    case = expected["unfinished"][name]
    stopped = kit.whole_records(name)
    assert {record.outcome for record in stopped} == {"interrupted"}
    saddlebench(f"run {kit.as_released(case['words'])} {LOCAL} experiment={name}")
    resumed = kit.whole_records(name)
    assert_holds([kit.result_of(record) for record in resumed], case["unbroken"], TOLERANCE)
    for before, after in zip(stopped, resumed, strict=True):
        # Only the checkpoint can give these timings: a fresh start would take its own.
        seconds = before.curves["seconds"]
        assert seconds[-1] > 0
        assert after.curves["seconds"][: len(seconds)] == seconds


@for_releases(FIRST)
def test_a_first_edition_tuned_file_sets_the_solvers_fields(expected):
    tuned = yaml.safe_load(Path("results/tuned/digits/alm.yaml").read_text())["solver"]
    shown = saddlebench(f"list {expected['tuned']} protocol=ranked").splitlines()
    assert tuned
    assert {f"solver.{name}={value}" for name, value in tuned.items()} <= set(shown)


@for_releases(FIRST)
def test_a_first_edition_study_opens_and_gives_its_tuned_file(expected):
    file = Path("results/tuned/digits/alm.yaml")
    tuned = yaml.safe_load(file.read_text())["solver"]
    file.unlink()
    assert "of 3 trials" in saddlebench(f"tune edition=1 {expected['tuned']} {LOCAL}")
    shown = saddlebench(f"list {expected['tuned']} protocol=ranked edition=1").splitlines()
    assert {f"solver.{name}={value}" for name, value in tuned.items()} <= set(shown)


@for_releases(SECOND)
@pytest.mark.parametrize("pair", SECOND.frozen("expected.json")["tuned"])
def test_a_tuned_file_is_current_so_that_nothing_is_tuned_or_trained_again(expected, pair):
    shutil.rmtree("results/.saddlebench/studies")
    before = stamps("*.yaml") | stamps("details.json")
    saddlebench(f"rank {expected['effort']} {expected['tuned'][pair]} {LOCAL} experiment=tuned")
    assert not stamps("studies/*.json")
    assert before.items() <= (stamps("*.yaml") | stamps("details.json")).items()
    assert_whole(kit.whole_records(), expected["records"])


@for_releases(SECOND)
@pytest.mark.parametrize("pair", SECOND.frozen("expected.json")["tuned"])
def test_the_studies_open_and_give_their_tuned_file_with_no_new_trial(expected, pair):
    file, words = Path(f"results/tuned/{pair}.yaml"), expected["tuned"][pair]
    before = yaml.safe_load(file.read_text())
    file.unlink()
    command = f"tune {expected['effort']} {words} {LOCAL}"
    assert "8 of 8 runs are done" in saddlebench(f"{command} dry_run=true")
    saddlebench(command)
    now = yaml.safe_load(file.read_text())
    assert_holds(now, {part: before[part] for part in ("solver", "studies")})


@for_releases()
def test_the_baselines_file_opens(expected):
    stored = {run["id"]: run for run in expected["records"]}
    records = baselines.read(Path("digits.json.gz"))
    assert len(records) == expected.get("baselines", 7)
    for record in records:
        want = dict(stored[record.id])
        rounded = {name: want.pop(name) for name in ("multipliers", "curves")}
        rounded["curves"] = {k: rounded["curves"][k] for k in ("step", "train/objective")}
        del want["constraints"]
        weights = record.weights and kit.sketch(kit.weights_of(record)["x"])
        assert_holds(asdict(record) | {"weights": weights}, want, 1e-12)
        assert_holds(asdict(record), rounded, 1e-3)


@for_releases()
def test_the_leaderboards_json_keeps_its_fields_and_figures():
    before = json.loads(Path("leaderboard.json").read_text())
    now = json.loads(saddlebench(f"leaderboard {kit.BOARD}"))
    for table in before["tables"]:
        # The audit's findings are prose, and a later release may find more.
        assert isinstance(table.pop("audit"), list)
    assert all(isinstance(table["audit"], list) for table in now["tables"])
    for old, new in zip(before["tables"], now["tables"], strict=True):
        for old_row, new_row in zip(old["rows"], new["rows"], strict=True):
            old_row |= {name: new_row[name] for name in CORRECTED if name in old_row}
    assert_holds(now, before, 1e-9)


@for_releases()
def test_a_stored_ranked_run_shares_its_table_with_the_shipped_baselines():
    flags = "--task digits --protocol ranked --experiment ranked --baselines --format json"
    (table,) = json.loads(saddlebench(f"leaderboard {flags}"))["tables"]
    assert len(table["rows"]) >= 12


@for_releases()
@pytest.mark.parametrize("form", ["table", "md", "csv", "latex"])
def test_the_leaderboard_prints_in_every_format(form):
    assert "ascent" in saddlebench(f"leaderboard --format {form}")


@for_releases()
def test_a_stored_run_is_shown_and_deleted(expected):
    run = next(run for run in expected["records"] if run["task"] == "table")
    assert "accuracy" in saddlebench(f"show {run['id'][:8]} -o run.svg")
    saddlebench(f"delete {run['id']} --yes")
    assert_whole(kit.whole_records(), [other for other in expected["records"] if other is not run])


@for_releases()
def test_the_report_draws_the_stored_runs():
    saddlebench(
        "report --task convection --protocol paper --experiment saddlebench --output r.html"
    )
    assert "convection" in Path("r.html").read_text("utf-8")


def assert_continues(expected, kind, case):
    saved, loop = torch.load(f"{kind}-{case}.pt", weights_only=True), kit.LOOPS[kind](case)
    for name, part in loop.saved_parts.items():
        part.load_state_dict(saved[name])
    assert_holds(loop.epoch(), expected[f"{kind}s"][case], 1e-9)


@for_each("case", "steppers")
def test_a_steppers_state_loads_and_continues(expected, case):
    assert_continues(expected, "stepper", case)


@for_each("case", "lagrangians")
def test_a_lagrangians_state_loads_and_continues(expected, case):
    assert_continues(expected, "lagrangian", case)


@for_releases(SECOND)
@pytest.mark.parametrize("kind", kit.LOOPS)
def test_todays_auto_goes_on_from_a_state_of_the_first_rule(kind):
    saved, loop = torch.load(f"{kind}-Auto.pt", weights_only=True), kit.LOOPS[kind]("Auto", Auto)
    for name, part in loop.saved_parts.items():
        part.load_state_dict(saved[name])
    before = saved[kind]["state"]
    now = loop.saved_parts[kind].state_dict()["state"]
    torch.testing.assert_close({name: now[name] for name in before}, before, atol=0, rtol=0)
    ending = loop.epoch()
    assert all(map(math.isfinite, ending["weights"]))
    assert ending["multipliers"]["large"] > before["multipliers"][1] > 0
