"""The findings under a leaderboard: what makes it unfair, or weaker than it looks."""

import json
import math
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence

from saddlebench.benchmark.ranking import statistics
from saddlebench.benchmark.ranking.board import REFERENCE, Board, SolverRuns, words
from saddlebench.benchmark.record import EDITION

#: Budgets in rows end on a whole step, so equal ones differ a little.
BUDGET_SLACK = 1.1


def audit(board: Board) -> list[str]:
    checks = (_protocol, _seeds, _budgets, _tuning, _feasibility, _collapse, _held_out, _groups)
    return [finding for check in checks for finding in check(board)]


def _protocol(board: Board) -> Iterator[str]:
    if board.overrides:
        yield (
            f"Overridden protocol: {words(board.overrides)}. "
            f"These are not results under protocol={board.protocol}."
        )
    if board.info.get("subset"):
        yield "Subset: these runs saw only a part of the data."
    if board.protocol != "ranked":
        yield "Not a fair ranking: only protocol=ranked holds split, budget and tuning equal."
    elif board.edition != EDITION:
        yield (
            "First edition: the intervals and ties leave out the noise of tuning, which can "
            "reverse this order. `saddlebench rank` uses the current edition."
        )


def _seeds(board: Board) -> Iterator[str]:
    if differences := _unequal(_equals(board), lambda row: _span(sorted(row.scores))):
        paired = "" if board.tuned else " Comparisons use the seeds that both solvers ran."
        yield f"Unequal seeds: {differences}.{paired}"
    if single := [row.shown for row in board.entries if len(row.runs) == 1]:
        yield f"One seed gives no interval and no test: {', '.join(single)}."
    if board.interrupted:
        solvers = ", ".join(sorted({run.solver for run in board.interrupted}))
        yield (
            f"Interrupted runs are left out: {len(board.interrupted)} of {solvers}. "
            "Repeat their command to finish them."
        )


def _budgets(board: Board) -> Iterator[str]:
    # A run that converged or broke left a part of its budget unspent.
    spent = {
        row.shown: max(rows)
        for row in _equals(board) + board.unranked
        if (rows := [run.rows for run in row.runs if run.outcome == "finished"])
    }
    if spent and max(spent.values()) > BUDGET_SLACK * min(spent.values()):
        least, most = min(spent, key=spent.__getitem__), max(spent, key=spent.__getitem__)
        yield (
            f"Unequal budgets: {most} differentiated {spent[most]:,} rows, "
            f"and {least} {spent[least]:,}."
        )
    devices = _unequal(board.entries, lambda row: str(row.runs[0].info.get("device", "cpu")))
    if devices:
        yield f"Unequal devices, so seconds do not compare: {devices}."


def _tuning(board: Board) -> Iterator[str]:
    def effort(row: SolverRuns) -> str:
        run = row.runs[0]
        if not row.tuned and any(key.startswith("solver.") for key in run.overrides):
            return "set on the command line"
        tuning = run.info.get("tuning")
        if not tuning:
            return "not tuned"
        return f"{tuning.get('trials')} trials on {len(tuning.get('seeds', ()))} seed(s)"

    # A solver that declares no search range needs no trials.
    searched = [
        r for r in _equals(board) if (r.runs[0].info.get("tuning") or {}).get("space") != {}
    ]
    if differences := _unequal(searched, effort):
        yield f"Unequal tuning: {differences}."
    if board.unranked:
        yield (
            f"Not tuned, so not ranked: {', '.join(row.shown for row in board.unranked)}. "
            "`saddlebench rank` tunes a solver and runs it."
        )
    for row in board.entries:
        info = row.runs[0].info
        if not (tuning := info.get("tuning")):
            continue
        if edges := tuning.get("crowded_edges"):
            yield f"Narrow search: the best trials of {row.shown} crowd {' and '.join(edges)}."
        # A study is made for the code without its comments, and `run` has checked that already.
        if not row.tuned and tuning.get("made_for", info.get("code")) != info.get("code"):
            yield f"Stale tuning: {row.shown} was tuned for another version of its code or task."
        if reused := sorted(set(tuning.get("seeds", ())) & set(row.scores)):
            yield f"Not fresh seeds: {row.shown} was tuned on {_span(reused)}."
        if tuning.get("overrides", {}) != json.loads(json.dumps(board.overrides)):
            yield f"Tuned under other settings than this table's: {row.shown}."


def _feasibility(board: Board) -> Iterator[str]:
    if board.ranked and not any(row.feasible for row in board.ranked):
        yield "No solver is feasible on any seed without collapsing, so the order is by violation."
    if any(row.feasible == len(row.runs) for row in board.references if row.solver == REFERENCE):
        yield "The constraints barely bind: erm meets them on every seed without seeing them."


def _collapse(board: Board) -> Iterator[str]:
    def collapsed(row: SolverRuns) -> int:
        return sum(score.status == statistics.COLLAPSED for score in row.scores.values())

    if found := _counts(board.entries, collapsed):
        yield f"Collapsed, no better than a constant predictor: {found}."


def _held_out(board: Board) -> Iterator[str]:
    def slips(row: SolverRuns) -> int:
        return sum(
            row.scores[run.seed].status == statistics.FEASIBLE
            and run.metrics.get("test/max_violation", 0) > board.limit
            for run in row.runs
        )

    if found := _counts(board.entries, slips):
        yield f"Feasible in training but not on test data: {found}."


def _groups(board: Board) -> Iterator[str]:
    sizes = board.info.get("group_sizes", {}).get(board.split)
    if not sizes:
        return
    bound = board.info.get("bound")
    allowed = (bound if isinstance(bound, int | float) else 0) + board.limit
    # The widest 95% interval of a rate on n rows reaches 1.96 * sqrt(1/4 / n) to each side.
    margins = {group: min(0.98 / math.sqrt(max(size, 1)), 1) for group, size in sizes.items()}
    if small := [group for group, margin in margins.items() if margin > allowed]:
        worst = min(small, key=sizes.__getitem__)
        yield (
            f"Too small to measure the bound: {len(small)} of {len(sizes)} groups. {worst} has "
            f"{sizes[worst]:,} {board.split} rows, so its rate is uncertain by up to "
            f"{margins[worst]:.2g}, where bound and slack allow {allowed:.3g}."
        )


def _equals(board: Board) -> list[SolverRuns]:
    """The rows that are meant to have the same seeds, budget and tuning."""
    return board.ranked + [row for row in board.references if row.solver == REFERENCE]


def _unequal(entries: Sequence[SolverRuns], describe: Callable[[SolverRuns], str]) -> str:
    """Each description with the rows that it fits; empty if one fits all.

    A large majority is called "the others".
    """
    groups = defaultdict(list)
    for row in entries:
        groups[describe(row)].append(row.shown)
    if len(groups) < 2:
        return ""
    common = max(groups, key=lambda value: len(groups[value]))
    if len(groups[common]) > 2:
        del groups[common]
        groups[common] = ["the others"]
    return "; ".join(f"{', '.join(labels)}: {value}" for value, labels in groups.items())


def _counts(entries: Sequence[SolverRuns], count: Callable[[SolverRuns], int]) -> str:
    return ", ".join(f"{e.shown} {n}/{len(e.runs)}" for e in entries if (n := count(e)))


def _span(seeds: Sequence[int]) -> str:
    if len(seeds) > 2 and seeds[-1] - seeds[0] == len(seeds) - 1:
        return f"seeds {seeds[0]} to {seeds[-1]}"
    return f"seed{'s' * (len(seeds) > 1)} {', '.join(map(str, seeds))}"
