"""Draws a chart with Plotly for the HTML report, or with Matplotlib for a file."""

import html
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from matplotlib.axes import Axes
from matplotlib.figure import Figure

from saddlebench.benchmark.plots import palette
from saddlebench.benchmark.plots.charts import Chart, Map
from saddlebench.benchmark.ranking.board import REFERENCE
from saddlebench.benchmark.support import atomic
from saddlebench.benchmark.support.text import printable

# Plotly's name for each marker and line style, with Matplotlib's.
SHAPES = {"circle": "o", "square": "s", "diamond": "D", "triangle-up": "^", "x": "X", "star": "*"}
DASHES = {"solid": "-", "dash": "--", "dot": ":", "dashdot": "-."}
#: The colour, marker and line style of each label.
Looks = dict[str, tuple[str, str, str]]


def looks(charts: Iterable[Chart | Map]) -> Looks:
    """Give each label one look for all the charts. The first 24 labels all look different."""
    fixed = {REFERENCE: (palette.BLACK, "x", "dot"), "constant": (palette.GREY, "star", "dot")}
    labels = {s.label for chart in charts if isinstance(chart, Chart) for s in chart.series}
    chosen = {}
    for index, label in enumerate(sorted(labels - set(fixed))):
        lap, hue = divmod(index, len(palette.HUES))
        chosen[label] = (palette.HUES[hue], list(SHAPES)[(hue + lap) % 4], list(DASHES)[lap % 4])
    return fixed | chosen


def for_plotly(chart: Chart | Map, looks: Looks) -> dict[str, Any]:
    def text(name: str) -> str:
        # Plotly would treat HTML tags in a user's name as markup.
        return html.escape(printable(name), quote=False)

    x_axis: dict[str, Any] = {"title": {"text": text(chart.x)}, "automargin": True}
    y_axis: dict[str, Any] = {"title": {"text": text(chart.y)}, "automargin": True}
    layout = {
        "title": {"text": text(chart.title), "font": {"size": 14}},
        "xaxis": x_axis,
        "yaxis": y_axis,
        "margin": {"l": 60, "r": 10, "t": 45, "b": 45},
        "font": {"size": 11},
    }
    if isinstance(chart, Map):
        heat = {"type": "heatmap", "x": chart.xs, "y": chart.ys, "z": chart.values}
        return {"data": [heat | {"colorscale": palette.SEQUENTIAL.title()}], "layout": layout}

    data = []
    for series in chart.series:
        colour, shape, dash = looks[series.label]
        trace: dict[str, Any] = {
            "name": text(series.label),
            "x": [text(x) for x in series.x] if chart.names else series.x,
            "y": series.y,
            "text": [text(note) for note in series.notes or ()],
            "mode": "lines" if chart.mode == "steps" else chart.mode,
            "marker": {"color": colour, "symbol": shape, "size": 8},
            "line": {"color": colour, "dash": dash, "width": 1.5},
        }
        if chart.mode == "steps":
            trace["line"]["shape"] = "hv"
        if series.margins:
            trace["error_y"] = {"array": series.margins, "thickness": 1, "width": 0}
        data.append(trace)
    x_axis["type"] = "category" if chart.names else "log" if chart.log_x else "linear"
    y_axis["type"] = "log" if chart.log_y else "linear"
    x_axis["exponentformat"] = y_axis["exponentformat"] = "power"
    shapes = [
        {
            "type": "line",
            **{f"{a}0": limit, f"{a}1": limit, f"{b}ref": "paper", f"{b}0": 0, f"{b}1": 1},
            "line": {"color": palette.GREY, "dash": "dash", "width": 1},
        }
        for a, b, limit in (("x", "y", chart.limit_x), ("y", "x", chart.limit_y))
        if limit
    ]
    return {"data": data, "layout": layout | {"shapes": shapes, "showlegend": True}}


def draw(axes: Axes, chart: Chart | Map, looks: Looks) -> dict[str, Any]:
    """Draw with Matplotlib, and return the legend's handles by label."""

    def text(name: str) -> str:
        return printable(name).replace("$", r"\$")

    axes.set(title=text(chart.title), xlabel=text(chart.x), ylabel=text(chart.y))
    if isinstance(chart, Map):
        mesh = axes.pcolormesh(
            chart.xs, chart.ys, chart.values, cmap=palette.SEQUENTIAL, rasterized=True
        )
        axes.figure.colorbar(mesh, ax=axes)
        return {}
    handles = {}
    for series in chart.series:
        colour, shape, dash = looks[series.label]
        x = [chart.names.index(name) for name in series.x] if chart.names else series.x
        if series.margins:
            axes.errorbar(x, series.y, series.margins, fmt="none", ecolor=colour, elinewidth=0.8)
        (handles[text(series.label)],) = axes.plot(
            x,
            series.y,
            color=colour,
            marker=SHAPES[shape] if "markers" in chart.mode else "",
            linestyle="" if chart.mode == "markers" else DASHES[dash],
            drawstyle="steps-post" if chart.mode == "steps" else "default",
            linewidth=1.2,
        )
    axes.set(xscale="log" if chart.log_x else "linear", yscale="log" if chart.log_y else "linear")
    if chart.names:
        names = [text(name) for name in chart.names]
        axes.set_xticks(range(len(names)), names, rotation=45, ha="right", fontsize=7)
    for line, limit in ((axes.axvline, chart.limit_x), (axes.axhline, chart.limit_y)):
        if limit:
            line(limit, color=palette.GREY, linestyle="--", linewidth=0.8)
    axes.grid(alpha=0.2)
    return handles


def save(chart: Chart | Map, looks: Looks, path: Path) -> None:
    """Write one chart as a PDF file."""
    figure = Figure((6.5, 4), layout="constrained")
    if handles := draw(figure.subplots(), chart, looks):
        figure.legend(handles.values(), handles, loc="outside right upper", fontsize=7)
    with atomic.writing(path) as file:
        figure.savefig(file, format="pdf", metadata={"CreationDate": None})
