import gzip
import json
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
from made_up import run, store

from saddlebench.benchmark.commands.cli import main
from saddlebench.benchmark.commands.tune import STUDIES, TRIALS
from saddlebench.benchmark.config.compose import expand
from saddlebench.benchmark.config.families import tasks_of
from saddlebench.benchmark.errors import UserError
from saddlebench.benchmark.ranking import baselines, formats
from saddlebench.benchmark.ranking import leaderboard as tables
from saddlebench.benchmark.ranking.audit import audit
from saddlebench.benchmark.ranking.board import boards
from saddlebench.benchmark.ranking.findings import Kind
from saddlebench.benchmark.sweep.training import train_stack

TASKS = tasks_of("all")
STALE = "Run scripts/baselines.py."
#: These findings describe a result or the data, and no flaw in how a table was made.
RESULTS = {Kind.COLLAPSED, Kind.FAILS_ON_TEST, Kind.SMALL_GROUPS}
#: The seeds of each row of a task.
OTHER_FIELDS = {"unseen": [20] * 7, "long": [10] * 12}


@pytest.fixture(scope="module")
def shipped():
    return {board.task: board for board in boards(baselines.load())}


def test_the_baselines_are_a_fair_field(shipped):
    assert sorted(shipped) == sorted(TASKS)
    for board in shipped.values():
        assert board.title == f"{board.task}, protocol=ranked"
        assert {"erm", "penalty", "dual_ascent", "alm", "spbm"} <= {e.label for e in board.entries}
        equals = [entry for entry in board.entries if not entry.own_model]
        assert all(e.tuned and list(e.scores) == list(range(STUDIES)) for e in equals)
        runs = [run for entry in equals for run in entry.runs]
        assert max(run.rows for run in runs) <= runs[0].config["rows"]
        kinds = {finding.kind for finding in audit(board)}
        assert kinds <= RESULTS | {Kind.UNEQUAL_TUNING, Kind.UNEQUAL_BUDGETS}
        # Solvers that train alone get fewer trials, and ghost's batches have a random size.
        stacked = boards(run for run in runs if run.info["tuning"]["trials"] == TRIALS)[0]
        assert {finding.kind for finding in audit(stacked)} <= RESULTS


@pytest.mark.parametrize(
    ("task", "protocol"), [(task, name) for name in OTHER_FIELDS for task in tasks_of(name)]
)
def test_the_other_leaderboards_have_a_fair_field_of_todays_configs(task, protocol):
    (board,) = boards(baselines.load(task, protocol=protocol))
    assert {finding.kind for finding in audit(board)} <= RESULTS
    assert [len(row.runs) for row in board.entries] == OTHER_FIELDS[protocol]
    firsts = [row.runs[0] for row in board.entries]
    words = [f"task={task}", f"protocol={protocol}", "solver=" + ",".join(r.solver for r in firsts)]
    for job, record in zip(expand(words, multirun=True)[0], firsts, strict=True):
        assert json.loads(json.dumps(job.config)) == record.config, STALE
        assert job.code() == record.info["code"], STALE


@pytest.mark.parametrize("edition", [1, 2])
@pytest.mark.parametrize("task", TASKS)
def test_the_baselines_match_todays_configs(task, edition):
    """Otherwise a user's runs would land in a table of their own."""
    for board in boards(baselines.load(task, [edition])):
        words = [f"task={task}", "protocol=ranked", f"edition={edition}"]
        inside = [entry.runs[0] for entry in board.entries if not entry.own_model]
        solvers = ",".join(record.solver for record in inside)
        pairs = [*zip(expand([*words, f"solver={solvers}"], multirun=True)[0], inside, strict=True)]
        for record in (entry.runs[0] for entry in board.entries if entry.own_model):
            own = [f"solver={record.solver}", f"solver.model={record.config['solver.model']}"]
            pairs.append((expand([*words, *own])[0][0], record))
        for job, record in pairs:
            assert json.loads(json.dumps(job.config)) == record.config, STALE
            assert (job.code(), job.tuning) == (record.info["code"], record.info.get("tuning")), (
                STALE
            )


@pytest.mark.parametrize("protocol", ["ranked", *OTHER_FIELDS])
def test_the_committed_leaderboard_is_that_of_the_records(protocol):
    page = "leaderboard" if protocol == "ranked" else protocol
    text = (Path(__file__).parents[3] / "results" / f"{page}.md").read_text("utf-8")
    for table in tables.all_tables(baselines.load(protocol=protocol), ["--baselines"]):
        assert formats.markdown([table]) in text, STALE


def test_each_shipped_curve_ends_at_its_runs_seconds():
    for record in baselines.load(None, [1, 2]):
        if record.outcome == "finished":
            assert record.curves["seconds"][-1] == pytest.approx(record.seconds, rel=1e-3)


def test_training_again_follows_the_shipped_curves(shipped):
    jobs, options = expand(["task=digits", "solver=dual_ascent", "protocol=ranked", "seeds=10"])
    again = train_stack(jobs, list("0123456789"), replace(options, compile=False))
    (row,) = [row for row in shipped["digits"].ranked if row.solver == "dual_ascent"]
    ours, theirs = (np.array([r.curves["train/loss"][:2] for r in rs]) for rs in (again, row.runs))
    before, after_38_steps = abs(ours / theirs - 1).T
    # The file keeps five digits. In some seeds, training soon magnifies a difference in rounding.
    assert before.max() < 1e-4
    assert np.median(after_38_steps) < 1e-4


def test_baselines_work_on_an_empty_store_and_stand_beside_a_users_runs(shipped, capsys, workplace):
    def table():
        assert main(["leaderboard", "--baselines", "--task=digits", "--format=json"]) == 0
        (only,) = json.loads(capsys.readouterr().out)["tables"]
        return {row["label"]: row for row in only["rows"]}

    alone = table()
    assert not list(workplace.iterdir())
    jobs, options = expand(["task=digits", "solver=dual_ascent", "protocol=ranked"])
    (again,) = train_stack(jobs, ["again"], options)
    store([again, replace(again, id="new", solver="mine")])
    together = table()
    assert set(together) == {"mine", *alone}
    assert together["dual_ascent"]["seeds"] == 10
    assert together["mine"]["mean"] == again.metrics["test/accuracy"]


def test_records_survive_the_file_and_a_newer_format_is_refused(workplace):
    path = workplace / "toy.json.gz"
    records = [replace(run("a", 0, 0.123456789), weights=b"\x00\xff"), run("a", 1, None)]
    baselines.write(path, records)
    assert baselines.read(path) == records
    path.write_bytes(gzip.compress(b'{"format": 2}'))
    with pytest.raises(UserError, match="Upgrade"):
        baselines.read(path)
