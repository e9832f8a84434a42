"""One task's leaderboard as cells and notes, which each output format then lays out."""

import math
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from saddlebench.benchmark.engine.selection import RULES
from saddlebench.benchmark.metrics.directions import HIGHER, as_error
from saddlebench.benchmark.ranking import statistics, verdicts
from saddlebench.benchmark.ranking.audit import audit
from saddlebench.benchmark.ranking.board import Board, SolverRuns, boards
from saddlebench.benchmark.ranking.cells import (
    RANKS,
    Cell,
    Leaderboard,
    command,
    edition_flags,
    percent,
    span,
)
from saddlebench.benchmark.ranking.columns import column, direction
from saddlebench.benchmark.ranking.effort import effort, target_of
from saddlebench.benchmark.ranking.statistics import Estimate
from saddlebench.benchmark.ranking.summary import summary
from saddlebench.benchmark.ranking.terms import spelt
from saddlebench.benchmark.record import Record


def all_tables(records: Iterable[Record], flags: Sequence[str] = ()) -> list[Leaderboard]:
    """Each task's table, and then the summary if there is one."""
    found = boards(records)
    tables = [leaderboard(board, flags) for board in found]
    return [*tables, *filter(None, [summary(found, flags)])]


def leaderboard(
    board: Board,
    flags: Sequence[str] = (),
    columns: Sequence[str] = (),
    names: Mapping[str, str] | None = None,
) -> Leaderboard:
    """`flags` say where the runs came from, for the command that regenerates the table."""
    target = target_of(board)
    rows: list[SolverRuns | None] = [*board.ranked, *board.unranked, *board.references]
    rows += [None] * bool(board.constant)
    data = [_data(board, row, target) for row in rows]
    keys = list(dict.fromkeys(["rank", "solver", *(columns or _usual_columns(board))]))
    grid = [_cells(board, *pair, keys) for pair in zip(rows, data, strict=True)]
    return Leaderboard(
        board.title,
        _caption(board, target),
        [column(key, board, names or {}) for key in keys],
        grid[: len(board.ranked)],
        grid[len(board.ranked) :],
        audit(board),
        _command(board, [*flags, f"--columns={','.join(columns)}"] if columns else flags),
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
        verdicts.on_board(board),
        label=board.task,
    )


def cells_of(board: Board, row: SolverRuns, keys: Sequence[str]) -> list[Cell]:
    """Some cells of one row, for a table that takes its rows from several boards."""
    target = target_of(board) if {"rows_to_target", "range_that_works"} & set(keys) else None
    return _cells(board, row, _data(board, row, target), keys)


def _command(board: Board, flags: Sequence[str]) -> str:
    """It gives this table alone, even if the task has others."""
    terms = dict(board.distinctions)
    edition = ["--edition", str(terms.pop("edition"))] if "edition" in terms else []
    flags = [*edition, *flags] if edition else edition_flags(board.edition, flags)
    # `spelt` rounds, and two tables may differ in the seventh digit.
    texts = {k: repr(v) if isinstance(v, float) else spelt(v) for k, v in terms.items()}
    where = [flag for k, text in texts.items() if (flag := f"--where={k}={text}") not in flags]
    return command("--task", board.task, "--protocol", board.protocol, *where, *flags)


def _usual_columns(board: Board) -> list[str]:
    keys = ["wins"] * board.tuned + ["metric", "feasible", "train_violation"]
    keys += ["test_violation"] * (board.split == "test")
    keys += ["diverged"] * any(row.broken for row in board.entries)
    costs = ["rows_to_target", "untuned", "range_that_works"] if board.tuned else ["rows"]
    return [*keys, *costs, "seconds"]


def _caption(board: Board, target: float | None) -> str:
    bound = board.info.get("bound")
    stated = f" of {bound:g}" if isinstance(bound, int | float) else ""
    rule = RULES[board.select].description if board.select in RULES else board.select
    text = (
        f"Feasible: the true training values exceed the bound{stated} "
        f"by at most the slack of {board.limit:g}, and the model has not collapsed. "
        f"Feasible seeds come first, then the {direction(board.headline) or 'lower'} "
        f"{board.split} {board.headline}. Iterate: {rule}. "
    )
    if outsiders := dict.fromkeys(row.name for row in board.references if row.outsider):
        text += f"No rank for {verdicts.listed([*outsiders])}: it has other models and no budget. "
    if not board.tuned:
        return (
            f"{text}± is half a 95% interval. "
            "Rows share a rank (=) unless a paired test separates them, at the 5% level."
        )
    text += (
        "Each seed was tuned by its own study. ± is half a 95% interval. "
        f"{RANKS} Wins: the chance that a run of this solver beats a run of another."
    )
    if target is not None:
        value = as_error(target, board.headline)
        split = "validation" if board.judge == "val" else "training"
        text += f" Target: feasible, with a {split} {board.headline} of {value:.4g} or better."
    return text


def _data(board: Board, solver: SolverRuns | None, target: float | None) -> dict[str, Any]:
    """One row at full precision. Without a solver, that of the best constant predictor."""
    row: dict[str, Any] = {"solver": "constant", "label": "constant", "reference": True}
    if solver:
        low, high = statistics.wilson(solver.feasible, len(solver.runs))
        row = {
            "solver": solver.solver,
            "label": solver.shown,
            "reference": solver in board.references,
            "rank": solver.rank,
            "tied_with": [other.shown for other in solver.tied],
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
    for key, name in (
        ("mean", f"{board.split}/{board.headline}"),
        ("train_violation", "train/max_violation"),
        ("test_violation", "test/max_violation"),
    ):
        found = solver.metric(name) if solver else board.constant.get(name)
        row[key], row[f"{key}_margin"] = found or (None, None)
    return row


def _cells(
    board: Board, solver: SolverRuns | None, row: dict[str, Any], keys: Sequence[str]
) -> list[Cell]:
    """A row of `_data` as text."""
    cells = {
        "rank": Cell("ref" if row["reference"] else "-"),
        "solver": Cell(row["label"], own=bool(solver and solver.own)),
    }
    for key in ("mean", "train_violation", "test_violation"):
        if row[key] is not None:
            cells[key] = _estimate(Estimate(row[key], row[f"{key}_margin"]), board)
    if "mean" in cells:
        cells["metric"] = cells["mean"]._replace(best=solver in board.leaders)
    for key in keys:
        if "/" in key and (found := solver.metric(key) if solver else board.constant.get(key)):
            cells[key] = _estimate(found, board)
    if solver:
        cells |= _solver_cells(board, solver, row)
    return [cells.get(key, Cell()) for key in keys]


def _solver_cells(board: Board, solver: SolverRuns, row: dict[str, Any]) -> dict[str, Cell]:
    low, high = row["feasible_low"], row["feasible_high"]
    cells = {
        "feasible": Cell(f"{row['feasible']}/{row['seeds']}", row["feasible"] / row["seeds"]),
        "feasible_interval": Cell(f"{low:.2f} to {high:.2f}", low),
        "diverged": Cell(str(row["diverged"]), row["diverged"]),
        "rows": Cell(_count(row["rows"]), row["rows"]),
        "seconds": Cell(f"{row['seconds']:.2f}", row["seconds"]),
        "tied": Cell(", ".join(row["tied_with"])),
    }
    if solver.outsider:
        del cells["rows"]
    if "wins" in row:
        number = board.ranked.index(solver) + 1
        cells["rank"] = Cell(span(row["rank_low"], row["rank_high"]), number)
        cells |= {"wins": percent(row["wins"]), "range_that_works": percent(row["working_share"])}
        if row["rows_to_target"] is not None:
            cells["rows_to_target"] = Cell(_count(row["rows_to_target"]), row["rows_to_target"])
        if row["untuned"] is not None:
            text = _estimate(Estimate(row["untuned"], None), board).text
            text += f" ({row['untuned_feasible']}/{row['seeds']})"
            cells["untuned"] = Cell(text, row["untuned"])
    elif row["rank"]:
        shared = sum(other.rank == row["rank"] for other in board.ranked) > 1
        cells["rank"] = Cell(f"{row['rank']}{'=' * shared}", board.ranked.index(solver) + 1)
    return cells


def _estimate(estimate: Estimate, board: Board) -> Cell:
    mean, margin = estimate
    size = max(abs(mean), margin or 0)
    # Errors on equations span many orders of magnitude; four decimals suit rates.
    small = board.is_equation or (board.headline not in HIGHER and 0 < size < 1e-3)
    shapes = (".2e", ".1e") if small or size >= 1e3 else (".4f", ".4f")
    text = f"{mean:{shapes[0]}}" + ("" if margin is None else f" ± {margin:{shapes[1]}}")
    return Cell(text, mean)


def _count(number: float) -> str:
    power = min(int(math.log10(max(number, 1)) // 3), 3)
    return f"{number / 1000**power:.4g}{['', 'k', 'M', 'G'][power]}"
