"""The report: leaderboards and charts on one HTML page that needs no network, or as PDF files."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import jinja2
from plotly.io.json import to_json_plotly
from plotly.offline import get_plotlyjs

from saddlebench.benchmark.plots import charts, drawing, palette
from saddlebench.benchmark.plots.charts import Chart, Map
from saddlebench.benchmark.plots.maps import solution_maps
from saddlebench.benchmark.ranking import board as boards
from saddlebench.benchmark.ranking import formats, leaderboard
from saddlebench.benchmark.ranking.selection import Selection


@dataclass
class Section:
    title: str
    table: leaderboard.Leaderboard | None
    charts: Sequence[Chart | Map]


def sections(selection: Selection) -> list[Section]:
    found = boards.boards(selection.details(run, False) for run in selection.records)
    # These records have no curves or weights. The maps fetch the weights of one run each.
    by_id = {run.id: run for run in reversed(selection.records)}
    parts = []
    if summary := leaderboard.summary(found, selection.flags):
        parts.append(Section(summary.title, summary, [charts.profiles(found)]))
    parts += [Section(title, None, front) for title, front in charts.fronts(found)]
    for board in found:
        maps = solution_maps(board, lambda run: selection.details(by_id[run.id], True))
        table = leaderboard.leaderboard(board, selection.flags)
        parts.append(Section(board.title, table, [*charts.for_board(board), *maps]))
    return parts


def page(parts: Sequence[Section]) -> str:
    looks = drawing.looks(chart for part in parts for chart in part.charts)
    environment = jinja2.Environment(
        loader=jinja2.PackageLoader(__package__), autoescape=True, undefined=jinja2.StrictUndefined
    )
    # Plotly's encoder writes NaN as null, and no character that could close the script element.
    figures = to_json_plotly([drawing.for_plotly(c, looks) for part in parts for c in part.charts])
    return environment.get_template("report.html").render(
        sections=parts, figures=figures, plotly=get_plotlyjs(), formats=formats, palette=palette
    )


def save_figures(parts: Sequence[Section], folder: Path) -> list[Path]:
    looks = drawing.looks(chart for part in parts for chart in part.charts)
    paths: list[Path] = []
    for part in parts:
        for chart in part.charts:
            name = "-".join(re.findall("[a-z0-9_]+", f"{part.title[:100]} {chart.title}".lower()))
            paths.append(folder / f"{len(paths) + 1:03}-{name[:180]}.pdf")
            drawing.save(chart, looks, paths[-1])
    return paths
