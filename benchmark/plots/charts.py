"""The report's charts as plain numbers, which both Plotly and Matplotlib can draw."""

import math
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from statistics import fmean, median
from typing import Any

from saddlebench.benchmark.ranking import leaderboard, statistics
from saddlebench.benchmark.ranking.board import Board, SolverRuns, words

#: The most labels that stay readable on one axis.
MOST_NAMES = 24


@dataclass
class Series:
    label: str
    x: Sequence[Any]
    y: Sequence[float]
    #: Half the width of each point's interval.
    margins: Sequence[float] | None = None
    #: The hover text of each point.
    notes: Sequence[str] | None = None


@dataclass
class Chart:
    title: str
    x: str
    y: str
    series: list[Series]
    #: `lines`, `steps`, `markers` or `lines+markers`.
    mode: str = "markers"
    log_x: bool = False
    log_y: bool = False
    #: Dashed lines that mark a limit.
    limit_x: float | None = None
    limit_y: float | None = None
    #: The labels along the x axis, if it shows categories and not numbers.
    names: list[str] = field(default_factory=list)


@dataclass
class Map:
    """Values on a grid, with a row for each y."""

    title: str
    x: str
    y: str
    xs: list[float]
    ys: list[float]
    values: list[list[float]]


def for_board(board: Board) -> list[Chart]:
    """The charts of one leaderboard. Its runs must have been loaded with their curves."""
    found = [
        overview(board),
        _multipliers(board),
        *(
            _curves(board, name, along)
            for name in ("loss", "max_violation")
            for along in ("step", "seconds")
        ),
        _by_group(board, "rate", "Positive rate"),
        _by_group(board, "class_error", "Error"),
        _dual_against_error(board),
    ]
    return [chart for chart in found if chart.series]


def overview(board: Board) -> Chart:
    """Each solver's headline metric against its violation on the training split."""
    series, name = [], f"{board.split}/{board.headline}"
    figures = [(e.label, e.metric("train/max_violation"), e.metric(name)) for e in board.entries]
    figures += [("constant", board.constant.get("train/max_violation"), board.constant.get(name))]
    for label, x, y in figures:
        if x and y:
            series.append(Series(label, [x.mean], [y.mean], [y.margin or 0]))
    # A constant predictor far from the solvers would squeeze them all into one spot.
    others = [s.y[0] for s in series if s.label != "constant"]
    if len(set(others)) > 1 and not _needs_log([s.y[0] for s in series]):
        reach = 3 * (max(others) - min(others))
        series = [s for s in series if min(others) - reach <= s.y[0] <= max(others) + reach]
    return Chart(
        "Feasible is left of the line",
        "train violation",
        name.replace("/", " "),
        series,
        log_x=_needs_log([s.x[0] for s in series]),
        log_y=_needs_log([s.y[0] for s in series]),
        limit_x=board.limit,
    )


def _curves(board: Board, name: str, along: str) -> Chart:
    series = []
    for solver in board.entries:
        points = defaultdict(list)
        for run in solver.runs:
            pairs = zip(
                run.curves.get(along, ()), run.curves.get(f"train/{name}", ()), strict=False
            )
            for index, (x, y) in enumerate(pairs):
                # A seed whose value is not finite still counts in the median, as the worst.
                points[index].append((x, y if y is not None and math.isfinite(y) else math.inf))
        medians = [tuple(map(median, zip(*pairs, strict=True))) for pairs in points.values()]
        if finite := [point for point in medians if math.isfinite(point[1])]:
            series.append(Series(solver.label, *map(list, zip(*finite, strict=True))))
    word, unit = name.removeprefix("max_"), along.removesuffix("s") + "s"
    return Chart(
        f"Training {word} against {unit}",
        unit,
        f"{word}, median over seeds",
        series,
        "lines",
        log_y=_needs_log([y for s in series for y in s.y]),
        limit_y=board.limit if word == "violation" else None,
    )


def _mean_multipliers(solver: SolverRuns) -> dict[str, float]:
    values = defaultdict(list)
    for run in solver.runs:
        for name, value in run.multipliers.items() if run.metrics else ():
            values[name].append(value)
    return {name: fmean(found) for name, found in values.items()}


def _multipliers(board: Board) -> Chart:
    means = {
        solver.label: found for solver in board.entries if (found := _mean_multipliers(solver))
    }
    size: dict[str, float] = defaultdict(float)
    for found in means.values():
        largest = max(map(abs, found.values())) or 1
        for name, value in found.items():
            size[name] += abs(value) / largest
    kept = set(sorted(size, key=size.__getitem__)[-MOST_NAMES:])
    names = [name for name in size if name in kept]
    part = f": the largest {len(names)} of {len(size):,}" if len(names) < len(size) else ""
    series = [
        Series(label, names, [found.get(name, math.nan) for name in names])
        for label, found in means.items()
    ]
    wide = _needs_log([y for s in series for y in s.y])
    return Chart(f"Multipliers{part}", "", "mean over seeds", series, log_y=wide, names=names)


def _group_means(board: Board, solver: SolverRuns, metric: str) -> dict[str, statistics.Estimate]:
    prefix = f"{board.split}/{metric}/"
    names = dict.fromkeys(n for run in solver.runs for n in run.metrics if n.startswith(prefix))
    return {name.removeprefix(prefix): e for name in names if (e := solver.metric(name))}


def _by_group(board: Board, metric: str, word: str) -> Chart:
    series = [
        Series(solver.label, list(groups), [e.mean for e in groups.values()])
        for solver in board.entries
        if (groups := _group_means(board, solver, metric))
    ]
    names = list(dict.fromkeys(name for s in series for name in s.x))
    y = f"{board.split} {metric.replace('_', ' ')}"
    return Chart(f"{word} by group", "", y, series, "lines+markers", names=names)


def _dual_against_error(board: Board) -> Chart:
    series = []
    for solver in board.entries:
        errors = _group_means(board, solver, "class_error")
        duals = {name.partition("/")[2]: y for name, y in _mean_multipliers(solver).items()}
        if names := [name for name in errors if name in duals]:
            # Solvers' multipliers differ in scale by orders of magnitude.
            scale = fmean(abs(duals[name]) for name in names) or 1
            x, y = [duals[name] / scale for name in names], [errors[name].mean for name in names]
            series.append(Series(solver.label, x, y, notes=names))
    x_name = "multiplier over the mean multiplier"
    return Chart("Dual against error, by class", x_name, f"{board.split} class error", series)


def fronts(boards: Sequence[Board]) -> Iterator[tuple[str, list[Chart]]]:
    """Trade-off charts, for each set of leaderboards that differ only in `task.tolerance`."""
    families: dict[str, dict[float, Board]] = defaultdict(dict)
    for board in boards:
        tolerance = board.runs[0].config.get("task.tolerance") if board.runs else None
        if isinstance(tolerance, int | float):
            rest = words({k: v for k, v in board.variant.items() if k != "task.tolerance"})
            subset = "on a subset" if board.info.get("subset") else ""
            parts = (board.task, f"protocol={board.protocol}", rest, subset)
            families[", ".join(filter(None, parts))][tolerance] = board
    for title, family in families.items():
        if len(family) > 1:
            axes = ("tolerance", "rate_disparity", "loss_gap")
            charts = [_front(dict(sorted(family.items())), axis) for axis in axes]
            yield f"Trade-off: {title}", [chart for chart in charts if chart.series]


def _front(family: dict[float, Board], axis: str) -> Chart:
    points = defaultdict(list)
    for tolerance, board in family.items():
        for solver in board.entries:
            asked = statistics.Estimate(tolerance, None)
            x = asked if axis == "tolerance" else solver.metric(f"{board.split}/{axis}")
            if x and (y := solver.metric(f"{board.split}/{board.headline}")):
                points[solver.label].append(
                    (x.mean, y.mean, y.margin or 0, f"tolerance {tolerance:g}")
                )
    series = [Series(label, *map(list, zip(*p, strict=True))) for label, p in points.items()]
    x_name = axis if axis == "tolerance" else f"{board.split} {axis}"
    y_name = f"{board.split} {board.headline}"
    return Chart(f"{y_name} against {x_name}", x_name, y_name, series, "lines+markers")


def profiles(boards: Sequence[Board]) -> Chart:
    """Performance profiles: how often each solver is within a given factor of the best."""
    across_tasks = leaderboard.across_tasks(boards)
    ratios = [
        r for results in across_tasks.values() for task in results.ratios.values() for r in task
    ]
    end = 1.05 * min(max([r for r in ratios if math.isfinite(r)], default=1), 10)
    series = []
    for name, results in across_tasks.items():
        x = sorted({1, end, *(r for task in results.ratios.values() for r in task if r < end)})
        series.append(Series(name, x, [statistics.profile(results.ratios.values(), f) for f in x]))
    x_name, y_name = "error over the best error", "share of seeds feasible and within it"
    return Chart("Performance profiles", x_name, y_name, series, "steps", log_x=True)


def _needs_log(values: Sequence[float]) -> bool:
    """Whether to use a log scale: the values span a wide range, and all are positive."""
    return bool(values) and min(values) > 0 and max(values) > 50 * min(values)
