"""The papers' tables as data: conf/table/<table>/<part>.yaml."""

from dataclasses import dataclass, field
from importlib.resources import files
from typing import TYPE_CHECKING, Any

import yaml
from pydantic import TypeAdapter

from saddlebench.benchmark.errors import unknown
from saddlebench.benchmark.record import Record

if TYPE_CHECKING:
    from saddlebench.benchmark.config.job import Job

_STRICT = {"extra": "forbid"}


@dataclass(frozen=True)
class Column:
    __pydantic_config__ = _STRICT

    #: A metric, or `steps`, `rows`, `seconds` or `seconds_per_epoch`.
    key: str
    label: str
    digits: int = 3
    scientific: bool = False
    #: False for a figure that the seeds share, such as a stack's time.
    spread: bool = True
    #: How far our mean may lie from the reference: absolutely, or in its standard deviations.
    within: float | None = None
    deviations: float | None = None

    def value(self, record: Record) -> float | None:
        if self.key == "seconds_per_epoch":
            epochs = record.config.get("epochs")
            return record.seconds / epochs if epochs else None
        if self.key in ("steps", "rows", "seconds"):
            return getattr(record, self.key)
        return record.metrics.get(self.key)


@dataclass(frozen=True)
class RowDefinition:
    """A row as the file defines it."""

    __pydantic_config__ = _STRICT

    name: str
    overrides: tuple[str, ...] = ()
    #: By column: a mean, or a mean and its standard deviation.
    reference: dict[str, float | tuple[float, float]] = field(default_factory=dict)
    note: str = ""

    def published(self, column: Column) -> tuple[float, float | None] | None:
        figure = self.reference.get(column.key)
        return figure if figure is None or isinstance(figure, tuple) else (figure, None)


@dataclass(frozen=True)
class Plot:
    __pydantic_config__ = _STRICT

    name: str
    #: The dotted path of `function(figure, rows, **options)`.
    function: str
    options: dict[str, Any] = field(default_factory=dict)


@dataclass(frozen=True)
class Part:
    __pydantic_config__ = _STRICT

    title: str
    columns: tuple[Column, ...]
    rows: tuple[RowDefinition, ...]
    overrides: tuple[str, ...] = ()
    #: Further overrides that hold under the paper's protocol only, such as its budget.
    paper_overrides: tuple[str, ...] = ()
    source: str = ""
    notes: tuple[str, ...] = ()
    plots: tuple[Plot, ...] = ()


@dataclass
class Row:
    """A row with its runs, one for each seed."""

    entry: RowDefinition
    jobs: list["Job"]
    records: list[Record] = field(default_factory=list)

    @property
    def name(self) -> str:
        return self.entry.name

    @property
    def completed(self) -> list[Record]:
        return [record for record in self.records if record.outcome in ("finished", "converged")]


def reproductions() -> list[str]:
    return sorted(
        p.name for p in files("saddlebench.conf").joinpath("table").iterdir() if p.is_dir()
    )


def load(table: str) -> dict[str, Part]:
    """The table's parts by name."""
    if table not in reproductions():
        raise unknown("table", table, reproductions())
    adapter = TypeAdapter(Part)
    paths = files("saddlebench.conf").joinpath("table", table).iterdir()
    return {
        path.name.removesuffix(".yaml"): adapter.validate_python(yaml.safe_load(path.read_bytes()))
        for path in sorted(paths, key=lambda path: path.name)
        if path.name.endswith(".yaml")
    }
