"""A paper's main table: a row for each solver, and a group of columns for each task."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from statistics import fmean

from saddlebench.benchmark.errors import UserError
from saddlebench.benchmark.ranking.audit import audit
from saddlebench.benchmark.ranking.board import Board, SolverRuns, edition_label, words
from saddlebench.benchmark.ranking.cells import Cell, Column, Leaderboard
from saddlebench.benchmark.ranking.columns import column
from saddlebench.benchmark.ranking.leaderboard import cells_of
from saddlebench.benchmark.ranking.summary import field_of
from saddlebench.benchmark.ranking.verdicts import listed

USUAL = ("metric", "train_violation")
INFEASIBLE = "†"
#: The findings of the audit without which the table would mislead. The caption repeats them.
CAVEATS = ("Overridden", "Subset", "Not a fair", "First edition", "Unequal tuning", "Unequal budg")


def results(
    boards: Sequence[Board], command: str, keys: Sequence[str], names: Mapping[str, str]
) -> Leaderboard:
    boards, keys = [board for board in boards if board.runs], keys or USUAL
    if not boards:
        raise UserError("These runs were all interrupted. Type their command again to finish them.")
    by_label = [{row.shown: row for row in b.ranked + b.references} for b in boards]

    def line(label: str) -> list[Cell]:
        cells = [Cell(label, own=any(rows[label].own for rows in by_label if label in rows))]
        for board, rows in zip(boards, by_label, strict=True):
            cells += task_cells(board, rows.get(label), keys)
        return cells

    references = dict.fromkeys(row.shown for board in boards for row in board.references)
    return Leaderboard(
        f"Results under {protocols(boards)}",
        " ".join([_caption(boards), common_caption(boards, keys), *caveats(boards)]),
        [Column(names.get("solver", "solver"), words=True), *task_columns(boards, keys, names)],
        [line(label) for label in _order(boards)],
        [line(label) for label in references],
        [f"{board.name}: {finding}" for board in boards for finding in audit(board)],
        command,
        label="results",
        stub=0,
    )


def task_columns(
    boards: Sequence[Board], keys: Sequence[str], names: Mapping[str, str]
) -> list[Column]:
    counts = Counter((board.task, board.protocol) for board in boards)
    mixed = len({(board.protocol, board.edition) for board in boards}) > 1
    columns = []
    for board in boards:
        parts = [board.name, (board.protocol + edition_label(board.edition)) * mixed]
        if counts[board.task, board.protocol] > 1:
            parts += [words(board.variant), "subset" * bool(board.info.get("subset"))]
        group = ", ".join(filter(None, parts))
        columns += [column(key, board, names)._replace(group=group) for key in keys]
    return columns


def task_cells(board: Board, row: SolverRuns | None, keys: Sequence[str]) -> list[Cell]:
    """Violations go without their intervals, which would double the table's width."""
    if row is None:
        return [Cell("n/a"), *[Cell()] * (len(keys) - 1)]
    cells = [
        cell._replace(text=cell.text.partition(" ± ")[0]) if key.endswith("_violation") else cell
        for key, cell in zip(keys, cells_of(board, row, keys), strict=True)
    ]
    if row.broken == len(row.runs):
        cells[0] = Cell("diverged")
    if row.feasible < len(row.runs):
        place = keys.index("train_violation") if "train_violation" in keys else 0
        cells[place] = cells[place]._replace(mark=INFEASIBLE)
    return cells


def protocols(boards: Sequence[Board]) -> str:
    names = dict.fromkeys(f"protocol={b.protocol}{edition_label(b.edition)}" for b in boards)
    return listed(list(names))


def common_caption(boards: Sequence[Board], keys: Sequence[str]) -> str:
    violation = "Violation is the mean excess of the worst constraint over its bound. "
    slacks: dict[float, list[str]] = defaultdict(list)
    for board in boards:
        slacks[board.limit] += [board.name] * (board.name not in slacks[board.limit])
    slack = "; ".join(f"{limit:g} on {', '.join(tasks)}" for limit, tasks in slacks.items())
    return (
        f"{violation * any(key.endswith('_violation') for key in keys)}"
        f"{INFEASIBLE} Not every seed is feasible, that is, within the slack on the training data "
        f"({slack if len(slacks) > 1 else format(boards[0].limit, 'g')}) and not collapsed."
    )


def seeds(rows: Sequence[SolverRuns]) -> str:
    fewest, most = min(len(row.runs) for row in rows), max(len(row.runs) for row in rows)
    if most == 1:
        return "Each figure is from one seed."
    count = most if fewest == most else f"{fewest} to {most}"
    return f"Means over {count} seeds, ± half the 95% interval."


def caveats(boards: Sequence[Board], kinds: tuple[str, ...] = CAVEATS) -> list[str]:
    tasks = defaultdict(list)
    for board in boards:
        for finding in audit(board):
            if finding.startswith(kinds):
                tasks[finding].append(board.name)
    return [
        finding if len(names) == len(boards) else f"{finding.rstrip('.')} ({listed(names)})."
        for finding, names in tasks.items()
    ]


def _caption(boards: Sequence[Board]) -> str:
    tests = {
        "a Mann-Whitney test with Holm's correction" if board.tuned else "a paired test": None
        for board in boards
    }
    tuned = "Each seed is tuned by its own study. " * all(board.tuned for board in boards)
    below = " The rows below the rule are references, and take no rank."
    return (
        f"{seeds([row for board in boards for row in board.ranked + board.references])} {tuned}"
        "Bold: the best solver, with feasibility first, and those that "
        f"{' or '.join(tests)} does not separate from it at the 5% level."
        f"{below * any(board.references for board in boards)}"
    )


def _order(boards: Sequence[Board]) -> list[str]:
    """As in the summary. The solvers that it leaves out follow, by their mean place."""
    places = defaultdict(list)
    for board in boards:
        for index, row in enumerate(board.ranked):
            places[row.shown].append(index / len(board.ranked))
    field = field_of(boards)
    first = [field.rows[name][0].shown for name in field.places] if field else []
    return list(dict.fromkeys([*first, *sorted(places, key=lambda label: fmean(places[label]))]))
