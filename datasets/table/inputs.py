"""The columns of a user's table that the model predicts from."""

from typing import TYPE_CHECKING

import numpy as np

from saddlebench.benchmark.errors import UserError
from saddlebench.datasets.table.columns import (
    as_numbers,
    holds_dates,
    holds_numbers,
    is_identifier,
)
from saddlebench.datasets.table.notes import Notes
from saddlebench.datasets.table.options import Dialect, Roles, brief, listing, some

if TYPE_CHECKING:
    import pandas as pd

#: Rows × inputs after one-hot encoding, at four bytes each.
MAX_ENCODED = 400_000_000


def parse_inputs(
    frame: "pd.DataFrame", dialect: Dialect, roles: Roles, notes: Notes
) -> tuple[dict[str, np.ndarray], dict[str, list[str]]]:
    """Each column as numbers or as codes, and the categories that the codes stand for.

    A blank category has the code -1. The frame is emptied on the way, to save memory.
    """
    columns, categorical, identifiers, rows = {}, {}, [], len(frame)
    # In the order of their names, so that the file's order of columns does not change the model.
    for name in sorted(frame):
        column = _typed(frame.pop(name), dialect, roles, notes)
        if not column.count() or (column == column.iloc[0]).all():
            notes.constant.append(name)
            continue
        if blanks := rows - column.count():
            notes.blanks.append(f"{name} ({blanks:,})")
        if name not in roles.numbers and is_identifier(column):
            identifiers.append(name)
        if column.dtype == "category":
            categorical[name] = [text.casefold() for text in column.cat.categories]
            notes.categories.append(f"{name} ({len(column.cat.categories):,})")
            notes.compare_spellings(column)
            column = column.cat.codes
        elif (column.abs() > 1e100).any():
            value = column[column.abs() > 1e100].iloc[0]
            raise UserError(f"Column {name!r} holds {value:g}. Blank it, or use task.drop.")
        else:
            notes.numbers.append(name)
        columns[name] = column.to_numpy()
    if identifiers:
        drop = listing("task.drop", [*roles.drop, *identifiers])
        raise UserError(
            f"{some([repr(n) for n in identifiers])}: too many distinct values to be anything but "
            f"an identifier or free text.\nSet {drop}, or list real quantities in task.numbers."
        )
    if not columns:
        raise UserError("No column is left as an input. Add some, or drop fewer.")
    width = len(columns) + sum(len(values) - 1 for values in categorical.values())
    if width * rows > MAX_ENCODED:
        raise UserError(
            f"{rows:,} rows of {width:,} inputs after one-hot encoding exceed the limit of "
            f"{MAX_ENCODED:,} values. Use task.drop on columns of many categories, or fewer rows."
        )
    return columns, categorical


def _typed(column: "pd.Series", dialect: Dialect, roles: Roles, notes: Notes) -> "pd.Series":
    """The column as floats or as categories. The user's word comes first, then the file's type."""
    name, saved_as_categories = column.name, column.dtype == "category"
    quantity = name in roles.numbers or name in dict(roles.bins)
    codes = name in roles.categorical + roles.group and not quantity
    if column.dtype.kind in "iuf" and not codes:
        return column.astype(float)
    column = notes.categorise(column, dialect)
    if codes or not column.count():
        return column
    if len(column.cat.categories) > 1 and not dialect.first_release and holds_dates(column):
        raise UserError(
            f"Column {name!r} holds dates, such as {brief(column.dropna().iloc[0])}.\n"
            f"Set {listing('task.drop', [*roles.drop, name])}, or turn them into numbers in the "
            "file, such as an age in days. To make each date a category, use task.categorical."
        )
    if quantity or (not saved_as_categories and holds_numbers(column, dialect)):
        cure = f"If these are codes, set {listing('task.categorical', [*roles.categorical, name])}."
        return as_numbers(column, dialect, cure)
    return column
