"""What a user's table is taken to mean: its rows, label, groups and inputs. It is said aloud."""

import hashlib
import multiprocessing
import sys
from dataclasses import dataclass
from difflib import SequenceMatcher
from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from saddlebench.benchmark.errors import UserError, unknown
from saddlebench.datasets.fairness.grouping import Attribute, cross
from saddlebench.datasets.table import readers
from saddlebench.datasets.table.columns import as_numbers, categories, is_identifier, listing
from saddlebench.datasets.table.readers import Dialect, brief

if TYPE_CHECKING:
    import pandas as pd

#: Rows × inputs after one-hot encoding, at four bytes each.
MAX_ENCODED = 400_000_000
MIN_GROUP = 5


class Roles(NamedTuple):
    target: str
    group: tuple[str, ...]
    positive: str | None
    inputs: tuple[str, ...]
    drop: tuple[str, ...]
    categorical: tuple[str, ...]
    numbers: tuple[str, ...]
    group_as_input: bool
    min_group: int


@dataclass(frozen=True, eq=False)
class ParsedTable:
    #: Numbers, and the codes of the `categorical` columns.
    inputs: "pd.DataFrame"
    #: The categories that the codes stand for, in lower case.
    categorical: dict[str, list[str]]
    labels: np.ndarray
    groups: np.ndarray
    names: tuple[str, ...]
    digest: str
    dialect: Dialect


def _some(names: list[str], limit: int = 30) -> str:
    return ", ".join(names[:limit]) + (f" and {len(names) - limit:,} more" if names[limit:] else "")


def _label(target: "pd.Series", positive: str | None) -> str:
    """The positive label: the one that was asked for, or else the later of the two."""
    counts = target.value_counts(sort=False)
    if len(counts) != 2:
        seen = [f"{brief(value)} ({n:,})" for value, n in counts.nlargest(5).items()]
        raise UserError(
            f"The target {target.name!r} needs two classes, and has {len(counts):,}: "
            f"{', '.join(seen)}{', ...' * (len(counts) > 5)}.\nSet task.target to a column of two "
            "values, or list the values that mark a blank in task.blanks."
        )
    labels = list(counts.index)
    if positive is None:
        return labels[1]
    for label in labels:
        if label.casefold() in (positive.casefold(), positive.removesuffix(".0")):
            return label
    near = max(labels, key=lambda label: SequenceMatcher(None, label, positive).ratio())
    raise UserError(
        f"The target {target.name!r} has no label {positive!r}, only {brief(labels[0])} and "
        f"{brief(labels[1])}.\nName one, in quotes: \"task.positive='{near}'\"."
    )


def _inputs(
    frame: "pd.DataFrame", dialect: Dialect, roles: Roles, notes: dict[str, list[str]]
) -> tuple["pd.DataFrame", dict[str, list[str]]]:
    from pandas.api.types import is_bool_dtype, is_numeric_dtype

    columns, categorical, identifiers = {}, {}, []
    # In the order of their names, so that the file's order of columns does not change the model.
    for name in sorted(frame):
        column = frame.pop(name)
        declared = name in roles.categorical + roles.group or column.dtype == "category"
        declared &= name not in roles.numbers
        if declared or is_bool_dtype(column) or not is_numeric_dtype(column):
            column, merged = categories(column, dialect)
            notes["spellings merged in"] += [name] * merged
            if column.count() and not declared:
                numbers = as_numbers(column, dialect, name in roles.numbers)
                column = column if numbers is None else numbers
        else:
            column = column.astype(float)
        if not column.count() or (column == column.iloc[0]).all():
            notes["left out as empty or constant"].append(name)
            continue
        if blanks := len(column) - column.count():
            notes["blanks"].append(f"{name} ({blanks:,})")
        if name not in roles.numbers and is_identifier(column):
            identifiers.append(name)
        if column.dtype == "category":
            categorical[name] = [text.casefold() for text in column.cat.categories]
            notes["categories"].append(f"{name} ({len(column.cat.categories):,})")
            column = column.cat.codes
        elif (column.abs() > 1e100).any():
            value = column[column.abs() > 1e100].iloc[0]
            raise UserError(f"Column {name!r} holds {value:g}. Blank it, or use task.drop.")
        else:
            notes["numbers"].append(name)
        columns[name] = column
    if identifiers:
        drop = listing("task.drop", [*roles.drop, *identifiers])
        raise UserError(
            f"{_some([repr(n) for n in identifiers])}: too many distinct values to be anything but "
            f"an identifier, a date or free text.\nSet {drop}, "
            "or list real quantities in task.numbers."
        )
    if not columns:
        raise UserError("No column is left as an input. Add some, or drop fewer.")
    return type(frame)(columns, copy=False), categorical


@lru_cache(maxsize=2)
def parse_table(path: Path, stamp: tuple[int, int], dialect: Dialect, roles: Roles) -> ParsedTable:
    """`stamp` is the file's size and time, so that an edited file is read again."""
    frame = readers.read(path, dialect, (roles.target, *roles.group))
    for name in {*roles.inputs, *roles.drop, *roles.categorical, *roles.numbers} - set(frame):
        raise unknown("column", name, frame)
    kinds = (
        "numbers",
        "categories",
        "blanks",
        "left out as empty or constant",
        "spellings merged in",
    )
    notes: dict[str, list[str]] = {kind: [] for kind in kinds}

    keys, reasons = frame[[]], {"empty": frame.isna().all(axis=1)}
    for name in (roles.target, *roles.group):
        keys[name], merged = categories(frame[name], dialect)
        notes["spellings merged in"] += [name] * merged
        if not keys[name].count():
            raise UserError(f"Column {name!r} of {path} has no values. Choose another.")
        reasons[f"with no {name}"] = keys[name].isna()
    sizes = keys.groupby(list(roles.group), observed=True)[roles.target].transform("count")
    reasons[f"in groups under {roles.min_group} rows"] = sizes < roles.min_group
    kept, dropped = np.ones(len(frame), bool), []
    for reason, mask in reasons.items():
        if count := (kept & mask.to_numpy()).sum():
            dropped.append(f"{count:,} {reason}")
        kept &= ~mask.to_numpy()
    if not kept.any():
        raise UserError(f"No row of {path} is left: {', '.join(dropped)}.")

    keys = keys[kept]
    target = keys[roles.target].cat.remove_unused_categories()
    positive = _label(target, roles.positive)
    labels = (target == positive).to_numpy()
    groups, names = cross(
        {
            n: Attribute(keys[n].cat.codes.to_numpy(), list(keys[n].cat.categories))
            for n in roles.group
        }
    )
    counts = np.bincount(groups)
    if small := [f"{brief(g)} ({n})" for g, n in zip(names, counts, strict=True) if n < MIN_GROUP]:
        raise UserError(
            f"A group needs at least {MIN_GROUP} rows, and these have fewer: {_some(small, 10)}.\n"
            f"Merge them in the file, or drop their rows with task.min_group={MIN_GROUP}."
        )
    unused = {roles.target, *roles.drop, *(() if roles.group_as_input else roles.group)}
    if roles.inputs:
        unused |= set(frame) - {*roles.inputs, *roles.group}
    frame = frame.drop(columns=list(unused))
    frame = frame if kept.all() else frame[kept]
    inputs, categorical = _inputs(frame, dialect, roles, notes)
    width = inputs.shape[1] + sum(len(values) - 1 for values in categorical.values())
    if width * len(inputs) > MAX_ENCODED:
        raise UserError(
            f"{len(inputs):,} rows of {width:,} inputs after one-hot encoding exceed the limit of "
            f"{MAX_ENCODED:,} values. Use task.drop on columns of many categories, or fewer rows."
        )

    lines = {
        "rows": f"{len(kept):,} read, {len(kept) - kept.sum():,} dropped"
        + (f" ({', '.join(dropped)})" if dropped else ""),
        "positive label": f"{roles.target} = {positive} ({labels.sum():,} rows)",
        f"groups by {' and '.join(roles.group)}": ", ".join(
            f"{name} ({n:,})" for name, n in zip(names, counts, strict=True)
        ),
    } | {kind: _some(list(dict.fromkeys(found))) for kind, found in notes.items() if found}
    # A worker reads the file again, and has nothing new to say.
    if multiprocessing.current_process().name == "MainProcess":
        report = "".join(f"\n  {kind}: {text}" for kind, text in lines.items())
        print(f"Read {path.name}{report}", file=sys.stderr)
    with path.open("rb") as stream:
        digest = hashlib.file_digest(stream, "sha256").hexdigest()[:16]
    return ParsedTable(inputs, categorical, labels, groups, names, digest, dialect)
