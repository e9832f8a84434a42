"""What one of a user's columns holds: numbers, categories, dates or identifiers."""

import re
import unicodedata
from typing import TYPE_CHECKING

import numpy as np

from saddlebench.benchmark.errors import UserError
from saddlebench.datasets.table.options import Dialect, brief, listing
from saddlebench.datasets.table.spellings import spelling

if TYPE_CHECKING:
    import pandas as pd

MAX_CATEGORIES = 1_000
#: With fewer rows, a column of distinct values is no sign of an identifier.
_FEW_ROWS = 50
#: A number in any spelling: `1,5`, `1 200`, `$3`, `(4)`, `12%`.
_NUMBER_LIKE = re.compile(r"\W*\d[\d.,'’\s]*(e[-+]?\d+)?\W*", re.IGNORECASE)
_MONTH = r"(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\.?"
#: `2031-04-14`, `14.4.2031`, `14-Apr-31` or `April 14, 2031`, perhaps with a time after it.
_DATE_LIKE = re.compile(
    r"(\d{4}([-/.])\d\d?\2\d\d?|\d\d?([-/.])\d\d?\3(\d\d){1,2}"
    rf"|\d\d?\.?[- ]{_MONTH}[- ](\d\d){{1,2}}|{_MONTH} \d\d?,? \d{{4}})([T ]\d.*)?",
    re.IGNORECASE,
)


def categories(column: "pd.Series", dialect: Dialect) -> tuple["pd.Series", bool]:
    """The column as ordered categories, and whether any spellings were merged.

    Values that differ only in letter case, spacing or typography are one category, which takes
    the most frequent spelling.
    """
    import pandas as pd

    try:
        codes, values = pd.factorize(column)
    except (TypeError, NotImplementedError):
        raise UserError(
            f"Column {column.name!r} holds lists or records. Leave it out with task.drop."
        ) from None
    texts = [spelling(value, dialect.first_release) for value in values]
    marks = dialect.blanks if dialect.first_release else map(spelling, dialect.blanks)
    blanks = {"", *(mark.casefold() for mark in marks)}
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


def _share(column: "pd.Series", pattern: re.Pattern[str]) -> float:
    """The share of the categories or of the rows that match, whichever is larger."""
    codes = column.cat.codes.to_numpy()
    matches = np.array([bool(pattern.fullmatch(text)) for text in column.cat.categories])
    return max(matches.mean(), matches[codes[codes >= 0]].mean())


def holds_numbers(column: "pd.Series", dialect: Dialect) -> bool:
    """Whether a column of categories mostly spells numbers. Codes such as 007 are not numbers."""
    texts = column.cat.categories
    codes = texts.str.fullmatch(r"\d+").all() and texts.str.match(r"0\d").any()
    return _share(column, _NUMBER_LIKE) >= 0.5 and (dialect.first_release or not codes)


def holds_dates(column: "pd.Series") -> bool:
    return _share(column, _DATE_LIKE) >= 0.5


def as_numbers(column: "pd.Series", dialect: Dialect, otherwise: str = "") -> "pd.Series":
    """The column as floats. A value that is no number is refused, with `otherwise` as a cure."""
    import pandas as pd

    if column.dtype.kind in "iuf":
        return column.astype(float)
    column = categories(column, dialect)[0]
    texts, codes = column.cat.categories.astype(str), column.cat.codes.to_numpy()
    plain = texts.str.replace(dialect.thousands, "") if dialect.thousands else texts
    # Under a decimal comma, a point is not a decimal sign.
    plain = plain.str.translate(str.maketrans(dialect.decimal + ".", "." + dialect.decimal))
    numbers = np.asarray(pd.to_numeric(plain, errors="coerce"), float)
    values = pd.Series(np.append(numbers, np.nan)[codes], column.index, name=column.name)
    wrong = column[values.isna() & column.notna()]
    if wrong.empty:
        return values
    value, row = wrong.iloc[0], wrong.index[0] + 1
    cure = _cure(value, dialect)
    if row == 1 and len(wrong) == 1:
        cure += ". If that row is a second header, delete it"
    raise UserError(
        f"Column {column.name!r} holds numbers, but data row {row:,} has {brief(value)}.\n"
        f"{cure}. {otherwise}".rstrip()
    )


def _cure(value: str, dialect: Dialect) -> str:
    """What to do about a value that should be a number."""
    if not _NUMBER_LIKE.fullmatch(value):
        blanks = [mark for mark in dialect.blanks if mark != "?"]
        return f"If it marks a blank, set {listing('task.blanks', [*blanks, value])}"
    if value.endswith((")", "-")):
        return "Write negative numbers with a minus sign in front"
    # What remains after the number's own sign, digits, separators and exponent.
    foreign = re.sub(r"^[-+]|[eE][-+]?(?=\d)|[\d.,]|(?<=\d)[' ](?=\d)", "", value).strip()
    if foreign:
        name = unicodedata.name(foreign[0], "a control character").lower()
        return f"Remove the {foreign[0]!r} ({name}) in the file, and write plain numbers"
    if " " in value:
        return "If the space separates thousands, set \"task.thousands=' '\""
    if "'" in value:
        return 'If the apostrophe separates thousands, set task.thousands=\\"\\\'\\"'
    return (
        "Name the decimal sign and the thousands separator, as in \"task.decimal=','\" "
        "or \"task.thousands=','\""
    )


def is_identifier(column: "pd.Series") -> bool:
    """Whether the values are whole numbers that all differ, or too many categories to learn."""
    count = column.count()
    if column.dtype == "category":
        levels = len(column.cat.categories)
        return levels > MAX_CATEGORIES or (count >= _FEW_ROWS and levels > count / 2)
    return count >= _FEW_ROWS and not (column % 1).any() and column.dropna().is_unique
