"""Charts as plain numbers, which both the report's page and Matplotlib can draw."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple

from saddlebench.benchmark.ranking.board import SolverRuns
from saddlebench.benchmark.ranking.columns import direction, meaning

#: Positive values that span more than this factor get a log scale.
WIDE = 50
MOST_TICKS = 7


class Who(NamedTuple):
    """Whose series it is. The label is the same with any display name."""

    label: str
    shown: str
    solver: str = ""
    own: bool = False


CONSTANT = Who("constant", "constant", "constant")


def who(row: SolverRuns) -> Who:
    return Who(row.label, row.shown + " (yours)" * row.own, row.solver, row.own)


@dataclass
class Series:
    who: Who
    x: Sequence[Any]
    y: Sequence[float]
    #: Half the width of each point's interval.
    margins: Sequence[float] | None = None
    #: The hover text of each point.
    notes: Sequence[str] | None = None
    #: The lower and upper edge of a band around a line.
    band: tuple[Sequence[float], Sequence[float]] | None = None
    #: A hollow marker stands for a row that is not feasible on every seed.
    marker: Literal["filled", "hollow", "faint"] = "filled"
    #: The x of points that have no y. They are ticks along the foot of the chart.
    misses: Sequence[Any] = ()
    #: What the legend calls it, if the whole chart is about one solver.
    role: str = ""


@dataclass
class Axis:
    label: str
    log: bool = False
    #: Where zero is drawn on a log scale, which has no place for it.
    zero: float | None = None
    #: The places and labels of the ticks, if there is such a zero.
    ticks: list[tuple[float, str]] = field(default_factory=list)
    #: A dashed line marks it.
    limit: float | None = None
    #: The labels along the axis, if it shows categories and not numbers.
    names: list[str] = field(default_factory=list)

    def places(self, values: Iterable[Any]) -> list[float]:
        if self.names:
            return [self.names.index(value) for value in values]
        return [self.zero if self.zero and value <= 0 else value for value in values]


@dataclass
class Chart:
    #: The end of its file's name.
    key: str
    title: str
    #: How to read it, and which way is better.
    note: str
    x: Axis
    y: Axis
    series: list[Series]
    mode: Literal["markers", "lines", "lines+markers", "steps"] = "markers"


@dataclass
class Map:
    """Values on a grid, with a row for each y."""

    key: str
    title: str
    note: str
    who: Who
    x: str
    y: str
    xs: list[float]
    ys: list[float]
    values: list[list[float]]
    #: The ends of a logarithmic colour scale. Without them, the values are signed.
    log_range: tuple[float, float] | None = None


def axis(
    label: str, values: Iterable[float], limit: float | None = None, wide: float = WIDE
) -> Axis:
    """A log scale where the values call for one. Zeros get a tick below the least value."""
    finite = [value for value in (*values, limit) if value is not None and math.isfinite(value)]
    positive = [value for value in finite if value > 0]
    if not positive or min(finite) < 0 or max(positive) <= wide * min(positive):
        return Axis(label, limit=limit)
    if min(finite) > 0:
        return Axis(label, True, limit=limit)
    low, high = math.floor(math.log10(min(positive))), math.ceil(math.log10(max(positive)))
    stride = math.ceil((high - low + 1) / MOST_TICKS)
    powers = range(low, high + stride, stride)
    zero = max(10.0 ** (low - stride), math.ulp(0))
    return Axis(
        label, True, zero, [(zero, "0"), *((10.0**p, f"{10.0**p:g}") for p in powers)], limit
    )


def xs(series: Iterable[Series]) -> list[Any]:
    return [x for one in series for x in (*one.x, *one.misses)]


def ys(series: Iterable[Series]) -> list[float]:
    return [y for one in series for y in one.y]


def worded(metric: str) -> str:
    return metric.replace("max_violation", "violation").replace("/", " ").replace("_", " ")


def explained(*metrics: str) -> str:
    """What each metric is, and which way is better."""
    sentences = []
    for metric in metrics:
        name, way = metric.split("/")[1], direction(metric)
        text = meaning(metric).replace(name, worded(name), 1).rstrip(".")
        sentences += [f"{text or worded(name)}: {way} is better." if way else text and f"{text}."]
    return " ".join(s[0].upper() + s[1:] for s in sentences if s)
