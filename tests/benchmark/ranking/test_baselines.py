import gzip
import json
from dataclasses import replace
from pathlib import Path

import pytest
from made_up import run, store

from saddlebench.benchmark.commands.cli import main
from saddlebench.benchmark.commands.tune import STUDIES, TRIALS
from saddlebench.benchmark.config.compose import expand
from saddlebench.benchmark.errors import UserError
from saddlebench.benchmark.ranking import baselines, formats
from saddlebench.benchmark.ranking import leaderboard as tables
from saddlebench.benchmark.ranking.audit import audit
from saddlebench.benchmark.ranking.board import boards
from saddlebench.benchmark.ranking.suites import tasks_of
from saddlebench.benchmark.sweep.training import train_stack

TASKS = tasks_of("all")
STALE = "Run scripts/baselines.py."


@pytest.fixture(scope="module")
def shipped():
    return {board.task: board for board in boards(baselines.load())}


def test_the_baselines_are_a_fair_field(shipped):
    assert sorted(shipped) == sorted(TASKS)
    for board in shipped.values():
        if board.edition == 1:
            continue
        assert board.title == f"{board.task}, protocol=ranked"
        assert {"erm", "penalty", "dual_ascent", "alm", "spbm"} <= {e.label for e in board.entries}
        equals = [entry for entry in board.entries if not entry.outsider]
        assert all(e.tuned and list(e.scores) == list(range(STUDIES)) for e in equals)
        runs = [run for entry in equals for run in entry.runs]
        assert max(run.rows for run in runs) <= runs[0].config["rows"]
        unfair = (
            "Stale",
            "Not ",
            "Overridden",
            "Tuned under",
            "Subset",
            "Narrow",
            "The constraints",
        )
        assert not [finding for finding in audit(board) if finding.startswith(unfair)]
        # Solvers that train alone get fewer trials, and ghost's batches have a random size.
        stacked = boards(run for run in runs if run.info["tuning"]["trials"] == TRIALS)[0]
        assert not [finding for finding in audit(stacked) if finding.startswith("Unequal")]


@pytest.mark.parametrize("edition", [1, 2])
@pytest.mark.parametrize("task", TASKS)
def test_the_baselines_match_todays_configs(task, edition):
    """Otherwise a user's runs would land in a table of their own."""
    for board in boards(baselines.load(task, [edition])):
        words = [f"task={task}", "protocol=ranked", f"edition={edition}"]
        inside = [entry.runs[0] for entry in board.entries if not entry.outsider]
        solvers = ",".join(record.solver for record in inside)
        pairs = [*zip(expand([*words, f"solver={solvers}"], multirun=True)[0], inside, strict=True)]
        for record in (entry.runs[0] for entry in board.entries if entry.outsider):
            own = [f"solver={record.solver}", f"solver.model={record.config['solver.model']}"]
            pairs.append((expand([*words, *own])[0][0], record))
        for job, record in pairs:
            assert json.loads(json.dumps(job.config)) == record.config, STALE
            assert (job.code(), job.tuning) == (record.info["code"], record.info.get("tuning")), (
                STALE
            )


def test_the_committed_leaderboard_is_that_of_the_records(shipped):
    text = (Path(__file__).parents[3] / "results" / "leaderboard.md").read_text("utf-8")
    for board in shipped.values():
        assert formats.markdown([tables.leaderboard(board, ["--baselines"])]) in text, STALE


def test_baselines_work_on_an_empty_store_and_stand_beside_a_users_runs(shipped, capsys, workplace):
    def table():
        assert main(["leaderboard", "--baselines", "--task=digits", "--format=json"]) == 0
        (only,) = json.loads(capsys.readouterr().out)["tables"]
        return {row["label"]: row for row in only["rows"]}

    alone = table()
    assert not list(workplace.iterdir())
    jobs, options = expand(
        [
            "task=digits",
            "solver=dual_ascent",
            "protocol=ranked",
            f"edition={shipped['digits'].edition}",
        ]
    )
    (again,) = train_stack(jobs, ["again"], options)
    store([again, replace(again, id="new", solver="mine")])
    together = table()
    assert set(together) == {"mine", *alone}
    assert together["dual_ascent"]["seeds"] == 10
    # Rounding differs between a stack and a run alone, and 300 steps make much of it.
    assert together["mine"]["mean"] == pytest.approx(alone["dual_ascent"]["mean"], abs=0.03)


def test_records_survive_the_file_and_a_newer_format_is_refused(workplace):
    path = workplace / "toy.json.gz"
    records = [replace(run("a", 0, 0.123456789), weights=b"\x00\xff"), run("a", 1, None)]
    baselines.write(path, records)
    assert baselines.read(path) == records
    path.write_bytes(gzip.compress(b'{"format": 2}'))
    with pytest.raises(UserError, match="Upgrade"):
        baselines.read(path)
