"""Charts of where a table's runs ended. Each appears wherever the runs have its metrics."""

import math
from collections import defaultdict
from collections.abc import Iterator
from statistics import fmean

from saddlebench.benchmark.plots.charts import (
    CONSTANT,
    Axis,
    Chart,
    Series,
    axis,
    explained,
    who,
    worded,
    xs,
    ys,
)
from saddlebench.benchmark.ranking.board import Board, SolverRuns
from saddlebench.benchmark.ranking.statistics import Estimate

#: The most labels that stay readable on one axis.
MOST_NAMES = 24
MARKERS = "A filled marker is feasible on every seed. Bars are 95% intervals."


def overview(board: Board) -> Chart:
    """The worst seed places a row, since a mean within the slack can hide seeds that are not."""
    series, name = [], f"{board.split}/{board.headline}"
    for row in board.entries:
        worst = [v for run in row.runs if math.isfinite(v := _violation(run.metrics))]
        if worst and (y := row.metric(name)):
            series.append(_point(row, max(worst), y))
    x, y = board.constant.get("train/max_violation"), board.constant.get(name)
    # A constant predictor far from the solvers would squeeze them all into one spot.
    if x and y and (others := ys(series)):
        reach = max(others) - min(others)
        if min(others) - reach <= y.mean <= max(others) + reach:
            series.append(Series(CONSTANT, [x.mean], [y.mean], marker="hollow"))
    return Chart(
        "overview",
        f"{worded(name)} against violation",
        f"{explained(name)} Left of the dashed line, even the worst seed exceeds the bound by no "
        f"more than the slack. {MARKERS}",
        axis("train violation of the worst seed", xs(series), board.limit),
        axis(worded(name), ys(series)),
        series,
    )


def family_charts(board: Board) -> list[Chart]:
    """What each family of tasks is judged by in its own papers."""
    split, known = board.split, {name for run in board.runs for name in run.metrics}
    found = [
        _pair(board, f"{split}/mean_violation", f"{split}/optimality_gap"),
        _pair(board, f"{split}/multiplier_error", f"{split}/optimality_gap"),
        _pair(board, f"{split}/density", f"{split}/error"),
    ]
    if not any(chart.series for chart in found):
        for name in sorted(known):
            if (block := name.removeprefix("train/zero_multipliers/")) != name:
                found.append(_pair(board, name, f"train/max_violation/{block}"))
    if not any(chart.series for chart in found):
        found.append(_pair(board, "test/max_violation", "test/error"))
    return [chart for chart in found if chart.series]


def further_charts(board: Board) -> Iterator[Chart]:
    yield _multipliers(board)
    yield _by_group(
        board, "rate", "positive rate", "The share of positive decisions in each group."
    )
    yield _by_group(board, "class_error", "error", "The share of mistakes. Lower is better.")
    yield _dual_against_error(board)


def _violation(metrics: dict[str, float]) -> float:
    return metrics.get("train/max_violation", math.nan)


def _point(row: SolverRuns, x: float, y: Estimate) -> Series:
    note = f"feasible on {row.feasible} of {len(row.runs)} seeds"
    whole = row.feasible == len(row.runs)
    return Series(
        who(row), [x], [y.mean], [y.margin or 0], [note], marker="filled" if whole else "hollow"
    )


def _figure(row: SolverRuns, name: str) -> Estimate | None:
    split, _, metric = name.partition("/")
    if metric == "error" and (accuracy := row.metric(f"{split}/accuracy")):
        return Estimate(1 - accuracy.mean, accuracy.margin)
    return row.metric(name)


def _pair(board: Board, across: str, up: str) -> Chart:
    figures = [(row, _figure(row, across), _figure(row, up)) for row in board.entries]
    series = [_point(row, x.mean, y) for row, x, y in figures if x and y]
    x_name, y_name = (name.split("/")[1] for name in (across, up))
    return Chart(
        "-".join([y_name, "by", *across.split("/")[1:]]),
        f"{worded(up)} against {worded(x_name)}",
        f"{explained(up, across)} Means over the seeds. {MARKERS}",
        axis(worded(across), xs(series)),
        axis(worded(up), ys(series)),
        series,
    )


def _mean_multipliers(row: SolverRuns) -> dict[str, float]:
    values = defaultdict(list)
    for run in row.runs:
        for name, value in run.multipliers.items() if run.metrics else ():
            values[name].append(value)
    return {name: fmean(found) for name, found in values.items()}


def _multipliers(board: Board) -> Chart:
    means = {row: found for row in board.entries if (found := _mean_multipliers(row))}
    size: dict[str, float] = defaultdict(float)
    for found in means.values():
        largest = max(map(abs, found.values())) or 1
        for name, value in found.items():
            size[name] += abs(value) / largest
    kept = set(sorted(size, key=size.__getitem__)[-MOST_NAMES:])
    names = [name for name in size if name in kept]
    part = f": the largest {len(names)} of {len(size):,}" if len(names) < len(size) else ""
    series = [
        Series(who(row), names, [found.get(name, math.nan) for name in names])
        for row, found in means.items()
    ]
    return Chart(
        "multipliers",
        f"multipliers{part}",
        "A multiplier is the price of its constraint: a large one marks a constraint that is hard "
        "to meet, and zero one that does not bind. Neither way is better.",
        Axis("", names=names),
        axis("mean over seeds", ys(series)),
        series,
    )


def _group_means(board: Board, row: SolverRuns, metric: str) -> dict[str, float]:
    prefix, values = f"{board.split}/{metric}/", defaultdict(list)
    for run in row.runs:
        for name, value in run.metrics.items():
            if name.startswith(prefix) and math.isfinite(value):
                values[name.removeprefix(prefix)].append(value)
    return {name: fmean(found) for name, found in values.items()}


def _by_group(board: Board, metric: str, word: str, note: str) -> Chart:
    series = [
        Series(who(row), list(groups), list(groups.values()))
        for row in board.entries
        if (groups := _group_means(board, row, metric))
    ]
    return Chart(
        f"{metric}-by-group",
        f"{word} by group",
        f"{note} A flatter line treats the groups more alike.",
        Axis("", names=list(dict.fromkeys(xs(series)))),
        Axis(f"{board.split} {word}"),
        series,
        "lines+markers",
    )


def _dual_against_error(board: Board) -> Chart:
    series = []
    for row in board.entries:
        if not (errors := _group_means(board, row, "class_error")):
            continue
        duals = {name.partition("/")[2]: y for name, y in _mean_multipliers(row).items()}
        if names := [name for name in errors if name in duals]:
            # Solvers' multipliers differ in scale by orders of magnitude.
            scale = fmean(abs(duals[name]) for name in names) or 1
            x, y = [duals[name] / scale for name in names], [errors[name] for name in names]
            series.append(Series(who(row), x, y, notes=names))
    return Chart(
        "error-by-multiplier",
        "error against multiplier, by class",
        "A point for each class. If they rise to the right, the multipliers find the hard classes.",
        Axis("multiplier over the mean multiplier"),
        Axis(f"{board.split} class error"),
        series,
    )
