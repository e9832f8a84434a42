"""An ablation table: a solver's base setting, and the runs that differ from it in one factor."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from saddlebench.benchmark.errors import UserError
from saddlebench.benchmark.ranking import results, statistics
from saddlebench.benchmark.ranking.board import Board, SolverRuns
from saddlebench.benchmark.ranking.cells import Cell, Column, Leaderboard
from saddlebench.benchmark.ranking.terms import as_key, has_value, spelt, words
from saddlebench.benchmark.record import BUDGETS

BETTER, WORSE = "+", "-"


class Setting(NamedTuple):
    board: Board
    row: SolverRuns
    values: dict[str, Any]


class Ablation(NamedTuple):
    """Of one solver on one task."""

    base: Setting
    #: By the factor and its new value.
    changes: dict[tuple[str, str], Setting]
    #: The fixed settings that differ from the base in several factors.
    left_out: int


def ablations(
    boards: Sequence[Board],
    command: str,
    keys: Sequence[str],
    names: Mapping[str, str],
    base: Mapping[str, str],
) -> list[Leaderboard]:
    """A table for each solver. `base` holds values, as typed, that the base setting must have."""
    groups: dict[tuple, list[Setting]] = defaultdict(list)
    for board in boards:
        for row in board.entries:
            group = row.solver, board.task, board.protocol, board.edition
            groups[group].append(Setting(board, row, board.terms | row.setting))
    by_solver = defaultdict(list)
    for (solver, *_), settings in groups.items():
        if found := _ablation(settings, base):
            by_solver[solver].append(found)
    if not by_solver:
        which = f"has {words(dict(base))} and " if base else ""
        raise UserError(
            f"No setting {which}differs from another of its solver in exactly one key.\n"
            "Sweep one, as in `saddlebench run -m ... solver.schedule=cosine,constant`."
        )
    return [_table(found, command, keys or results.USUAL, names) for found in by_solver.values()]


def _factors(base: Setting, other: Setting) -> list[str]:
    keys = [k for k in base.values | other.values if base.values.get(k) != other.values.get(k)]
    # A budget in another unit replaces the old one, and a checksum follows the task's fields.
    own = [k for k in keys if k != "data" and not (k in BUDGETS and other.values.get(k) is None)]
    return own or keys


def _ablation(settings: list[Setting], wanted: Mapping[str, str]) -> Ablation | None:
    """The base is the setting with the fewest keys typed. Results play no part in the choice."""
    found = []
    for base in settings:
        known = base.row.runs[0].config | base.values
        if all(key in known and has_value(known[key], text) for key, text in wanted.items()):
            factors = [(_factors(base, other), other) for other in settings if other is not base]
            changes = {(k[0], spelt(o.values.get(k[0]))): o for k, o in factors if len(k) == 1}
            several = sum(len(k) > 1 and o.row.tuned == base.row.tuned for k, o in factors)
            found += [Ablation(base, changes, several)] * bool(changes)

    def preference(one: Ablation) -> tuple[int, bool, int, str]:
        typed, row = len(one.base.row.runs[0].overrides), one.base.row
        return typed, row.tuned, -len(one.changes), as_key(one.base.values)

    return min(found, key=preference, default=None)


def _table(
    found: list[Ablation], command: str, keys: Sequence[str], names: Mapping[str, str]
) -> Leaderboard:
    boards, solver = [one.base.board for one in found], found[0].base.row
    values = {change: s.values.get(change[0]) for one in found for change, s in one.changes.items()}
    order = sorted(values, key=lambda c: (c[0], _sortable(values[c])))
    rows = [[Cell("base"), *(c for one in found for c in _cells(one.base, one.base, keys))]]
    for key, value in order:
        cells = [c for one in found for c in _cells(one.changes.get((key, value)), one.base, keys)]
        rows.append([Cell(f"{_short(key)} = {value}"), *cells])
    settings = [s for one in found for s in (one.base, *one.changes.values())]
    caption = [
        f"Each row changes one factor of the base, which has {_bases(found)}.",
        results.seeds([setting.row for setting in settings]),
        f"({BETTER}) and ({WORSE}): significantly better and worse than the base, with feasibility "
        "first, by a paired test at the 5% level with no correction.",
        "A row that changes the task or the budget is not tested."
        * any(s.board not in boards for s in settings),
        results.common_caption(boards, keys),
        *results.caveats(boards, ("Overridden", "Subset")),
    ]
    left_out = sum(one.left_out for one in found)
    return Leaderboard(
        f"Ablation of {solver.name} under {results.protocols(boards)}",
        " ".join(filter(None, caption)),
        [Column("change", words=True), *results.task_columns(boards, keys, names)],
        rows,
        [],
        [f"Settings left out, as they change several factors: {left_out}."] * bool(left_out),
        command,
        label=f"ablation-{solver.solver}",
        stub=0,
    )


def _cells(setting: Setting | None, base: Setting, keys: Sequence[str]) -> list[Cell]:
    if setting is None:
        return results.task_cells(base.board, None, keys)
    cells = [c._replace(best=False) for c in results.task_cells(setting.board, setting.row, keys)]
    # Runs under different protocols are never ranked together.
    if setting is not base and setting.board is base.board:
        pair = setting.row.scores, base.row.scores
        ahead, behind = sorted(pair, key=lambda scores: statistics.standing(scores.values()))
        if min(map(len, pair)) > 1 and statistics.beats(ahead, behind):
            sign = BETTER if ahead is setting.row.scores else WORSE
            cells[0] = cells[0]._replace(mark=f"({sign}){cells[0].mark}")
    return cells


def _bases(found: Sequence[Ablation]) -> str:
    tasks = defaultdict(list)
    for one in found:
        known = one.base.row.runs[0].config | one.base.values
        factors = sorted({key for key, _ in one.changes})
        tasks[words({_short(key): known.get(key) for key in factors})].append(one.base.board.name)
    if len(tasks) == 1:
        return next(iter(tasks))
    return "; ".join(f"{text} on {', '.join(names)}" for text, names in tasks.items())


def _short(key: str) -> str:
    return key.removeprefix("solver.")


def _sortable(value: Any) -> tuple[float, str]:
    return value if isinstance(value, int | float) else 0, spelt(value)
