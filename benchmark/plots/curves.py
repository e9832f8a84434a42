"""Training curves over a row's seeds. Every seed counts at every point."""

import math
from collections.abc import Iterator, Sequence

import numpy as np

from saddlebench.benchmark.metrics.directions import HIGHER
from saddlebench.benchmark.plots.charts import Chart, Series, axis, explained, who, worded, xs, ys
from saddlebench.benchmark.ranking.board import Board, SolverRuns
from saddlebench.benchmark.record import Record

UNITS = {"rows": "rows differentiated", "step": "steps", "seconds": "seconds"}
#: Solvers whose times differ by more than this factor get a log scale.
SLOWER = 4
SEEDS = (
    "The median over the seeds. A seed that stopped keeps its last value, or counts as the worst "
    "if it diverged."
)


def main_curves(board: Board) -> list[Chart]:
    """Against the unit of the budget. The runs must have been loaded with their curves."""
    along = "rows" if board.terms.get("rows") else "step"
    return [_metric(board, along), _violation(board, along)]


def further_curves(board: Board) -> Iterator[Chart]:
    along = "rows" if board.terms.get("rows") else "step"
    yield from (_metric(board, "seconds"), _violation(board, "seconds"))
    yield _chart(board, "train/loss", along, "train/loss", explained("train/loss"))
    states = {
        name: None
        for run in board.runs
        for name, values in run.curves.items()
        if name.startswith("solver/") and not any(isinstance(value, list) for value in values)
    }
    for name in states:
        note = "The solver reports this part of its state. Neither way is better."
        yield _chart(board, name, along, name, note)


def quartiles(
    runs: Sequence[Record], name: str, along: str
) -> tuple[np.ndarray, np.ndarray] | None:
    """A common grid, and the three quartiles on it. Whatever is not finite is the worst value."""
    curves = [_curve(run, name, along) for run in runs]
    known = [x for x, _ in curves if len(x)]
    if not known:
        return None
    grid = max(known, key=lambda x: x[-1])
    table = np.full((len(runs), len(grid)), math.inf)
    for values, run, (x, y) in zip(table, runs, curves, strict=True):
        if len(x):
            bad = np.interp(grid, x, ~np.isfinite(y), right=None if run.metrics else 1) > 0
            values[~bad] = np.interp(grid, x, np.where(np.isfinite(y), y, 0))[~bad]
    table.sort(axis=0)
    # Interpolating between ranks would turn an infinity into NaN, so neighbours are averaged.
    places = (len(runs) - 1) * np.array([0.25, 0.5, 0.75])
    return grid, (table[np.floor(places).astype(int)] + table[np.ceil(places).astype(int)]) / 2


def _curve(run: Record, name: str, along: str) -> tuple[np.ndarray, np.ndarray]:
    x, y = run.curves.get(along, []), run.curves.get(name, [])
    count = min(len(x), len(y))
    return np.array(x[:count], dtype=float), np.array(y[:count], dtype=float)


def _metric(board: Board, along: str) -> Chart:
    """The curve holds the metric as an error. The untrained model would set the whole scale."""
    name = f"{board.split}/{board.info.get('headline', 'objective')}"
    note = f"{explained(name)} The untrained model is left out."
    return _chart(board, f"{board.split}/error", along, name, note, trained=True)


def _violation(board: Board, along: str) -> Chart:
    name = "train/max_violation"
    note = f"{explained(name)} The dashed line is the slack."
    return _chart(board, name, along, name, note, limit=board.limit)


def _chart(
    board: Board,
    curve: str,
    along: str,
    metric: str,
    note: str,
    limit: float | None = None,
    trained: bool = False,
) -> Chart:
    flipped = curve != metric and metric.partition("/")[2] in HIGHER
    rows = [row for row in board.entries if not row.outsider]
    series = [one for row in rows if (one := _series(row, curve, along, flipped))]
    ends = [one.x[-1] for one in series if one.x[-1] > 0]
    # One slow solver would squeeze the rest into a corner.
    log = along != "rows" and bool(ends) and max(ends) > SLOWER * min(ends)
    series = [_from_first_step(one) if log or trained else one for one in series]
    x = axis(UNITS[along], xs(series), wide=1 if log else math.inf)
    word = worded(metric)
    return Chart(
        f"{worded(metric.partition('/')[2])}-by-{along.removesuffix('s')}s",
        f"{word} against {UNITS[along].split()[0]}",
        f"{note} {SEEDS}",
        x,
        axis(word, ys(series), limit),
        series,
        "lines",
    )


def _series(row: SolverRuns, name: str, along: str, flipped: bool) -> Series | None:
    if not (found := quartiles(row.runs, name, along)):
        return None
    grid, values = found
    kept = np.isfinite(values[1])
    low, middle, high = (1 - values[::-1] if flipped else values)[:, kept].tolist()
    band = (low, high) if len(row.runs) > 2 else None
    return Series(who(row), grid[kept].tolist(), middle, band=band) if middle else None


def _from_first_step(series: Series) -> Series:
    if series.x[0] > 0 or len(series.x) < 3:
        return series
    band = series.band and (series.band[0][1:], series.band[1][1:])
    return Series(series.who, series.x[1:], series.y[1:], band=band)
