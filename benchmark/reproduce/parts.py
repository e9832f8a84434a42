"""The papers' experiments as data. Each has a folder in conf/table, with a file for each part."""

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
    """One figure that is printed for every row."""

    __pydantic_config__ = _STRICT

    #: A metric, or `steps`, `rows`, `seconds` or `seconds_per_epoch`.
    key: str
    label: str
    digits: int = 3
    scientific: bool = False
    #: Whether to print the standard deviation. The seeds of one stack all have the same time.
    spread: bool = True
    #: How far our mean may lie from the reference and still agree. `within` is an absolute
    #: distance, and `deviations` is a number of the reference's standard deviations.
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
    """A row as the part's file defines it, before anything has run."""

    __pydantic_config__ = _STRICT

    name: str
    overrides: tuple[str, ...] = ()
    #: The published figure for each column's key: a mean, or a mean and its standard deviation.
    reference: dict[str, float | tuple[float, float]] = field(default_factory=dict)
    note: str = ""

    def published(self, column: Column) -> tuple[float, float | None] | None:
        figure = self.reference.get(column.key)
        return figure if figure is None or isinstance(figure, tuple) else (figure, None)


@dataclass(frozen=True)
class Plot:
    """A picture of a part's rows."""

    __pydantic_config__ = _STRICT

    name: str
    #: The dotted path of `function(figure, rows, **options)`.
    function: str
    options: dict[str, Any] = field(default_factory=dict)


@dataclass(frozen=True)
class Part:
    """The runs, the columns and the plots of one printed result, such as E1 of `spbm`."""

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

    @property
    def protocol(self) -> str:
        """The protocol that the part runs under unless the user names another."""
        pairs = (override.partition("=") for override in self.overrides)
        return next((value for key, _, value in pairs if key == "protocol"), "paper")


@dataclass
class Row:
    """A row with its runs, one for each seed."""

    definition: RowDefinition
    jobs: list["Job"]
    records: list[Record] = field(default_factory=list)

    @property
    def name(self) -> str:
        return self.definition.name

    @property
    def completed(self) -> list[Record]:
        return [record for record in self.records if record.outcome in ("finished", "converged")]


def reproductions() -> list[str]:
    """The names of the experiments that `saddlebench reproduce` accepts."""
    return sorted(
        p.name for p in files("saddlebench.conf").joinpath("table").iterdir() if p.is_dir()
    )


def load(experiment: str) -> dict[str, Part]:
    """The experiment's parts by name."""
    if experiment not in reproductions():
        raise unknown("table", experiment, reproductions())
    adapter = TypeAdapter(Part)
    paths = files("saddlebench.conf").joinpath("table", experiment).iterdir()
    return {
        path.name.removesuffix(".yaml"): adapter.validate_python(yaml.safe_load(path.read_bytes()))
        for path in sorted(paths, key=lambda path: path.name)
        if path.name.endswith(".yaml")
    }
