"""The shipped per-seed records: a gzipped JSON file for each task."""

import gzip
import json
from base64 import b64decode, b64encode
from collections.abc import Sequence
from dataclasses import asdict
from importlib.resources import files
from pathlib import Path
from typing import Any

from saddlebench.benchmark.errors import UserError
from saddlebench.benchmark.record import Record
from saddlebench.benchmark.support import atomic

FORMAT = 1
SUFFIX = ".json.gz"


def folder() -> Path:
    return Path(str(files("saddlebench.results"))) / "baselines"


def load(task: str | None = None) -> list[Record]:
    paths = sorted(folder().glob(f"*{SUFFIX}"))
    return [
        run
        for path in paths
        if task in (None, path.name.removesuffix(SUFFIX))
        for run in read(path)
    ]


def read(path: Path) -> list[Record]:
    document = json.loads(gzip.decompress(path.read_bytes()))
    if document["format"] != FORMAT:
        raise UserError(f"{path} has format {document['format']}. Upgrade saddlebench to read it.")
    return [
        Record(**fields | {"weights": fields["weights"] and b64decode(fields["weights"])})
        for fields in document["records"]
    ]


def write(path: Path, records: Sequence[Record]) -> None:
    """Metrics stay exact. Of the bulky fields, what the report draws is kept to four digits."""
    rows = [
        asdict(run)
        | {
            "multipliers": {name: _short(value) for name, value in run.multipliers.items()},
            "constraints": {},
            "curves": {
                name: [_short(value) for value in values]
                for name, values in run.curves.items()
                if name not in ("multipliers", "constraints")
            },
            "weights": run.weights and b64encode(run.weights).decode(),
        }
        for run in sorted(records, key=lambda run: (run.solver, run.seed))
    ]
    text = json.dumps({"format": FORMAT, "records": rows}, separators=(",", ":"))
    atomic.write(path, gzip.compress(text.encode(), mtime=0))


def _short(value: Any) -> Any:
    return float(f"{value:.4g}") if isinstance(value, float) else value
