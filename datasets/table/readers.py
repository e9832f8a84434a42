"""Reading a user's file into a data frame. The suffix and the options say how, with no guessing."""

import io
import warnings
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Any

from saddlebench.benchmark.errors import UserError, unknown
from saddlebench.datasets.table.options import Dialect, brief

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
_TEXT_LAYOUT = (
    "Name the separator with \"task.sep=';'\" (or task.sep=tab), skip lines above the header "
    "with task.skip_rows=N, or set task.header=false if there is no header."
)
_SHEET_LAYOUT = (
    "Skip the rows above the one that names the columns with task.skip_rows=N, "
    "or set task.header=false if no row does."
)

#: Takes the header as it is written, or pandas' names if there is none, and the number of rows.
Check = Callable[[list, int], None]


def read(
    path: Path, dialect: Dialect, needed: tuple[str, ...]
) -> tuple["pd.DataFrame", dict[str, str]]:
    """The table, which has the `needed` columns, and the columns whose name is a repeat.

    pandas calls a second `score` column `score.1`. The mapping takes such a name to the first.
    Where the format allows it, the header and the size are checked before the rows are read.
    """
    reader = _reader(path, dialect)
    layout = _TEXT_LAYOUT if reader is _text else _SHEET_LAYOUT if reader is _excel else None
    if layout is None and (dialect.header is False or dialect.columns):
        raise UserError(f"{path} names its own columns. Leave out task.header and task.columns.")
    written: list[str] = []

    def check(header: list, rows: int) -> None:
        written[:] = (str(name).strip() for name in header)
        if dialect.columns and len(dialect.columns) != len(header):
            raise UserError(
                f"task.columns has {len(dialect.columns)} names, but {path} was read as "
                f"{len(header)} columns.\nName each column. {layout}"
            )
        _check_header(path, list(dialect.columns) or written, needed, dialect, layout)
        if rows > MAX_ROWS or len(header) > MAX_COLUMNS or rows * len(header) > MAX_CELLS:
            raise UserError(
                f"{path} has {rows:,} rows of {len(header):,} columns. The limits are "
                f"{MAX_ROWS:,} rows, {MAX_COLUMNS:,} columns and {MAX_CELLS:,} cells. Save a part."
            )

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
        cure = _TEXT_LAYOUT if reader is _text else "Check that it is whole, or save it as CSV."
        raise UserError(f"Cannot read {path}: {cause}\n{cure}") from None
    frame.columns = list(dialect.columns) or [str(name).strip() for name in frame.columns]
    for name in frame.columns[frame.columns.duplicated()]:
        raise UserError(f"{path} has two columns named {brief(name)}. Rename one.")
    if layout is None or dialect.columns:
        return frame, {}
    pairs = zip(frame.columns, written, strict=False)
    return frame, {name: first for name, first in pairs if name != first and first in frame}


def _reader(path: Path, dialect: Dialect) -> Callable[[Path, Dialect, Check], "pd.DataFrame"]:
    suffix = path.suffix.lower()
    if suffix not in MAX_MEGABYTES and dialect.sep is None and dialect.header is None:
        raise UserError(
            f"Cannot read {path.name}. Save it as one of {', '.join(MAX_MEGABYTES)}.\n"
            "If it is delimited text, set task.header to true or false, or name its task.sep."
        )
    limit = MAX_MEGABYTES.get(suffix, MAX_MEGABYTES[".csv"])
    if path.stat().st_size > limit * 1e6:
        raise UserError(
            f"{path} is over the limit of {limit:,} MB for {suffix} files. "
            "Save fewer rows or columns, as Parquet."
        )
    return {".parquet": _parquet, ".xlsx": _excel, ".arff": _arff}.get(suffix, _text)


def _check_header(
    path: Path, header: list[str], needed: tuple[str, ...], dialect: Dialect, layout: str | None
) -> None:
    named = [name for name in header if name]
    # pandas makes up names for blank and repeated ones, and the user may refer to those.
    made_up = [f"Unnamed: {index}" for index, name in enumerate(header) if not name]
    made_up += [f"{name}.{copy}" for name in set(named) for copy in range(1, named.count(name))]
    for name in needed:
        if name in header or name in made_up:
            continue
        error = unknown("column", name, named)
        if not layout or dialect.columns or (len(named) > 2 and "Did you mean" in str(error)):
            raise error
        count = f"{len(header)} column{'s' * (len(header) != 1)}"
        if dialect.header is False:
            raise UserError(
                f"{path} has no column {name!r}. With no header, it was read as {count}, numbered "
                "from 0.\nUse those numbers, or name the columns with task.columns=[a,b,c]."
            )
        shown = ", ".join(map(brief, header[:12])) + ", ..." * (len(header) > 12)
        raise UserError(
            f"{path} has no column {name!r}. Its header was read as {count}: {shown}.\n"
            f"If that is not its header: {layout[0].lower()}{layout[1:]}"
        )


def _header(read_with: Callable[..., "pd.DataFrame"], dialect: Dialect) -> list:
    """The first row as it is written, before pandas renames blank and repeated names."""
    first = read_with(header=None, nrows=1, dtype=str, na_filter=False)
    return list(first) if dialect.header is False or first.empty else list(first.iloc[0])


def _text(path: Path, dialect: Dialect, check: Check) -> "pd.DataFrame":
    import pandas as pd

    def read_with(**options: Any) -> "pd.DataFrame":
        default = "\t" if path.suffix.lower() == ".tsv" else ","
        return pd.read_csv(
            path,
            sep="\t" if dialect.sep == "tab" else dialect.sep or default,
            decimal=dialect.decimal,
            thousands=dialect.thousands,
            encoding=dialect.encoding,
            skiprows=dialect.skip_rows,
            skipinitialspace=True,
            # A small archive could hold a file far over the limits.
            compression=None,
            # Otherwise rows longer than the header shift every column, with no warning.
            index_col=False,
            **options,
        )

    with path.open("rb") as stream:
        lines = sum(block.count(b"\n") for block in iter(lambda: stream.read(2**24), b""))
    with warnings.catch_warnings():
        warnings.simplefilter("ignore", pd.errors.ParserWarning)
        rows = lines - dialect.skip_rows - (dialect.header is not False)
        check(_header(read_with, dialect), rows)
        warnings.simplefilter("error", pd.errors.ParserWarning)
        warnings.simplefilter("ignore", pd.errors.DtypeWarning)
        return read_with(header=None if dialect.header is False else 0, na_values=dialect.blanks)


def _parquet(path: Path, dialect: Dialect, check: Check) -> "pd.DataFrame":
    import pandas as pd
    import pyarrow.parquet

    with pyarrow.parquet.ParquetFile(path) as file:
        check(file.schema_arrow.names, file.metadata.num_rows)
        text = [f.name for f in file.schema_arrow if str(f.type) in ("string", "large_string")]
    # Text is read as categories, and so stays text even where it spells numbers.
    frame = pd.read_parquet(path, read_dictionary=text)
    # A named index is a column like any other. An unnamed one only numbers the rows.
    frame = frame.reset_index([name for name in frame.index.names if name is not None])
    kind = object if dialect.first_release else "category"
    return frame.reset_index(drop=True).astype({name: kind for name in text if name in frame})


def _excel(path: Path, dialect: Dialect, check: Check) -> "pd.DataFrame":
    import pandas as pd

    with pd.ExcelFile(path, engine="openpyxl") as book:
        sheets = book.sheet_names
        if dialect.sheet is None and len(sheets) > 1:
            names = ", ".join(map(brief, sheets))
            raise UserError(f"{path} has the sheets {names}. Choose one with task.sheet=NAME.")
        if dialect.sheet not in (None, *sheets):
            raise unknown("sheet", dialect.sheet, sheets)

        def read_with(**options: Any) -> "pd.DataFrame":
            return pd.read_excel(book, dialect.sheet or 0, skiprows=dialect.skip_rows, **options)

        header = _header(read_with, dialect)
        frame = read_with(
            header=None if dialect.header is False else 0,
            na_values=dialect.blanks,
            # Otherwise pandas turns a text cell such as 007 into a number.
            dtype=None if dialect.first_release else object,
        )
    # The first row may be shorter than the others.
    header += list(frame)[len(header) :] if dialect.header is False else []
    check(header + [""] * (frame.shape[1] - len(header)), len(frame))
    return frame.infer_objects()


def _arff(path: Path, dialect: Dialect, check: Check) -> "pd.DataFrame":
    import pandas as pd
    from scipy.io.arff import loadarff

    text = path.read_text("utf-8-sig" if dialect.encoding == "utf-8" else dialect.encoding)
    try:
        rows, meta = loadarff(io.StringIO(text))
    except ValueError:
        _explain_arff_value(path, text)
        raise
    check(meta.names(), len(rows))
    frame = pd.DataFrame(rows)
    for name, kind in zip(meta.names(), meta.types(), strict=True):
        if kind == "nominal":
            frame[name] = pd.Categorical(rows[name].astype(str))
    return frame


def _explain_arff_value(path: Path, text: str) -> None:
    """Name the row and column of a value that its attribute forbids, which SciPy does not."""
    import pandas as pd
    from scipy.io.arff import loadarff

    header, _, body = text.partition(text[text.lower().find("\n@data") :][:6])
    meta = loadarff(io.StringIO(f"{header}\n@data\n"))[1]
    options = {"quotechar": "'", "comment": "%", "skipinitialspace": True, "na_filter": False}
    cells = pd.read_csv(io.StringIO(body), names=meta.names(), dtype=str, **options)
    for name in cells:
        (kind, allowed), column = meta[name], cells[name].str.strip(' "')
        if kind == "nominal":
            right = column.isin(allowed)
            declared = f"one of {brief(', '.join(allowed), 80)}"
        else:
            right, declared = pd.to_numeric(column, errors="coerce").notna(), "a number"
        wrong = column[~right & (column != "?")]
        if kind != "date" and len(wrong):
            raise UserError(
                f"Column {name!r} of {path} must hold {declared}, but data row "
                f"{wrong.index[0] + 1:,} has {brief(wrong.iloc[0])}.\n"
                "Correct the value, or the column's @attribute line."
            )
