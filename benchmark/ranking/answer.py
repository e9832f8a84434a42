"""What a report opens with: who leads, on what, how surely, and where the user's solver stands."""

from collections.abc import Sequence

from saddlebench.benchmark.ranking import verdicts
from saddlebench.benchmark.ranking.board import Board
from saddlebench.benchmark.ranking.suites import suites
from saddlebench.benchmark.ranking.summary import Field, field_of, verdict
from saddlebench.benchmark.ranking.verdicts import listed, ordinal

#: Up to this many tables get a sentence each.
FEW = 3


def fields_of(boards: Sequence[Board]) -> list[Field]:
    """All the tasks; then those of the user's solver and each suite, where more solvers meet."""
    if not (whole := field_of(boards)):
        return []
    parts = [[b for b in whole.boards if any(row.own for row in b.ranked)]]
    parts += [[b for b in whole.boards if b.task in tasks] for tasks in suites().values()]
    fields = {tuple(f.tasks): f for f in (whole, *map(field_of, parts)) if f}
    return list(fields.values())


def on_leaders(boards: Sequence[Board], fields: Sequence[Field]) -> str:
    sentences = [verdict(fields[0])] if fields else []
    contested = [board for board in boards if len(board.ranked) > 1]
    if len(boards) <= FEW:
        found = [(name_of(board, boards), verdicts.on_board(board)) for board in boards]
        sentences += [f"On {name}: {text}" for name, text in found if text]
    elif not contested:
        sentences.append("No table has two ranked solvers, so none leads.")
    else:
        clear = [
            f"{b.ranked[0].shown} on {name_of(b, boards)}" for b in boards if verdicts.is_clear(b)
        ]
        unsolved = [name_of(board, boards) for board in contested if not board.leaders]
        sentences.append(
            f"In {len(clear)} of the {len(contested)} tables, one solver is significantly ahead of "
            f"all the others: {listed(clear)}."
            if clear
            else f"In none of the {len(contested)} tables is one solver significantly ahead of "
            "all the others."
        )
        sentences += [f"No solver is feasible on {listed(unsolved, 'or')}."] * bool(unsolved)
    return " ".join(filter(None, sentences)) or "These runs have no ranked solver, so none leads."


def on_own_solvers(boards: Sequence[Board], fields: Sequence[Field]) -> list[str]:
    """A paragraph for each solver that is the user's."""
    names = {row.solver: row.name for board in boards for row in board.entries if row.own}
    return [
        " ".join([*_overall(solver, fields), *_by_task(solver, name, boards)])
        for solver, name in names.items()
    ]


def name_of(board: Board, boards: Sequence[Board]) -> str:
    """The task's name, where that is enough to tell the table from the others."""
    return board.name if sum(other.task == board.task for other in boards) == 1 else board.title


def _overall(solver: str, fields: Sequence[Field]) -> list[str]:
    for field in fields:
        places = field.places
        for number, (name, place) in enumerate(places.items(), 1):
            if field.rows[name][0].solver == solver and len(places) > 1:
                return [
                    f"Over {len(field.tasks)} tasks, your solver {field.shown(name)} comes "
                    f"{ordinal(number)} of {len(places)}: "
                    f"{verdicts.against_the_rest(place, len(places))} of the others."
                ]
    return []


def _by_task(solver: str, name: str, boards: Sequence[Board]) -> list[str]:
    """Of several rows in one table, the first speaks for the solver, and is named in full."""
    rows = {
        board: own[0]
        for board in boards
        if (own := [row for row in board.entries if row.solver == solver])
    }
    if len(rows) <= FEW:
        return [
            f"On {name_of(board, boards)}, your solver {row.shown} {verdicts.standing(board, row)}."
            for board, row in rows.items()
        ]
    ranked = {board: row for board, row in rows.items() if row in board.ranked}
    behind = [name_of(b, boards) for b, row in ranked.items() if row not in b.leaders]
    exceptions = f", but not on {listed(behind, 'or')}" * bool(behind)
    return [
        f"Your solver {name} is first, or tied with the first, in {len(ranked) - len(behind)} of "
        f"the {len(ranked)} tables that rank it{exceptions}."
    ]
