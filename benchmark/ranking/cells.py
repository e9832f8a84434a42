"""What every leaderboard is made of, before an output format lays it out."""

import shlex
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

RANKS = "Rank: the places that the tests leave open, at the 5% level over all pairs together."


class Cell(NamedTuple):
    text: str = ""
    #: What the report sorts by. Cells without it sort last, or by text if the whole column is so.
    value: float | None = None


@dataclass
class Leaderboard:
    title: str
    caption: str
    columns: list[str]
    rows: list[list[Cell]]
    #: Rows below the rule, which take no rank.
    references: list[list[Cell]]
    audit: list[str]
    command: str
    #: The rows at full precision, and the facts that they share, for programs.
    data: list[dict[str, Any]]
    about: dict[str, Any]


def command(*arguments: str) -> str:
    return shlex.join(["saddlebench", "leaderboard", *arguments])


def edition_flags(edition: int | None, flags: Sequence[str]) -> list[str]:
    """The flags, after the one that picks the edition of the baselines, if they are included."""
    return ["--edition", str(edition), *flags] if edition and "--baselines" in flags else [*flags]


def span(low: int, high: int) -> str:
    return str(low) if low == high else f"{low}-{high}"


def percent(share: float | None) -> Cell:
    return Cell() if share is None else Cell(f"{share:.0%}", share)
