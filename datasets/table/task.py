"""A user's own table under any of the fairness criteria."""

import codecs
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

import torch

from saddlebench.benchmark.errors import UserError, unknown
from saddlebench.benchmark.settings import setting
from saddlebench.datasets.fairness.constraints import FairnessProblem
from saddlebench.datasets.fairness.coverage import warn_once
from saddlebench.datasets.fairness.encoding import Encoder
from saddlebench.datasets.fairness.prepared import Rows, assemble, shared
from saddlebench.datasets.fairness.splitting import Split, deal
from saddlebench.datasets.fairness.tabular import FairnessTask, names_of
from saddlebench.datasets.table import preprocessing
from saddlebench.datasets.table.contents import ParsedTable, digest_of, parse_table
from saddlebench.datasets.table.options import Dialect, Roles
from saddlebench.datasets.table.spellings import spelling


@shared
def _rows(table: ParsedTable, split: Split) -> Rows:
    parts = deal(split, table.groups, table.names)
    encoder = Encoder.fit(table.inputs, table.categorical, parts["train"], scale_all=False)
    inputs = {name: encoder(table.inputs, rows) for name, rows in parts.items()}
    rows = assemble(inputs, table.labels, table.groups, table.names, parts, table.weights)
    return replace(rows, encoder=encoder)


class Table(FairnessTask):
    """Predict `target` from the file's other columns, fairly across the values of `group`."""

    # Set only on the copy that rebuilds the encoding of a run from release 0.1.0.
    _first_release = False

    # A run's id covers the encoded rows, so where and how they were saved does not count.
    path: str = setting("", identity=False)
    target: str = ""
    group: str | tuple[str, ...] = ()
    #: The positive label. None is the later of the two in order: 1, True, yes.
    positive: str | bool | None = None
    #: The columns to predict from. The default is every column that has no other use.
    inputs: str | tuple[str, ...] = ()
    drop: str | tuple[str, ...] = ()
    #: Columns whose numbers are codes.
    categorical: str | tuple[str, ...] = ()
    #: Columns that are quantities, whatever they look like.
    numbers: str | tuple[str, ...] = ()
    group_as_input: bool = False
    #: Rows of groups smaller than this are dropped.
    min_group: int = setting(0, low=0)
    #: Makes a label of a target that is a number: values at or above this are positive.
    threshold: float | None = setting(None, added=True)
    #: Makes groups of a number: the edges between its ranges, or such edges by column.
    bins: tuple[float, ...] | dict[str, tuple[float, ...]] = setting((), added=True)
    #: A column that says how much each row counts, such as a survey's weights.
    weight: str | None = setting(None, added=True)

    #: One character, or `tab`. None is a tab for .tsv files, and a comma for the others.
    sep: str | None = setting(None, identity=False)
    decimal: str = setting(".", identity=False)
    thousands: str | None = setting(None, identity=False)
    encoding: str = setting("utf-8", identity=False)
    skip_rows: int = setting(0, low=0, identity=False)
    #: Marks of a blank, beside pandas' own (NA, N/A, NaN, null, None and others).
    blanks: str | tuple[str, ...] = setting((), identity=False)
    sheet: str | None = setting(None, identity=False)
    #: Whether the first row names the columns. None assumes so, and refuses signs to the contrary.
    header: bool | None = setting(None, identity=False, added=True)
    #: Names for all the columns. Without these or a header, the columns are numbered from 0.
    columns: str | tuple[str, ...] = setting((), identity=False, added=True)

    def __post_init__(self) -> None:
        super().__post_init__()
        if missing := [f"task.{n}" for n in ("path", "target", "group") if not getattr(self, n)]:
            raise UserError(
                f"task=table needs {' and '.join(missing)}, as in "
                "task.path=loans.csv task.target=repaid task.group=sex."
            )
        self._check_roles()
        self._check_dialect()

    def _check_roles(self) -> None:
        if self.target in names_of(self.group):
            raise UserError(f"{self.target!r} is both the target and a group. Choose two columns.")
        if set(names_of(self.inputs)) & set(names_of(self.group)) and not self.group_as_input:
            raise UserError("task.inputs lists a group's column. Set task.group_as_input=true.")
        if self.weight in (self.target, *names_of(self.group), *names_of(self.inputs)):
            raise UserError(f"{self.weight!r} holds the weights, so it can have no other use.")
        if self.threshold is not None and self.positive is not None:
            raise UserError("task.threshold says what is positive. Leave out task.positive.")
        self._bins()

    def _bins(self) -> tuple[tuple[str, tuple[float, ...]], ...]:
        groups = names_of(self.group)
        if not self.bins:
            return ()
        if not isinstance(self.bins, dict) and len(groups) > 1:
            raise UserError(f"Say which column the bins cut, as in task.bins.{groups[-1]}=[30,50].")
        bins = self.bins if isinstance(self.bins, dict) else {groups[0]: self.bins}
        for name, edges in bins.items():
            if name not in groups:
                raise unknown("group's column in task.bins", name, groups)
            if not edges or list(edges) != sorted(set(edges)):
                raise UserError("task.bins needs edges in ascending order, as in [30,50].")
        return tuple((name, tuple(edges)) for name, edges in bins.items())

    def _check_dialect(self) -> None:
        if self.columns and self.header is None:
            raise UserError(
                "task.columns needs task.header=false if the file has no header, "
                "or task.header=true to replace the file's names."
            )
        if not isinstance(self.columns, str) and len(set(self.columns)) < len(self.columns):
            raise UserError("task.columns repeats a name. Give each column its own.")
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
            self.header,
            names_of(self.columns),
            self._first_release,
        )
        roles = Roles(
            self.target,
            names_of(self.group),
            None if self.positive is None else spelling(self.positive, self._first_release),
            names_of(self.inputs),
            names_of(self.drop),
            names_of(self.categorical),
            names_of(self.numbers),
            self.group_as_input,
            self.min_group,
            self.threshold,
            self._bins(),
            self.weight,
        )
        stamp = (path.stat().st_size, path.stat().st_mtime_ns)
        return parse_table(path.absolute(), stamp, dialect, roles)

    def rows(self, split_seed: int, data_dir: Path) -> Rows:
        return _rows(self._table(), self.split(split_seed))

    def build(self, split_seed: int, data_dir: Path) -> FairnessProblem:
        table = self._table()
        rows = _rows(table, self.split(split_seed))
        assert rows.encoder is not None
        problem = super().build(split_seed, data_dir)
        problem.facts["data"] = table.digest
        stored = preprocessing.describe(table, rows.encoder, self.hidden_widths(rows))
        return _with_encoding(problem, stored)

    def restore_problem(
        self, stored: dict[str, Any] | None, digest: str | None, split_seed: int, data_dir: Path
    ) -> FairnessProblem:
        """The problem of a finished run, from its stored encoding and its file's checksum.

        If the file has changed or is gone, the problem has the model and `encode`, but no rows.
        """
        path = Path(self.path).expanduser()
        unchanged = path.is_file() and digest_of(path) == digest
        if stored is None and not unchanged:
            raise UserError(
                f"This run stores no encoding, and its table {path} "
                f"{'has changed since it was trained' if path.is_file() else 'is missing'}.\n"
                "Restore the file as it was, or train again: new runs load without their file."
            )
        if stored is None:
            task = self.substitute({"_first_release": True})
            return task.build(split_seed, data_dir)
        width = preprocessing.encoder_of(stored).width
        task = self.substitute({"hidden": tuple(stored["hidden"])})
        if unchanged:
            return _with_encoding(task.build(split_seed, data_dir), stored)
        empty = {
            "inputs": torch.zeros(0, width),
            "labels": torch.zeros(0),
            "groups": torch.zeros(0, dtype=torch.long),
        }
        problem = task.problem(Rows({"train": empty}, tuple(stored["groups"])))
        return _with_encoding(problem.without_rows(f"{path} has changed or is missing"), stored)

    def check_rows(self, problem: FairnessProblem) -> None:
        # Release 0.1.0 trained on such rows, and its runs must still load.
        if self._first_release:
            return
        super().check_rows(problem)
        weights, rows = problem.network.size, len(problem.split("train")["labels"])
        if weights > rows and self.hidden == Table.hidden:
            warn_once(
                f"The model has {weights:,} weights for {rows:,} training rows, and may overfit. "
                "protocol=best chooses its size and its stopping point from the data."
            )


def _with_encoding(problem: FairnessProblem, stored: dict[str, Any]) -> FairnessProblem:
    problem.preprocessing, problem.encode = stored, partial(preprocessing.encode, stored)
    return problem
