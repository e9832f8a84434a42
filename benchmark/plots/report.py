"""What the report holds: the answer, and then each table with its card and its charts."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import groupby
from pathlib import Path

from saddlebench.benchmark.plots import across, cards, curves, outcomes, sensitivity
from saddlebench.benchmark.plots.charts import Chart, Map, Who
from saddlebench.benchmark.plots.looks import looks
from saddlebench.benchmark.plots.maps import solution_maps
from saddlebench.benchmark.ranking import answer, columns
from saddlebench.benchmark.ranking.board import Board
from saddlebench.benchmark.ranking.cells import Leaderboard
from saddlebench.benchmark.ranking.leaderboard import leaderboard
from saddlebench.benchmark.ranking.selection import Selection
from saddlebench.benchmark.ranking.summary import table_of


@dataclass
class Section:
    title: str
    #: For the list of contents and the titles of saved charts.
    name: str
    #: The start of its files' names.
    stem: str
    table: Leaderboard | None
    charts: Sequence[Chart | Map]
    card: dict[str, str] = field(default_factory=dict)
    #: These two are folded away until the reader asks for them.
    further: Sequence[Chart | Map] = ()
    tuning: Sequence[Chart] = ()
    #: Each solver's result against each of its fields.
    sensitivity: Sequence[Chart] = ()


@dataclass
class Report:
    answer: str
    #: A paragraph on each of the user's own solvers.
    own: list[str]
    sections: list[Section]
    solvers: list[cards.SolverCard]

    def charts(self) -> Iterator[tuple[Section, Chart | Map]]:
        for part in self.sections:
            for chart in (*part.charts, *part.further, *part.tuning, *part.sensitivity):
                yield part, chart

    def rows(self) -> list[Who]:
        """Whoever has a series in any chart, with the user's own solvers first."""
        found = {
            one.who.label: one.who
            for _, chart in self.charts()
            for one in (chart.series if isinstance(chart, Chart) else [chart])
        }
        return sorted(found.values(), key=lambda row: (not row.own, row.label))


def build(selection: Selection, keys: Sequence[str] = (), files: Sequence[str] = ()) -> Report:
    """`keys` are the tables' columns. `files` may hold the user's tasks and solvers."""
    boards = selection.boards(lambda run: True)
    columns.check(keys, selection.names, boards)
    fields, parts = answer.fields_of(boards), []
    for one in fields:
        table = table_of(one, selection.flags)
        name = table.title.partition(",")[0]
        parts.append(Section(table.title, name, name, table, _filled([across.profiles(one)])))
    parts += [_section(board, boards, selection, keys, files) for board in boards]
    for title, charts in across.fronts(boards):
        task = title.partition(",")[0]
        parts.append(Section(f"Trade-off: {title}", f"Trade-off: {title}", task, None, charts))
    own = answer.on_own_solvers(boards, fields)
    return Report(answer.on_leaders(boards, fields), own, parts, cards.solver_cards(boards, files))


def _section(
    board: Board,
    boards: Sequence[Board],
    selection: Selection,
    keys: Sequence[str],
    files: Sequence[str],
) -> Section:
    # The board's records have no weights. The maps fetch those of one run each.
    by_id = {run.id: run for run in reversed(selection.records)}
    maps = solution_maps(board, lambda run: selection.details(by_id[run.id], True))
    charts = [outcomes.overview(board), *outcomes.family_charts(board), *curves.main_curves(board)]
    name, rows = answer.name_of(board, boards), sorted(board.entries, key=lambda row: not row.own)
    return Section(
        board.title,
        name,
        name.replace(board.name, board.task, 1).replace("protocol=", ""),
        leaderboard(board, selection.flags, keys, selection.names),
        [*_filled(charts), *maps],
        cards.task_card(board, files),
        _filled([*curves.further_curves(board), *outcomes.further_charts(board)]),
        _filled([sensitivity.by_trials(board)]),
        [chart for row in rows for chart in sensitivity.by_field(board, row)],
    )


def _filled(charts: Sequence[Chart]) -> list[Chart]:
    return [chart for chart in charts if chart.series]


def file_name(part: Section, chart: Chart | Map) -> str:
    """It does not depend on the other charts, so that a paper can name the file."""
    words = [
        *re.findall(r"\w+", part.stem, re.ASCII)[:12],
        *re.findall(r"\w+", chart.key, re.ASCII),
    ]
    return "-".join(words).lower()[:180]


def save_figures(report: Report, folder: Path, every_solver: bool) -> list[Path]:
    """A solver's sensitivity is one figure. Only the user's own get one, unless `every_solver`."""
    from saddlebench.benchmark.plots import drawing

    styles, paths = looks(report.rows()), []
    used: Counter[str] = Counter()
    for part in report.sections:
        figures: list[tuple[str, Sequence[Chart | Map]]] = [
            (chart.title, [chart]) for chart in (*part.charts, *part.further, *part.tuning)
        ]
        for row, panels in groupby(part.sensitivity, lambda chart: chart.series[0].who):
            if every_solver or row.own:
                figures.append((f"sensitivity of {row.shown}", list(panels)))
        for title, charts in figures:
            used[name := file_name(part, charts[0])] += 1
            paths.append(folder / f"{name}{f'-{used[name]}' * (used[name] > 1)}.pdf")
            drawing.save(charts, f"{part.name}: {title}", styles, paths[-1])
    return paths
