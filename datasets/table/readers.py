"""A user's file as a data frame. Nothing is guessed: the suffix and the options say how to read."""

import warnings
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from saddlebench.benchmark.errors import UserError, unknown

if TYPE_CHECKING:
    import pandas as pd

MAX_ROWS = 5_000_000
MAX_COLUMNS = 2_000
MAX_CELLS = 100_000_000
#: By suffix. The readers of Excel and ARFF are pure Python, and far slower than the others.
MAX_MEGABYTES = dict.fromkeys((".csv", ".tsv", ".txt", ".parquet"), 2_000) | {
    ".xlsx": 50,
    ".arff": 100,
}
_LAYOUT = (
    "Name the separator with \"task.sep=';'\" (or task.sep=tab), "
    "or skip lines above the header with task.skip_rows=N."
)


class Dialect(NamedTuple):
    sep: str | None
    decimal: str
    thousands: str | None
    encoding: str
    skip_rows: int
    blanks: tuple[str, ...]
    sheet: str | None


def brief(value: object, width: int = 40) -> str:
    text = str(value)
    return repr(text if len(text) <= width else text[:width] + "...")


def read(path: Path, dialect: Dialect, needed: tuple[str, ...]) -> "pd.DataFrame":
    """The table, which has the `needed` columns. Its header is checked before its rows are read."""
    suffix = path.suffix.lower()
    if suffix not in MAX_MEGABYTES:
        raise UserError(f"Cannot read {path.name}. Save it as one of {', '.join(MAX_MEGABYTES)}.")
    if path.stat().st_size > MAX_MEGABYTES[suffix] * 1e6:
        raise UserError(
            f"{path} is over the limit of {MAX_MEGABYTES[suffix]:,} MB for {suffix} files. "
            "Save fewer rows or columns, as Parquet."
        )

    def check(columns: list, rows: int) -> None:
        _check_header(path, [str(name).strip() for name in columns], needed)
        if rows > MAX_ROWS or len(columns) > MAX_COLUMNS or rows * len(columns) > MAX_CELLS:
            raise UserError(
                f"{path} has {rows:,} rows of {len(columns):,} columns. The limits are "
                f"{MAX_ROWS:,} rows, {MAX_COLUMNS:,} columns and {MAX_CELLS:,} cells. Save a part."
            )

    reader = {".parquet": _parquet, ".xlsx": _excel, ".arff": _arff}.get(suffix, _text)
    try:
        frame = reader(path, dialect, check)
    except UserError:
        raise
    except UnicodeError:
        raise UserError(
            f"{path} is not {dialect.encoding} text, or is an ARFF file with values beyond ASCII.\n"
            "Name its encoding, such as task.encoding=cp1252 or task.encoding=utf-16."
        ) from None
    except Exception as error:  # each reader has errors of its own for a damaged file
        cause = (str(error).strip() or type(error).__name__).splitlines()[0][:200]
        cure = _LAYOUT if reader is _text else "Check that it is whole, or save it as CSV."
        raise UserError(f"Cannot read {path}: {cause}\n{cure}") from None
    frame.columns = [str(name).strip() for name in frame.columns]
    for name in frame.columns[frame.columns.duplicated()]:
        raise UserError(f"{path} has two columns named {brief(name)}. Rename one.")
    return frame


def _check_header(path: Path, columns: list[str], needed: tuple[str, ...]) -> None:
    named = [name for name in columns if not name.startswith("Unnamed: ")]
    for name in needed:
        if name in columns:
            continue
        error = unknown("column", name, columns)
        if len(named) > 2 and "Did you mean" in str(error):
            raise error
        header = ", ".join(map(brief, columns[:12])) + ", ..." * (len(columns) > 12)
        count = f"{len(columns)} column{'s' * (len(columns) != 1)}"
        raise UserError(
            f"{path} has no column {name!r}. Its header was read as {count}: {header}.\n"
            f"If that is not its header: {_LAYOUT[0].lower()}{_LAYOUT[1:]}"
        )


Check = Callable[[list, int], None]


def _text(path: Path, dialect: Dialect, check: Check) -> "pd.DataFrame":
    import pandas as pd

    default = "\t" if path.suffix.lower() == ".tsv" else ","
    options = {
        "sep": "\t" if dialect.sep == "tab" else dialect.sep or default,
        "decimal": dialect.decimal,
        "thousands": dialect.thousands,
        "encoding": dialect.encoding,
        "skiprows": dialect.skip_rows,
        "na_values": dialect.blanks,
        "skipinitialspace": True,
        # Otherwise rows longer than the header shift every column, with no warning.
        "index_col": False,
    }
    with path.open("rb") as stream:
        lines = sum(block.count(b"\n") for block in iter(lambda: stream.read(2**24), b""))
    with warnings.catch_warnings():
        warnings.simplefilter("ignore", pd.errors.ParserWarning)
        check(list(pd.read_csv(path, nrows=0, **options)), lines - 1 - dialect.skip_rows)
        warnings.simplefilter("error", pd.errors.ParserWarning)
        warnings.simplefilter("ignore", pd.errors.DtypeWarning)
        return pd.read_csv(path, **options)


def _parquet(path: Path, dialect: Dialect, check: Check) -> "pd.DataFrame":
    import pandas as pd
    import pyarrow.parquet

    with pyarrow.parquet.ParquetFile(path) as file:
        check(file.schema_arrow.names, file.metadata.num_rows)
        text = [f.name for f in file.schema_arrow if str(f.type) in ("string", "large_string")]
    frame = pd.read_parquet(path, read_dictionary=text)
    # A named index is a column like any other. An unnamed one only numbers the rows.
    frame = frame.reset_index([name for name in frame.index.names if name is not None])
    # Only a column that was saved as categorical is declared to be so.
    return frame.reset_index(drop=True).astype({name: object for name in text if name in frame})


def _excel(path: Path, dialect: Dialect, check: Check) -> "pd.DataFrame":
    import pandas as pd

    with pd.ExcelFile(path, engine="openpyxl") as book:
        sheets = book.sheet_names
        if dialect.sheet is None and len(sheets) > 1:
            names = ", ".join(map(brief, sheets))
            raise UserError(f"{path} has the sheets {names}. Choose one with task.sheet=NAME.")
        if dialect.sheet not in (None, *sheets):
            raise unknown("sheet", dialect.sheet, sheets)
        frame = pd.read_excel(
            book, dialect.sheet or 0, skiprows=dialect.skip_rows, na_values=dialect.blanks
        )
    check(list(frame), len(frame))
    return frame


def _arff(path: Path, dialect: Dialect, check: Check) -> "pd.DataFrame":
    import pandas as pd
    from scipy.io.arff import loadarff

    encoding = "utf-8-sig" if dialect.encoding == "utf-8" else dialect.encoding
    with path.open(encoding=encoding) as stream:
        rows, meta = loadarff(stream)
    check(meta.names(), len(rows))
    frame = pd.DataFrame(rows)
    for name, kind in zip(meta.names(), meta.types(), strict=True):
        if kind == "nominal":
            frame[name] = pd.Categorical(rows[name].astype(str))
    return frame
