"""Records as text for other programs: strict JSON, and CSV that a spreadsheet will not run."""

import csv
import json
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, TextIO

from saddlebench.benchmark.record import Record
from saddlebench.benchmark.support.plain import plain
from saddlebench.benchmark.support.text import cell

if TYPE_CHECKING:
    from pandas import DataFrame

_SCALARS = (
    "id", "task", "solver", "protocol", "seed", "outcome", "reason", "steps", "rows", "seconds"
)  # fmt: skip
_MAPPINGS = ("config", "metrics", "multipliers")


def write_json(records: Sequence[Record], file: TextIO) -> None:
    """Write a list with one object on each line. A number that is not finite becomes null."""
    names = (*_SCALARS, *_MAPPINGS, "overrides", "info")
    file.write("[")
    for number, record in enumerate(records):
        text = json.dumps(plain({name: getattr(record, name) for name in names}), allow_nan=False)
        file.write((",\n" if number else "\n") + text)
    file.write("\n]\n")


def write_csv(records: Sequence[Record], file: TextIO) -> None:
    """Write one row for each record. Mappings become columns such as `metrics.test/accuracy`."""
    columns = [
        (mapping, name)
        for mapping in _MAPPINGS
        for name in sorted({name for record in records for name in getattr(record, mapping)})
    ]
    writer = csv.writer(file)
    writer.writerow([*_SCALARS, "overrides", *(f"{mapping}.{name}" for mapping, name in columns)])
    for record in records:
        row = [getattr(record, name) for name in (*_SCALARS, "overrides")]
        row += [getattr(record, mapping).get(name) for mapping, name in columns]
        writer.writerow(map(_field, row))


def write_frame(frame: "DataFrame", file: TextIO) -> None:
    frame.map(_field).rename(columns=cell).to_csv(file, index=False, lineterminator="\r\n")


def _field(value: Any) -> object:
    return json.dumps(plain(value)) if isinstance(value, dict | list | tuple) else cell(value)
