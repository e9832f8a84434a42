"""Charts that take their figures from several tables."""

import math
from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import Any

from saddlebench.benchmark.plots.charts import (
    Axis,
    Chart,
    Series,
    Who,
    axis,
    explained,
    who,
    worded,
    ys,
)
from saddlebench.benchmark.ranking import statistics
from saddlebench.benchmark.ranking.board import Board, SolverRuns, edition_label
from saddlebench.benchmark.ranking.summary import Field
from saddlebench.benchmark.ranking.terms import as_key, label_of, words

TOLERANCE = "task.tolerance"
#: A profile ends at this factor.
FARTHEST = 10


def profiles(field: Field) -> Chart:
    """Performance profiles, of the solvers that ran on every one of the tasks."""
    by_task = [
        statistics.ratios([row.scores for row in rows])
        for rows in zip(*field.rows.values(), strict=True)
    ]
    every = [ratio for task in by_task for seeds in task for ratio in seeds]
    end = 1.05 * min(max(filter(math.isfinite, every), default=1), FARTHEST)
    series = []
    for rows, tasks in zip(field.rows.values(), zip(*by_task, strict=True), strict=True):
        x = sorted({1, end, *(ratio for seeds in tasks for ratio in seeds if ratio < end)})
        series.append(Series(who(rows[0]), x, [statistics.profile(tasks, f) for f in x]))
    return Chart(
        "profiles",
        "performance profiles",
        "The share of runs that are feasible, with an error within this factor of the least "
        "feasible error on that task and seed. Higher is better. Only solvers that ran on all "
        f"{len(field.tasks)} tasks are shown.",
        Axis("error over the best error", log=end > 3),
        Axis("share of runs"),
        series,
        "steps",
    )


def fronts(boards: Sequence[Board]) -> Iterator[tuple[str, list[Chart]]]:
    """Trade-off charts, for each set of leaderboards that differ only in `task.tolerance`."""
    families: dict[str, dict[float, Board]] = defaultdict(dict)
    for board in boards:
        if board.runs and isinstance(tolerance := board.terms.get(TOLERANCE), int | float):
            # A checksum may follow the tolerance. It is in the variant only if it stands alone.
            rest = board.terms | {TOLERANCE: None, "data": board.variant.get("data")}
            families[as_key(board.task, board.protocol, rest)][tolerance] = board
    for family in families.values():
        if len(family) > 1:
            first = next(iter(family.values()))
            variant = words({key: v for key, v in first.variant.items() if key != TOLERANCE})
            protocol = f"protocol={first.protocol}{edition_label(first.edition)}"
            parts = first.name, protocol, variant, "on a subset" * bool(first.info.get("subset"))
            names = ("tolerance", "rate_disparity", "loss_gap")
            charts = [_front(dict(sorted(family.items())), name) for name in names]
            yield ", ".join(filter(None, parts)), [chart for chart in charts if chart.series]


def _front(family: dict[float, Board], across: str) -> Chart:
    # A row's label depends on its neighbours in the table, so lines follow its setting instead.
    lines: dict[str, list[tuple[float, SolverRuns]]] = defaultdict(list)
    for tolerance, board in family.items():
        for row in board.entries:
            lines[as_key(row.solver, row.setting)].append((tolerance, row))
    firsts = [line[0][1].runs[0] for line in lines.values()]
    up, series = f"{board.split}/{board.headline}", []
    for first, line in zip(firsts, lines.values(), strict=True):
        points = []
        for tolerance, row in line:
            asked = statistics.Estimate(tolerance, None)
            x = asked if across == "tolerance" else row.metric(f"{board.split}/{across}")
            if x and (y := row.metric(up)):
                points.append((x.mean, y.mean, y.margin or 0, f"tolerance {tolerance:g}"))
        label = label_of(first, [run for run in firsts if run.solver == first.solver])
        shown = row.name + label.removeprefix(row.solver) + " (yours)" * row.own
        if points:
            columns: Any = map(list, zip(*points, strict=True))
            series.append(Series(Who(label, shown, row.solver, row.own), *columns))
    x_name = across if across == "tolerance" else worded(f"{board.split}/{across}")
    meaning = "The tolerance is the bound." if across == "tolerance" else explained(f"/{across}")
    return Chart(
        f"front-by-{across}",
        f"{worded(up)} against {x_name}",
        f"A point for each bound. {explained(up)} {meaning} Bars are 95% intervals.",
        Axis(x_name),
        axis(worded(up), ys(series)),
        series,
        "lines+markers",
    )
