"""A table's fitted encoding as plain data, which is stored with a run and encodes new rows.

Format 1 has these keys:

- `numbers`: the mean and the standard deviation of each column of numbers.
- `categories`: the categories of each other column, in lower case. None stands for a blank.
- `decimal`, `thousands` and `blanks`: how the file spelled numbers and blanks.
- `first_release`: whether text was compared as release 0.1.0 compared it.
- `groups`: the names of the groups.
- `hidden`: the widths of the model's layers.

The model's inputs are the numbers and then the categories, each in the order given here.
"""

import warnings
from typing import TYPE_CHECKING, Any

import numpy as np
from torch import Tensor

from saddlebench.benchmark.errors import UserError
from saddlebench.datasets.fairness.encoding import Encoder
from saddlebench.datasets.table.columns import as_numbers, categories
from saddlebench.datasets.table.contents import ParsedTable
from saddlebench.datasets.table.options import Dialect, brief, some

if TYPE_CHECKING:
    import pandas as pd

FORMAT = 1
_SPELLING = ("decimal", "thousands", "blanks", "first_release")


def describe(table: ParsedTable, encoder: Encoder, hidden: tuple[int, ...]) -> dict[str, Any]:
    return {
        "format": FORMAT,
        "numbers": {name: list(moments) for name, moments in encoder.numbers.items()},
        "categories": {
            name: [table.categorical[name][code] if code >= 0 else None for code in codes.tolist()]
            for name, codes in encoder.categories.items()
        },
        **{name: getattr(table.dialect, name) for name in _SPELLING},
        "groups": list(table.names),
        "hidden": list(hidden),
    }


def encoder_of(stored: dict[str, Any]) -> Encoder:
    """An encoder whose codes are positions in the stored lists of categories."""
    if stored["format"] != FORMAT:
        raise UserError("This run's encoding has a newer format. Upgrade saddlebench.")
    return Encoder(
        {name: (mean, deviation) for name, (mean, deviation) in stored["numbers"].items()},
        {name: np.arange(len(known)) for name, known in stored["categories"].items()},
    )


def encode(stored: dict[str, Any], frame: "pd.DataFrame") -> Tensor:
    """New rows, with the columns of the training file, as inputs of the trained model."""
    dialect = Dialect(**{name: stored[name] for name in _SPELLING})
    frame = frame.rename(columns=lambda name: str(name).strip()).reset_index(drop=True)
    columns = {}
    for name in (*stored["numbers"], *stored["categories"]):
        if name not in frame:
            raise UserError(f"The new rows lack the column {name!r}.")
        if frame[name].ndim > 1:
            raise UserError(f"The new rows have two columns named {name!r}. Rename one.")
        if name in stored["numbers"]:
            columns[name] = as_numbers(frame[name], dialect).to_numpy()
            if np.isinf(columns[name]).any():
                raise UserError(f"Column {name!r} of the new rows holds inf. Make it a blank.")
        else:
            columns[name] = _codes(frame[name], stored["categories"][name], dialect)
    return encoder_of(stored)(columns, np.arange(len(frame)))


def _codes(column: "pd.Series", known: list[str | None], dialect: Dialect) -> np.ndarray:
    """Each row's position among the `known` categories, or -1."""
    column = categories(column, dialect)[0]
    texts, position = list(column.cat.categories), {text: i for i, text in enumerate(known)}
    if unseen := [brief(text) for text in texts if text.casefold() not in position]:
        warnings.warn(
            f"Column {column.name!r} has categories that the model was not trained on, and that "
            f"set none of its inputs: {some(unseen, 5)}.",
            stacklevel=3,
        )
    codes = [position.get(text.casefold(), -1) for text in texts]
    # pandas gives a blank the code -1, which picks the last entry.
    return np.array([*codes, position.get(None, -1)])[column.cat.codes.to_numpy()]
