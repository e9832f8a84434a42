"""One task's leaderboard as cells and notes, which each output format then lays out."""

import math
from collections.abc import Iterable, Sequence
from itertools import groupby
from typing import Any

from saddlebench.benchmark.engine.selection import RULES
from saddlebench.benchmark.metrics.directions import HIGHER, as_error
from saddlebench.benchmark.ranking import statistics
from saddlebench.benchmark.ranking.audit import audit
from saddlebench.benchmark.ranking.board import REFERENCE, Board, SolverRuns, boards
from saddlebench.benchmark.ranking.cells import (
    RANKS,
    Cell,
    Leaderboard,
    command,
    edition_flags,
    percent,
    span,
)
from saddlebench.benchmark.ranking.effort import effort, target_of
from saddlebench.benchmark.ranking.statistics import Estimate
from saddlebench.benchmark.ranking.summary import across_tasks as across_tasks
from saddlebench.benchmark.ranking.summary import summary
from saddlebench.benchmark.record import Record


def all_tables(records: Iterable[Record], flags: Sequence[str] = ()) -> list[Leaderboard]:
    """Each task's table, and then the summary if there is one."""
    found = boards(records)
    tables = [leaderboard(board, flags) for board in found]
    return [*tables, *filter(None, [summary(found, flags)])]


def leaderboard(board: Board, flags: Sequence[str] = ()) -> Leaderboard:
    """`flags` say where the runs came from, for the command that regenerates the table."""
    target = target_of(board)
    below = [*board.unranked, *board.references]
    data = [_data(board, solver, target) for solver in board.ranked + below]
    data += [_data(board, None, None)] * bool(board.constant)
    ties = [_ties(board, solver) for solver in board.ranked] + [""] * (
        len(data) - len(board.ranked)
    )
    cells = [
        _cells(board, row, n, tied) for n, (row, tied) in enumerate(zip(data, ties, strict=True), 1)
    ]
    columns = _columns(board)
    grid = [[row.get(column, Cell()) for column in columns] for row in cells]
    flags = edition_flags(board.edition, flags)
    return Leaderboard(
        board.title,
        _caption(board, target),
        columns,
        grid[: len(board.ranked)],
        grid[len(board.ranked) :],
        audit(board),
        command("--task", board.task, "--protocol", board.protocol, *flags),
        data,
        {
            "task": board.task,
            "protocol": board.protocol,
            "edition": board.edition,
            "variant": board.variant,
            "subset": bool(board.info.get("subset")),
            "metric": f"{board.split}/{board.headline}",
            "feasibility": board.limit,
            "target": None if target is None else as_error(target, board.headline),
        },
    )


def _columns(board: Board) -> list[str]:
    results = [f"{board.split} {board.headline}", "feasible", "train violation"]
    results += ["test violation"] * (board.split == "test")
    if board.tuned:
        costs = ["rows to target", "untuned", "range that works", "diverged", "seconds"]
        return ["rank", "solver", "wins", *results, *costs]
    return ["rank", "solver", "#", "tied", *results, "diverged", "rows", "seconds"]


def _caption(board: Board, target: float | None) -> str:
    bound = board.info.get("bound")
    stated = f" of {bound:g}" if isinstance(bound, int | float) else ""
    rule = RULES[board.select].description if board.select in RULES else board.select
    text = (
        f"Feasible: the true training values exceed the bound{stated} "
        f"by at most the slack of {board.limit:g}, and the model has not collapsed. "
        f"Feasible seeds come first, then {board.split} {board.headline}. Iterate: {rule}. "
    )
    if not board.tuned:
        return (
            f"{text}± is half a 95% interval. "
            "Tied: the rows (#) that a paired comparison cannot separate from this one."
        )
    text += (
        "Each seed was tuned by its own study. ± is half a 95% interval. "
        f"{RANKS} Wins: the chance that a run of this solver beats a run of another."
    )
    if target is not None:
        value = as_error(target, board.headline)
        text += f" Target: feasible, with a validation {board.headline} of {value:.4g} or better."
    return text


def _data(board: Board, solver: SolverRuns | None, target: float | None) -> dict[str, Any]:
    """One row at full precision. Without a solver, that of the best constant predictor."""
    row: dict[str, Any] = {"solver": "constant", "label": "constant", "reference": True}
    if solver:
        low, high = statistics.wilson(solver.feasible, len(solver.runs))
        row = {
            "solver": solver.solver,
            "label": solver.label,
            "reference": solver.solver == REFERENCE,
            "rank": solver.rank,
            "tied_with": [other.label for other in solver.tied],
            "seeds": len(solver.runs),
            "feasible": solver.feasible,
            "feasible_low": low,
            "feasible_high": high,
            "collapsed": sum(s.status == statistics.COLLAPSED for s in solver.scores.values()),
            "diverged": solver.broken,
            "rows": solver.cost("rows"),
            "seconds": solver.cost("seconds"),
        }
        if place := solver.place:
            row |= {"rank_low": place.best, "rank_high": place.worst, "wins": place.wins}
            row |= effort(board, solver, target)
    for column, name in (
        ("mean", f"{board.split}/{board.headline}"),
        ("train_violation", "train/max_violation"),
        ("test_violation", "test/max_violation"),
    ):
        found = solver.metric(name) if solver else board.constant.get(name)
        row[column], row[f"{column}_margin"] = found or (None, None)
    return row


def _cells(board: Board, row: dict[str, Any], number: int, ties: str) -> dict[str, Cell]:
    """A row of `_data` as text, by column."""
    cells = {"rank": Cell("ref" if row["reference"] else "-"), "solver": Cell(row["label"])}
    for column, name in (
        (f"{board.split} {board.headline}", "mean"),
        ("train violation", "train_violation"),
        ("test violation", "test_violation"),
    ):
        if row[name] is not None:
            cells[column] = _estimate(Estimate(row[name], row[f"{name}_margin"]), board)
    if "seeds" not in row:
        return cells
    count = f"{row['feasible']}/{row['seeds']}"
    interval = "" if board.tuned else f" ({row['feasible_low']:.2f}-{row['feasible_high']:.2f})"
    cells |= {
        "feasible": Cell(count + interval, row["feasible"] / row["seeds"]),
        "diverged": Cell(str(row["diverged"]), row["diverged"]),
        "rows": Cell(_count(row["rows"]), row["rows"]),
        "seconds": Cell(f"{row['seconds']:.2f}", row["seconds"]),
    }
    if "wins" in row:
        cells["rank"] = Cell(span(row["rank_low"], row["rank_high"]), number)
        cells |= {"wins": percent(row["wins"]), "range that works": percent(row["working_share"])}
        if row["rows_to_target"] is not None:
            cells["rows to target"] = Cell(_count(row["rows_to_target"]), row["rows_to_target"])
        if row["untuned"] is not None:
            text = _estimate(Estimate(row["untuned"], None), board).text
            text += f" ({row['untuned_feasible']}/{row['seeds']})"
            cells["untuned"] = Cell(text, row["untuned"])
    elif row["rank"]:
        shared = sum(solver.rank == row["rank"] for solver in board.ranked) > 1
        cells["rank"] = Cell(f"{row['rank']}{'=' * shared}", row["rank"])
        cells |= {"#": Cell(str(number), number), "tied": Cell(ties)}
    return cells


def _ties(board: Board, solver: SolverRuns) -> str:
    tied = {solver, *solver.tied} if solver.tied else ()
    return _ranges(number for number, other in enumerate(board.ranked, 1) if other in tied)


def _estimate(estimate: Estimate, board: Board) -> Cell:
    mean, margin = estimate
    size = max(abs(mean), margin or 0)
    # Errors on equations span many orders of magnitude; four decimals suit rates.
    small = board.is_equation or (board.headline not in HIGHER and 0 < size < 1e-3)
    shapes = (".2e", ".1e") if small or size >= 1e3 else (".4f", ".4f")
    text = f"{mean:{shapes[0]}}" + ("" if margin is None else f" ± {margin:{shapes[1]}}")
    return Cell(text, mean)


def _ranges(numbers: Iterable[int]) -> str:
    runs = groupby(enumerate(sorted(numbers)), lambda pair: pair[1] - pair[0])
    spans = [[number for _, number in run] for _, run in runs]
    return ",".join(span(run[0], run[-1]) for run in spans)


def _count(number: float) -> str:
    power = min(int(math.log10(max(number, 1)) // 3), 3)
    return f"{number / 1000**power:.4g}{['', 'k', 'M', 'G'][power]}"
