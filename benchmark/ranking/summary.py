"""One table over several tasks. It compares only solvers that ran on all of them."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from statistics import fmean
from typing import NamedTuple

from saddlebench.benchmark.ranking import statistics
from saddlebench.benchmark.ranking.board import Board, SolverRuns, edition_label
from saddlebench.benchmark.ranking.cells import (
    RANKS,
    Cell,
    Column,
    Leaderboard,
    command,
    edition_flags,
    percent,
    span,
)
from saddlebench.benchmark.ranking.columns import COLUMNS
from saddlebench.benchmark.ranking.contest import Place, contest
from saddlebench.benchmark.ranking.suites import suites
from saddlebench.benchmark.ranking.verdicts import lead
from saddlebench.benchmark.record import EDITION

#: The points of the performance profile that the JSON format gives.
FACTORS = (1.05, 1.25, 2.0)


@dataclass
class Field:
    """The solvers that a summary compares."""

    edition: int
    tasks: list[str]
    #: Each solver's row on each of the tasks.
    rows: dict[str, list[SolverRuns]]
    #: The solvers that lack a task.
    left_out: list[str]
    #: The table of each of the tasks.
    boards: list[Board]

    def shown(self, name: str) -> str:
        """The display name of a solver that is compared."""
        row = self.rows[name][0]
        return row.name + name.removeprefix(row.solver)

    @cached_property
    def places(self) -> dict[str, Place]:
        return contest(_results(self))


class AcrossTasks(NamedTuple):
    """One solver across tasks: its mid-rank, and each seed's error ratio, by task."""

    ranks: dict[str, float]
    ratios: dict[str, list[float]]


def field_of(every: Sequence[Board]) -> Field | None:
    """Of the latest edition that has two tasks under the protocol as it stands."""
    fair = [b for b in every if b.edition and not (b.overrides or b.info.get("subset"))]
    for edition in sorted({board.edition or 0 for board in fair}, reverse=True):
        same = [board for board in fair if board.edition == edition]
        # A task has two tables if its data or its code changed in between.
        counts = Counter(board.task for board in same)
        tables = {b.task if counts[b.task] == 1 else b.title: b for b in same if _contenders(b)}
        # A user's own task must not push the baselines out of the summary.
        choices = [list(tables), [task for task in tables if task in suites()["all"]]]
        fields = [
            _field(edition, {t: tables[t] for t in tasks}) for tasks in choices if len(tasks) > 1
        ]
        if best := max(fields, key=lambda field: min(len(field.rows), 2), default=None):
            return best
    return None


def _field(edition: int, tables: dict[str, Board]) -> Field:
    rows = {task: _contenders(board) for task, board in tables.items()}
    versions = defaultdict(set)
    for found in rows.values():
        for solver, source in found:
            versions[solver].add(source)
    names = {
        (solver, source): solver if len(sources) == 1 else f"{solver} (source={source[:8]})"
        for solver, sources in sorted(versions.items())
        for source in sorted(sources)
    }
    whole = [key for key in names if all(key in found for found in rows.values())]
    compared = {names[key]: [found[key] for found in rows.values()] for key in whole}
    left_out = [name for name in names.values() if name not in compared]
    return Field(edition, list(rows), compared, left_out, list(tables.values()))


def _contenders(board: Board) -> dict[tuple[str, str], SolverRuns]:
    """One row for each solver and text of its code. Results play no part in the choice."""

    def preference(row: SolverRuns) -> tuple[bool, int, int, str]:
        tuning = row.runs[0].info.get("tuning") or {}
        return not tuning, -len(row.runs), -tuning.get("trials", 0), row.label

    found: dict[tuple[str, str], SolverRuns] = {}
    for row in sorted(board.ranked, key=preference):
        run = row.runs[0]
        if row.tuned or not any(key.startswith("solver.") for key in run.overrides):
            tuning = run.info.get("tuning") or {}
            code = tuning.get("made_for") or run.info.get("code", {})
            found.setdefault((row.solver, code.get("solver", {}).get("source") or ""), row)
    return found


def _across(field: Field, by_task: list[dict[str, Place]]) -> dict[str, AcrossTasks]:
    found = {name: AcrossTasks({}, {}) for name in field.rows}
    for index, (task, places) in enumerate(zip(field.tasks, by_task, strict=True)):
        scores = {name: rows[index].scores for name, rows in field.rows.items()}
        sharing = Counter(place.rank for place in places.values())
        for name, ratios in zip(scores, statistics.ratios(list(scores.values())), strict=True):
            found[name].ranks[task] = places[name].rank + (sharing[places[name].rank] - 1) / 2
            found[name].ratios[task] = ratios
    return found


def _results(field: Field) -> dict[str, list[list[statistics.Score]]]:
    return {name: [list(row.scores.values()) for row in rows] for name, rows in field.rows.items()}


def summary(every: Sequence[Board], flags: Sequence[str] = ()) -> Leaderboard | None:
    field = field_of(every)
    return table_of(field, flags) if field else None


def table_of(field: Field, flags: Sequence[str]) -> Leaderboard:
    by_task = [
        contest({name: [tasks[index]] for name, tasks in _results(field).items()})
        for index in range(len(field.tasks))
    ]
    rows, data, overall, across = [], [], field.places, _across(field, by_task)
    leaders = [board.leaders for board in field.boards]
    for number, (name, place) in enumerate(overall.items(), 1):
        solved = fmean(row.feasible / len(row.runs) for row in field.rows[name])
        wins = [places[name].wins for places in by_task]
        rank = Cell(span(place.best, place.worst), number)
        own = field.rows[name]
        label = Cell(field.shown(name), own=own[0].own)
        by_rows = zip(wins, own, leaders, strict=True)
        cells = [percent(share)._replace(best=row in best) for share, row, best in by_rows]
        rows.append([rank, label, percent(place.wins), percent(solved), *cells])
        ratios = across[name].ratios.values()
        data.append(
            {
                "solver": name,
                "rank_low": place.best,
                "rank_high": place.worst,
                "tied_with": place.tied,
                "wins": place.wins,
                "feasible_share": solved,
                "task_wins": dict(zip(field.tasks, wins, strict=True)),
                "mean_rank": fmean(across[name].ranks.values()),
                "ranks": across[name].ranks,
                "profile": {f"{f:g}": statistics.profile(ratios, f) for f in FACTORS},
            }
        )
    suite = next((name for name, tasks in suites().items() if tasks == sorted(field.tasks)), None)
    names = ",".join(dict.fromkeys(row.runs[0].task for row in next(iter(field.rows.values()), [])))
    which = ["--suite", suite] if suite else ["--task", names] * bool(names)
    title = f"Suite {suite}" if suite else f"{len(field.tasks)} tasks"
    return Leaderboard(
        f"{title}, protocol=ranked{edition_label(field.edition)}",
        "Wins: the chance that a run of this solver beats a run of another, over all the tasks "
        f"and then on each. {RANKS} The audit of each task's table applies here too.",
        _columns(field),
        rows,
        [],
        _audit(field),
        command(
            *which,
            "--protocol",
            "ranked",
            "--table",
            "summary",
            *edition_flags(field.edition, flags),
        ),
        data,
        {"protocol": "ranked", "edition": field.edition, "suite": suite, "tasks": field.tasks},
        verdict(field),
        label="summary",
    )


def _columns(field: Field) -> list[Column]:
    feasible = "The share of seeds that are feasible and have not collapsed, over all the tasks."
    meaning = "Wins on this task alone. Bold: the leader of the task's own table, or tied with it."
    names = [b.name if t == b.task else t for t, b in zip(field.tasks, field.boards, strict=True)]
    return [
        *(COLUMNS[key] for key in ("rank", "solver", "wins")),
        COLUMNS["feasible"]._replace(head="feasible runs", meaning=feasible),
        *(Column(name, meaning, "higher") for name in names),
    ]


def verdict(field: Field) -> str:
    places = field.places
    if len(places) < 2:
        return ""
    name, place = next(iter(places.items()))
    scope = f"over the {len(field.tasks)} tasks"
    if field.left_out:
        scope += f", among the {len(places)} solvers that ran on all of them"
    seeds = min(len(row.runs) for row in field.rows[name])
    tied = [field.shown(other) for other in place.tied]
    return (
        f"{field.shown(name)} comes first {scope}: one of its runs beats a run of another solver "
        f"{place.wins:.0%} of the time. {lead(tied, len(places) - 1, seeds, place.best - 1)}"
    )


def _audit(field: Field) -> list[str]:
    findings = []
    if field.left_out:
        findings.append(
            f"Not tuned and run on every task, so left out: {', '.join(field.left_out)}. "
            "--suite and --task choose other tasks."
        )
    if field.edition != EDITION:
        findings.append("First edition: the ranks leave out the noise of tuning.")
    elif untuned := [name for name, rows in field.rows.items() if not all(r.tuned for r in rows)]:
        findings.append(f"Not tuned: {', '.join(untuned)}.")
    return findings
