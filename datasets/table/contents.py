"""A user's file as labels, groups and input columns, before it is split and encoded."""

import hashlib
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np

from saddlebench.benchmark.errors import UserError, unknown
from saddlebench.datasets.table import readers
from saddlebench.datasets.table.inputs import parse_inputs
from saddlebench.datasets.table.labels import label_rows
from saddlebench.datasets.table.notes import Notes
from saddlebench.datasets.table.options import Dialect, Roles, brief, listing

if TYPE_CHECKING:
    import pandas as pd


@dataclass(frozen=True, eq=False)
class ParsedTable:
    #: Numbers, or for the `categorical` columns their codes.
    inputs: dict[str, np.ndarray]
    #: The categories that the codes stand for, in lower case.
    categorical: dict[str, list[str]]
    labels: np.ndarray
    #: Each row's index into `names`.
    groups: np.ndarray
    names: tuple[str, ...]
    weights: np.ndarray | None
    #: The file's checksum.
    digest: str
    dialect: Dialect


def digest_of(path: Path) -> str:
    with path.open("rb") as stream:
        return hashlib.file_digest(stream, "sha256").hexdigest()[:16]


@lru_cache(maxsize=2)
def parse_table(path: Path, stamp: tuple[int, int], dialect: Dialect, roles: Roles) -> ParsedTable:
    """Read the file, and report on standard error what was found in it.

    `stamp` is the file's size and modification time, so that an edited file is read again.
    """
    frame, repeats = readers.read(path, dialect, roles.required)
    for name in roles.mentioned:
        if name not in frame:
            raise unknown("column", name, frame)
    notes = Notes()
    rows = label_rows(path, frame, dialect, roles, notes)

    unused = {*roles.required, *roles.drop}
    if roles.group_as_input:
        unused -= set(roles.group) - set(roles.drop)
    if roles.inputs:
        unused |= set(frame) - {*roles.inputs, *roles.group}
    if not dialect.first_release:
        unused |= _copies(path, frame, repeats, roles, notes)
    frame = frame.drop(columns=list(unused))
    frame = frame if rows.kept.all() else frame[rows.kept]
    inputs, categorical = parse_inputs(frame, dialect, roles, notes)

    notes.report(f"Read {path.name}", rows.lines)
    found = rows.labels, rows.groups, rows.names, rows.weights
    return ParsedTable(inputs, categorical, *found, digest_of(path), dialect)


def _copies(
    path: Path, frame: "pd.DataFrame", repeats: dict[str, str], roles: Roles, notes: Notes
) -> set[str]:
    """The columns that repeat another's name and values. One with other values is refused."""
    copies = set()
    for name, first in repeats.items():
        # A user who writes `score.1` knows that there are two.
        if name in roles.mentioned or (roles.inputs and first not in roles.mentioned):
            continue
        if not frame[name].equals(frame[first]):
            raise UserError(
                f"{path} has two different columns named {brief(first)}.\nRename one, or leave "
                f"out the later one with {listing('task.drop', [*roles.drop, name])}."
            )
        copies.add(name)
        notes.copies.append(first)
    return copies
