"""Sentences on who leads. They claim a difference only where a table's own test found one."""

from collections.abc import Sequence

from saddlebench.benchmark.ranking.board import Board, SolverRuns
from saddlebench.benchmark.ranking.contest import Place

#: A longer list of names is cut short.
MOST_NAMES = 6


def listed(names: Sequence[str], joint: str = "and") -> str:
    if len(names) > MOST_NAMES:
        names = [*names[: MOST_NAMES - 1], f"{len(names) - MOST_NAMES + 1} others"]
    return f"{', '.join(names[:-1])} {joint} {names[-1]}" if len(names) > 1 else "".join(names)


def ordinal(number: int) -> str:
    teen = number % 100 in (11, 12, 13)
    return f"{number}{'th' if teen else {1: 'st', 2: 'nd', 3: 'rd'}.get(number % 10, 'th')}"


def lead(tied: Sequence[str], others: int, seeds: int, better: int = 0) -> str:
    """On the first row's lead. `better` rows beat it, which can happen as duels form no order."""
    if seeds == 1:
        return "One seed cannot show whether that lead is significant."
    if better:
        return f"Yet {better} of the others beat it significantly, so it is no clear leader."
    if not tied:
        return (
            f"Its lead over {'each of the others' if others > 1 else 'the other'} is significant."
        )
    if len(tied) == others:
        return f"Its lead is not significant over {'any other' if others > 1 else tied[0]}."
    return (
        f"Its lead is significant over {others - len(tied)} of the {others} others, "
        f"but not over {listed(tied, 'or')}."
    )


def is_clear(board: Board) -> bool:
    """Whether the first row is significantly ahead of every other."""
    if len(board.leaders) != 1 or len(board.ranked) < 2:
        return False
    first = board.ranked[0]
    return len(first.runs) > 1 and (not first.place or first.place.best == 1)


def on_board(board: Board) -> str:
    if not board.ranked:
        return ""
    if not board.leaders:
        return "No solver leads, since none is feasible on any seed."
    first = board.ranked[0]
    feasible = f"feasible on {first.feasible} of {len(first.runs)} seeds"
    if len(board.ranked) == 1:
        return f"{first.shown} is the only ranked solver, and is {feasible}."
    tied = [row.shown for row in board.leaders[1:]]
    better = first.place.best - 1 if first.place else 0
    significance = lead(tied, len(board.ranked) - 1, len(first.runs), better)
    return f"{first.shown} comes first, and is {feasible}. {significance}"


def against_the_rest(place: Place, count: int) -> str:
    """How a tuned solver fares against the others of `count` solvers."""
    counts = {
        "significantly better than": count - place.worst,
        "significantly worse than": place.best - 1,
        "tied with": len(place.tied),
    }
    return listed([f"{words} {number}" for words, number in counts.items() if number])


def standing(board: Board, row: SolverRuns) -> str:
    """Where a row stands in its table, as the end of a sentence that starts with its name."""
    feasible = f"feasible on {row.feasible} of {len(row.runs)} seeds"
    if row not in board.ranked:
        return f"is {feasible}, and takes no rank because it was not tuned"
    if len(board.ranked) == 1:
        return f"is {feasible}, and has no other solver to be ranked against"
    text = f"is {feasible}, and comes {ordinal(board.ranked.index(row) + 1)} of {len(board.ranked)}"
    if len(row.runs) == 1:
        return f"{text}, which one seed cannot test"
    if row.place:
        return f"{text}: {against_the_rest(row.place, len(board.ranked))} of the others"
    if row is board.ranked[0] or not board.leaders:
        return text
    return f"{text}: {'tied with' if row in board.leaders else 'significantly behind'} the first"
