"""A user's own table under any of the fairness criteria."""

import codecs
from functools import lru_cache, partial
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np
from torch import Tensor

from saddlebench.benchmark.errors import UserError, unknown
from saddlebench.benchmark.settings import setting
from saddlebench.datasets.fairness.constraints import FairnessProblem
from saddlebench.datasets.fairness.encoding import Encoder
from saddlebench.datasets.fairness.prepared import Rows, assemble
from saddlebench.datasets.fairness.splitting import Split, deal
from saddlebench.datasets.fairness.tabular import FairnessTask, names_of
from saddlebench.datasets.table.columns import as_numbers, categories, spelling
from saddlebench.datasets.table.contents import ParsedTable, Roles, parse_table
from saddlebench.datasets.table.readers import Dialect

if TYPE_CHECKING:
    import pandas as pd


@lru_cache(maxsize=2)
def _rows(table: ParsedTable, split: Split) -> tuple[Rows, Encoder]:
    parts = deal(split, table.groups, table.names)
    columns = {name: table.inputs[name].to_numpy() for name in table.inputs}
    encoder = Encoder.fit(columns, list(table.categorical), parts["train"], scale_all=False)
    inputs = {name: encoder(columns, rows) for name, rows in parts.items()}
    return assemble(inputs, table.labels, table.groups, table.names, parts), encoder


def _encode(table: ParsedTable, encoder: Encoder, frame: "pd.DataFrame") -> Tensor:
    """New rows, with the file's columns, as inputs of the trained model."""
    frame = frame.rename(columns=lambda name: str(name).strip()).reset_index(drop=True)
    columns = frame[[]]
    for name in table.inputs:
        if name not in frame:
            raise UserError(f"The new rows lack the column {name!r}.")
        column = frame[name]
        if name in table.categorical or column.dtype.kind not in "iuf":
            column = categories(column, table.dialect)[0]
        if name in table.categorical:
            known = {text: code for code, text in enumerate(table.categorical[name])}
            codes = [known.get(text.casefold(), -2) for text in column.cat.categories]
            columns[name] = np.array([*codes, -1])[column.cat.codes]
        elif column.dtype == "category" and column.count():
            columns[name] = as_numbers(column, table.dialect, forced=True)
        else:
            columns[name] = column.astype(float)
    return encoder({name: columns[name].to_numpy() for name in columns}, np.arange(len(columns)))


class Table(FairnessTask):
    """Predict `target` from the file's other columns, fairly across the values of `group`."""

    # A run's id covers the encoded rows, so where and how they were saved does not count.
    path: str = setting("", identity=False)
    target: str = ""
    group: str | tuple[str, ...] = ()
    #: The positive label. None is the later of the two in order: 1, True, yes.
    positive: str | bool | None = None
    #: The columns to predict from; none means all but the target, the groups and `drop`.
    inputs: str | tuple[str, ...] = ()
    drop: str | tuple[str, ...] = ()
    #: Columns whose numbers are codes.
    categorical: str | tuple[str, ...] = ()
    #: Columns that are quantities, whatever they look like.
    numbers: str | tuple[str, ...] = ()
    group_as_input: bool = False
    #: Rows of groups smaller than this are dropped.
    min_group: int = setting(0, low=0)

    #: One character, or `tab`. None is a tab for .tsv files, and a comma for the others.
    sep: str | None = setting(None, identity=False)
    decimal: str = setting(".", identity=False)
    thousands: str | None = setting(None, identity=False)
    encoding: str = setting("utf-8", identity=False)
    skip_rows: int = setting(0, low=0, identity=False)
    #: Marks of a blank, beside pandas' own (NA, N/A, NaN, null, None and others).
    blanks: str | tuple[str, ...] = setting((), identity=False)
    sheet: str | None = setting(None, identity=False)

    def __post_init__(self) -> None:
        super().__post_init__()
        if missing := [f"task.{n}" for n in ("path", "target", "group") if not getattr(self, n)]:
            raise UserError(
                f"task=table needs {' and '.join(missing)}, as in "
                "task.path=loans.csv task.target=repaid task.group=sex."
            )
        if self.target in names_of(self.group):
            raise UserError(f"{self.target!r} is both the target and a group. Choose two columns.")
        if set(names_of(self.inputs)) & set(names_of(self.group)) and not self.group_as_input:
            raise UserError("task.inputs lists a group's column. Set task.group_as_input=true.")
        if self.sep == "\\t":
            object.__setattr__(self, "sep", "tab")
        for name in ("sep", "decimal", "thousands"):
            if (value := getattr(self, name)) not in (None, "tab") and len(value) != 1:
                raise UserError(f"task.{name} must be one character, not {value!r}.")
        if self.decimal == self.thousands:
            raise UserError("task.decimal and task.thousands must differ.")
        try:
            codecs.lookup(self.encoding)
        except LookupError:
            raise unknown("encoding", self.encoding, ["utf-8", "utf-16", "cp1252"]) from None

    def _table(self) -> ParsedTable:
        path = Path(self.path).expanduser()
        if not path.is_file():
            raise UserError(f"There is no file {path}. Set task.path to your table.")
        blanks = ("?", *names_of(self.blanks))
        dialect = Dialect(
            self.sep,
            self.decimal,
            self.thousands,
            self.encoding,
            self.skip_rows,
            blanks,
            self.sheet,
        )
        roles = Roles(
            self.target,
            names_of(self.group),
            None if self.positive is None else spelling(self.positive),
            names_of(self.inputs),
            names_of(self.drop),
            names_of(self.categorical),
            names_of(self.numbers),
            self.group_as_input,
            self.min_group,
        )
        stamp = (path.stat().st_size, path.stat().st_mtime_ns)
        return parse_table(path.absolute(), stamp, dialect, roles)

    def rows(self, split_seed: int, data_dir: Path) -> Rows:
        return _rows(self._table(), self.split(split_seed))[0]

    def build(self, split_seed: int, data_dir: Path) -> FairnessProblem:
        problem = super().build(split_seed, data_dir)
        table = self._table()
        problem.facts["data"] = table.digest
        problem.encode = partial(_encode, table, _rows(table, self.split(split_seed))[1])
        return problem
