"""What a user's columns hold: numbers, categories, or something that must not be trained on."""

import re
import unicodedata
from typing import TYPE_CHECKING

import numpy as np

from saddlebench.benchmark.errors import UserError
from saddlebench.datasets.table.readers import Dialect, brief

if TYPE_CHECKING:
    import pandas as pd

MAX_CATEGORIES = 1_000
#: With fewer rows, a column of distinct values is no sign of an identifier.
_FEW_ROWS = 50
#: What an editor's autocorrection makes of dashes and quotes.
_PUNCTUATION = str.maketrans("‐–—‘’“”", "---''\"\"")
#: A number in any spelling: `1,5`, `1 200`, `$3`, `(4)`, `12%`, `−2`.
_NUMBER_LIKE = re.compile(r"\W*\d[\d.,'’\s]*(e[-+]?\d+)?\W*", re.IGNORECASE)


def spelling(value: object) -> str:
    """A value as text, where 1.0 is 1."""
    if isinstance(value, float | np.floating) and float(value).is_integer():
        return str(int(value))
    return " ".join(unicodedata.normalize("NFKC", str(value)).translate(_PUNCTUATION).split())


def listing(key: str, names: list[str]) -> str:
    """An override that a shell passes on as it stands."""
    if all(re.fullmatch(r"[A-Za-z_][\w.-]*", name, re.ASCII) for name in names):
        return f"{key}=[{','.join(names)}]"
    return f'"{key}=[{",".join(map(repr, names))}]"'


def categories(column: "pd.Series", dialect: Dialect) -> tuple["pd.Series", bool]:
    """The column as categories in order, and whether any spellings were merged.

    Values that differ only in letter case, spacing or typography are one category.
    """
    import pandas as pd

    try:
        codes, values = pd.factorize(column)
    except (TypeError, NotImplementedError):
        raise UserError(
            f"Column {column.name!r} holds lists or records. Leave it out with task.drop."
        ) from None
    texts = [spelling(value) for value in values]
    blanks = {"", *(blank.casefold() for blank in dialect.blanks)}
    names: dict[str, str] = {}
    for index in np.argsort(-np.bincount(codes[codes >= 0], minlength=len(texts)), kind="stable"):
        names.setdefault(texts[index].casefold(), texts[index])
    keys = sorted(names.keys() - blanks, key=_order)
    position = {key: index for index, key in enumerate(keys)}
    recoded = np.array([position.get(text.casefold(), -1) for text in texts] + [-1])[codes]
    result = pd.Categorical.from_codes(recoded, [names[key] for key in keys])
    return pd.Series(result, column.index, name=column.name), len(names) < len(set(texts))


def _order(text: str) -> tuple[int, float, str]:
    return (0, float(text), text) if re.fullmatch(r"-?\d+(\.\d+)?", text) else (1, 0, text)


def as_numbers(column: "pd.Series", dialect: Dialect, forced: bool) -> "pd.Series | None":
    """Categories that all spell numbers, as numbers; None for text. A mixture is refused."""
    import pandas as pd

    texts, codes = column.cat.categories, column.cat.codes.to_numpy()
    alike = np.array([bool(_NUMBER_LIKE.fullmatch(text)) for text in texts])
    if not forced and max(alike.mean(), alike[codes[codes >= 0]].mean()) < 0.5:
        return None
    plain = texts.str.replace(dialect.thousands, "") if dialect.thousands else texts
    # Under a decimal comma, a point is not a decimal sign.
    plain = plain.str.translate(str.maketrans(dialect.decimal + ".", "." + dialect.decimal))
    numbers = np.asarray(pd.to_numeric(plain, errors="coerce"), float)
    values = pd.Series(np.append(numbers, np.nan)[codes], column.index, name=column.name)
    wrong = column[values.isna() & column.notna()]
    if wrong.empty:
        return values
    value = wrong.iloc[0]
    cure = f"If it marks a blank, set {listing('task.blanks', [value])}"
    if _NUMBER_LIKE.fullmatch(value):
        cure = "Set task.decimal and task.thousands, as in \"task.decimal=','\", or remove units"
    raise UserError(
        f"Column {column.name!r} holds numbers, but data row {wrong.index[0] + 1:,} has "
        f"{brief(value)}.\n{cure}. If these are codes, set "
        f"{listing('task.categorical', [column.name])}."
    )


def is_identifier(column: "pd.Series") -> bool:
    """Distinct whole numbers throughout, or categories too many to learn from."""
    count = column.count()
    if column.dtype == "category":
        levels = len(column.cat.categories)
        return levels > MAX_CATEGORIES or (count >= _FEW_ROWS and levels > count / 2)
    return count >= _FEW_ROWS and not (column % 1).any() and column.dropna().is_unique
