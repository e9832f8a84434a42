"""The rows of a user's table that are kept, with their labels, groups and weights."""

from difflib import SequenceMatcher
from itertools import pairwise
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from saddlebench.benchmark.errors import UserError
from saddlebench.datasets.fairness.grouping import Attribute, cross
from saddlebench.datasets.table.columns import as_numbers, holds_numbers
from saddlebench.datasets.table.notes import Notes
from saddlebench.datasets.table.options import Dialect, Roles, brief, some
from saddlebench.datasets.table.spellings import near_duplicates

if TYPE_CHECKING:
    import pandas as pd

MIN_GROUP = 5


class Labelled(NamedTuple):
    #: Which of the file's rows are kept. The other arrays cover only those.
    kept: np.ndarray
    labels: np.ndarray
    groups: np.ndarray
    names: tuple[str, ...]
    weights: np.ndarray | None
    #: The first lines of the report.
    lines: dict[str, str]


def label_rows(
    path: Path, frame: "pd.DataFrame", dialect: Dialect, roles: Roles, notes: Notes
) -> Labelled:
    import pandas as pd

    keys = pd.DataFrame({n: _parse(frame[n], dialect, roles, notes) for n in roles.required})
    kept, dropped = _kept(path, frame, keys, roles)
    keys = keys[kept]
    target = keys[roles.target].cat.remove_unused_categories()
    positive = _positive_label(target, dialect, roles)
    labels = (target == positive).to_numpy()
    if dialect.header is None and not dialect.first_release:
        _check_that_the_header_is_one(path, list(frame), keys, roles)
    groups, names = _groups(keys, roles, notes)
    counts = zip(names, np.bincount(groups), strict=True)
    relation = "=" if roles.threshold is None else "is"
    lines = {
        "rows": f"{len(kept):,} read, {len(kept) - kept.sum():,} dropped"
        + (f" ({', '.join(dropped)})" if dropped else ""),
        "positive label": f"{roles.target} {relation} {positive} ({labels.sum():,} rows)",
        f"groups by {' and '.join(roles.group)}": ", ".join(f"{g} ({n:,})" for g, n in counts),
    }
    weights = None
    if roles.weight:
        weights = keys[roles.weight].to_numpy()
        lines["row weights"] = f"{roles.weight}, from {weights.min():g} to {weights.max():g}"
    return Labelled(kept, labels, groups, names, weights, lines)


def _parse(column: "pd.Series", dialect: Dialect, roles: Roles, notes: Notes) -> "pd.Series":
    """The weights as numbers, and the target or a group's column as categories."""
    if column.name == roles.weight:
        weights = as_numbers(column, dialect)
        wrong = weights[(weights < 0) | (weights > 1e100)]
        if len(wrong):
            raise UserError(
                f"The weight {column.name!r} is {wrong.iloc[0]:g} in data row "
                f"{wrong.index[0] + 1:,}. Weights must be finite, and 0 or more."
            )
        return weights
    if column.name == roles.target and roles.threshold is not None:
        return _binned(as_numbers(column, dialect), (roles.threshold,))
    if edges := dict(roles.bins).get(column.name):
        return _binned(as_numbers(column, dialect), edges)
    return notes.categorise(column, dialect)


def _binned(numbers: "pd.Series", edges: tuple[float, ...]) -> "pd.Series":
    """Each bin includes its lower edge."""
    import pandas as pd

    texts = [np.format_float_positional(edge, trim="-") for edge in edges]
    between = [f"{low} to under {high}" for low, high in pairwise(texts)]
    names = [f"under {texts[0]}", *between, f"{texts[-1]} or more"]
    codes = np.where(numbers.isna(), -1, np.searchsorted(edges, numbers, side="right"))
    return pd.Series(pd.Categorical.from_codes(codes, names), numbers.index, name=numbers.name)


def _kept(
    path: Path, frame: "pd.DataFrame", keys: "pd.DataFrame", roles: Roles
) -> tuple[np.ndarray, list[str]]:
    """Which rows are kept, and how many are dropped for each reason."""
    reasons = {"empty": frame.isna().all(axis=1)}
    for name in keys:
        if not keys[name].count():
            raise UserError(f"Column {name!r} of {path} has no values. Choose another.")
        reasons[f"with no {name}"] = keys[name].isna()
    usable = keys[roles.target].notna()
    if roles.weight:
        reasons["of weight 0"] = keys[roles.weight] == 0
        usable &= keys[roles.weight] > 0
    sizes = usable.groupby([keys[name] for name in roles.group], observed=True).transform("sum")
    reasons[f"in groups under {roles.min_group} rows"] = sizes < roles.min_group
    kept, dropped = np.ones(len(frame), bool), []
    for reason, mask in reasons.items():
        if count := (kept & mask.to_numpy()).sum():
            dropped.append(f"{count:,} {reason}")
        kept &= ~mask.to_numpy()
    if not kept.any():
        raise UserError(f"No row of {path} is left: {', '.join(dropped)}.")
    return kept, dropped


def _positive_label(target: "pd.Series", dialect: Dialect, roles: Roles) -> str:
    """The label that was asked for, or else the later of the two."""
    counts = target.value_counts(sort=False)
    if len(counts) != 2:
        seen = [f"{brief(value)} ({n:,})" for value, n in counts.nlargest(5).items()]
        raise UserError(
            f"The target {target.name!r} needs two classes, and has {len(counts):,}: "
            f"{', '.join(seen)}{', ...' * (len(counts) > 5)}.\n"
            + _target_cure(target, dialect, roles)
        )
    labels, positive = list(counts.index), roles.positive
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


def _target_cure(target: "pd.Series", dialect: Dialect, roles: Roles) -> str:
    counts = target.value_counts()
    if roles.threshold is not None:
        return "Choose a task.threshold that has rows on both sides."
    blanks = "or list the values that mark a blank in task.blanks."
    if len(counts) > 2 and holds_numbers(target, dialect):
        return f"Set task.threshold=N to count N or more as positive, {blanks}"
    for rare, common in near_duplicates(counts.head(10).to_dict()):
        return f"If {brief(rare)} means {brief(common)}, spell them alike in the file."
    return f"Set task.target to a column of two values, {blanks}"


def _check_that_the_header_is_one(
    path: Path, header: list[str], keys: "pd.DataFrame", roles: Roles
) -> None:
    """If the target and the groups are named by their own values, the header is a row of data."""
    numbered = header == [str(index) for index in range(len(header))]
    names = (roles.target, *roles.group)
    if not numbered and all(name in keys[name].cat.categories for name in names):
        raise UserError(
            f"The header of {path} looks like a row of data: column {roles.target!r} also holds "
            f"the value {roles.target!r}.\nIf the file has no header, set task.header=false and "
            "number the columns from 0. Otherwise set task.header=true."
        )


def _groups(keys: "pd.DataFrame", roles: Roles, notes: Notes) -> tuple[np.ndarray, tuple[str, ...]]:
    columns = {name: keys[name].cat.remove_unused_categories() for name in roles.group}
    groups, names = cross(
        {n: Attribute(c.cat.codes.to_numpy(), list(c.cat.categories)) for n, c in columns.items()}
    )
    for column in columns.values():
        notes.compare_spellings(column)
    counts = np.bincount(groups)
    if small := [f"{brief(g)} ({n})" for g, n in zip(names, counts, strict=True) if n < MIN_GROUP]:
        raise UserError(
            f"A group needs at least {MIN_GROUP} rows, and these have fewer: {some(small, 10)}.\n"
            f"Merge them in the file, drop their rows with task.min_group={MIN_GROUP}, or cut a "
            "number into ranges with task.bins."
        )
    return groups, names
