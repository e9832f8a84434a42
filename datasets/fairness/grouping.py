"""The groups that one or several protected columns form."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

import numpy as np

from saddlebench.benchmark.errors import UserError

#: Group means take memory in proportion to groups × rows, and pairs to the cube of the groups.
MAX_GROUPS = 50


class Attribute(NamedTuple):
    """A protected column, as each row's index into the names of its values."""

    codes: np.ndarray
    names: Sequence[str]


def named(column: np.ndarray, name_of: Callable[[int], str]) -> Attribute:
    """A column of numeric codes, under names in alphabetical order. Codes may share a name."""
    values, rows = np.unique(column, return_inverse=True)
    names, codes = np.unique([name_of(value) for value in values.tolist()], return_inverse=True)
    return Attribute(codes[rows], names.tolist())


def cross(attributes: Mapping[str, Attribute]) -> tuple[np.ndarray, tuple[str, ...]]:
    """Each row's group, and the groups' names. Each combination of values that occurs is one."""
    groups = first = np.zeros(1, int)
    for codes, values in attributes.values():
        combined = groups * len(values) + codes
        _, first, groups = np.unique(combined, return_index=True, return_inverse=True)
    if not 2 <= len(first) <= MAX_GROUPS:
        raise UserError(
            f"The values of {' and '.join(map(repr, attributes))} form {len(first):,} "
            f"group{'s' * (len(first) != 1)}, and there must be 2 to {MAX_GROUPS}.\nSet task.group "
            "to columns of a few categories. In your own table, task.bins makes groups of a number."
        )
    names = tuple(
        "_".join(values[codes[row]] for codes, values in attributes.values()) for row in first
    )
    if len(set(names)) < len(names):
        names = tuple(f"{name}_{index}" for index, name in enumerate(names))
    return groups, names
