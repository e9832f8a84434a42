"""The options of `task=table`, gathered into the values that the readers take."""

import re
from typing import NamedTuple


class Dialect(NamedTuple):
    """How the file is written. The fields are those of `Table` with the same names."""

    sep: str | None = None
    decimal: str = "."
    thousands: str | None = None
    encoding: str = "utf-8"
    skip_rows: int = 0
    blanks: tuple[str, ...] = ()
    sheet: str | None = None
    header: bool | None = None
    columns: tuple[str, ...] = ()
    #: Read as release 0.1.0 did. Its runs store no encoding, so theirs must be fitted again.
    first_release: bool = False


class Roles(NamedTuple):
    """What each column is for. The fields are those of `Table` with the same names."""

    target: str
    group: tuple[str, ...]
    positive: str | None
    inputs: tuple[str, ...]
    drop: tuple[str, ...]
    categorical: tuple[str, ...]
    numbers: tuple[str, ...]
    group_as_input: bool
    min_group: int
    threshold: float | None = None
    #: Pairs of a group's column and the edges of its bins.
    bins: tuple[tuple[str, tuple[float, ...]], ...] = ()
    weight: str | None = None

    @property
    def required(self) -> tuple[str, ...]:
        """The columns in which a row must have a value."""
        return (self.target, *self.group, *([self.weight] if self.weight else []))

    @property
    def mentioned(self) -> tuple[str, ...]:
        return (*self.required, *self.inputs, *self.drop, *self.categorical, *self.numbers)


def listing(key: str, names: list[str]) -> str:
    """The override that sets `key` to these names, quoted so that it can be pasted into a shell."""
    if all(re.fullmatch(r"[A-Za-z_][\w.-]*|0|[1-9]\d*", name, re.ASCII) for name in names):
        return f"{key}=[{','.join(names)}]"
    return f'"{key}=[{",".join(map(repr, names))}]"'


def brief(value: object, width: int = 40) -> str:
    """A value from the user's file, quoted and shortened for a message."""
    text = str(value)
    return repr(text if len(text) <= width else text[:width] + "...")


def some(names: list[str], limit: int = 30) -> str:
    """The first few names, and how many more there are."""
    return ", ".join(names[:limit]) + (f" and {len(names) - limit:,} more" if names[limit:] else "")
