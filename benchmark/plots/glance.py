"""The leaderboard as one picture: a row for each solver, and a column for each task."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import groupby
from pathlib import Path
from statistics import fmean

import matplotlib
from matplotlib.axes import Axes
from matplotlib.patches import Patch, Rectangle

from saddlebench.benchmark.config.families import family_of, suites
from saddlebench.benchmark.plots import drawing, palette
from saddlebench.benchmark.ranking.across_tasks import MOST_TASKS, field_of
from saddlebench.benchmark.ranking.board import Board, SolverRuns
from saddlebench.benchmark.ranking.cells import span

#: How a solver ends on a task: the cell's colour and its text's, and the legend's words.
KINDS = {
    "tied": (palette.BLUE, "white", "first (★), or not significantly behind"),
    "behind": ("#C5DCEB", palette.BLACK, "significantly behind"),
    "often": ("#F6D9A0", palette.BLACK, "feasible on at most half of the seeds"),
    "absent": ("white", palette.GREY, "does not take the task"),
}
#: The space between two families, in cells.
GAP = 0.3
#: With more tasks than `MOST_TASKS`, a cell has this share of its width, and no number.
NARROW = 0.36


def kind_of(board: Board, row: SolverRuns | None) -> str:
    if row is None:
        return "absent"
    if 2 * row.feasible <= len(row.runs):
        return "often"
    return "tied" if row in board.leaders else "behind"


def save(boards: Sequence[Board], path: Path) -> None:
    """Draw the tables of tuned solvers. The references take no rank, and are left out."""
    boards = sorted((board for board in boards if board.tuned), key=_suite)
    field = field_of(boards)
    overall = {field.rows[name][0].label: p for name, p in field.places.items()} if field else {}
    wins = defaultdict(list)
    for row in (row for board in boards for row in board.ranked):
        wins[row.label].append(row.place.wins or 0 if row.place else 0)
    rest = sorted(wins.keys() - overall.keys(), key=lambda label: (-fmean(wins[label]), label))
    # The solvers that lack a task have no overall rank, and stand apart.
    heights = {n: i + GAP * (n in rest) for i, n in enumerate([*overall, *rest])}
    width = NARROW if len(boards) > MOST_TASKS else 1
    size = max(3 + 0.62 * width * len(boards), 9), 2.1 + 0.27 * len(heights) + (width < 1)
    with drawing.saved(path, *size, dpi=130) as figure, matplotlib.rc_context({"font.size": 9}):
        axes, left = figure.subplots(), 0.0
        for number, ((_, suite), members) in enumerate(groupby(boards, _suite)):
            start = left
            for board in members:
                _column(axes, board, left, width, heights)
                left += width
            if left - start > width:
                middle = (start + left - width) / 2
                # The names of narrow families would run into each other on one line.
                below = max(heights.values()) + 0.85 + 0.4 * (number % 2) * (width < 1)
                axes.text(middle, below, suite, ha="center", va="center", color="#555555", size=7)
            left += GAP * width
        left += 0.3 * (width < 1)  # clear of the last task's slanted name
        axes.text(left + 0.2, -0.7, "rank over\nall tasks", ha="center", va="bottom")
        for label, y in heights.items():
            rank = span(overall[label].best, overall[label].worst) if label in overall else ""
            axes.text(-0.7 * width, y, drawing.text(label), ha="right", va="center")
            axes.text(left + 0.2, y, rank, ha="center", va="center")
        axes.set(xlim=(-0.6, left + 0.9), ylim=(max(heights.values()) + 1.4, -0.6))
        axes.axis("off")
        title = "How often a tuned solver's run beats a run of another, in percent"
        figure.suptitle(title if width == 1 else "How each solver stands on each task", fontsize=12)
        handles = [Patch(fc=fill, ec="#CCCCCC", label=words) for fill, _, words in KINDS.values()]
        figure.legend(
            handles=handles, loc="outside lower center", ncols=4, frameon=False, fontsize=8
        )


def _suite(board: Board) -> tuple[int, str]:
    """The largest families come first."""
    family = family_of(board.task)
    return -len(suites().get(family, ())), family


def _column(axes: Axes, board: Board, x: float, width: float, heights: dict[str, float]) -> None:
    rows = {row.label: row for row in board.ranked}
    slant = {"rotation": 35 if width == 1 else 60, "rotation_mode": "anchor", "size": 8}
    axes.text(x - 0.1 * width, -0.65, drawing.text(board.name), None, **slant)
    for label, y in heights.items():
        row = rows.get(label)
        fill, ink, _ = KINDS[kind_of(board, row)]
        corner = x - 0.47 * width, y - 0.45
        axes.add_patch(Rectangle(corner, 0.94 * width, 0.9, fc=fill, ec="#EEEEEE", lw=0.5))
        share = row.place.wins if row and row.place else None
        first = row is board.ranked[0] and bool(board.leaders)
        number = "" if share is None or width < 1 else f"{100 * share:.0f}"
        text = f"{number} {'★' * first}".strip()
        axes.text(x, y, text, ha="center", va="center", color=ink, weight="bold" if first else None)
