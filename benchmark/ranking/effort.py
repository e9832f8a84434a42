"""What a tuned solver's result cost: the rows that it needed, and how much it owes to tuning."""

import math
from statistics import fmean, median
from typing import Any

from saddlebench.benchmark.engine.selection import validated
from saddlebench.benchmark.metrics.directions import as_error
from saddlebench.benchmark.ranking.board import Board, SolverRuns
from saddlebench.benchmark.ranking.statistics import FEASIBLE
from saddlebench.benchmark.record import Record

#: The target allows at least this much more validation error than the median of the solved runs.
ALLOWANCE = 0.05


def target_of(board: Board) -> float | None:
    """An error on `board.judge` that a typical tuned solver reaches. None if none is feasible."""
    name = f"{board.judge}/{board.headline}"
    errors = [
        as_error(run.metrics[name], board.headline)
        for row in board.ranked
        for run in row.runs
        if row.tuned and row.scores[run.seed].status == FEASIBLE and name in run.metrics
    ]
    if not errors:
        return None
    middle = median(errors)
    # Where errors are small, a share of them is less than the noise between runs.
    deviation = median(abs(error - middle) for error in errors)
    return middle + max(ALLOWANCE * abs(middle), deviation)


def effort(board: Board, row: SolverRuns, target: float | None) -> dict[str, Any]:
    studies = [run.info.get("tuning") or {} for run in row.runs]
    untuned = [study["untuned"] for study in studies if "untuned" in study]
    errors = [result["error"] for result in untuned if result["error"] is not None]
    trials = [error for study in studies for error in study.get("errors", ())]
    rows, share = math.inf, None
    if target is not None:
        rows = median(_rows_to(target, board.limit, run) for run in row.runs)
        if trials:
            share = fmean(error is not None and error <= target for error in trials)
    return {
        "rows_to_target": rows if math.isfinite(rows) else None,
        "untuned": as_error(fmean(errors), board.headline) if errors else None,
        "untuned_feasible": sum(result["solved"] for result in untuned),
        "working_share": share,
    }


def _rows_to(target: float, slack: float, run: Record) -> float:
    """The rows at the first evaluation that is feasible and on target; infinite if none is."""
    known = validated(run.curves)
    curves = (known.get(name, ()) for name in ("rows", "train/max_violation", "val/error"))
    for rows, violation, error in zip(*curves, strict=False):
        if rows and None not in (violation, error) and violation <= slack and error <= target:
            return rows
    return math.inf
