"""A record as it is stored: its experiment, its time, and the JSON that holds it."""

import json
import time
from dataclasses import dataclass, field, fields, replace
from pathlib import Path
from typing import Any

from saddlebench.benchmark.errors import UserError
from saddlebench.benchmark.record import Record
from saddlebench.benchmark.support.plain import plain

FORMAT = 1
DEFAULT_EXPERIMENT = "saddlebench"
#: Training again would give these outcomes again, so such runs are reused.
SETTLED = ("finished", "converged", "diverged")
DETAILS, WEIGHTS = "details.json", "weights.pt"
_BULKY = ("constraints", "curves", "weights")
_LIGHT = tuple(f.name for f in fields(Record) if f.name not in _BULKY)


@dataclass
class StoredRun:
    record: Record
    experiment: str = DEFAULT_EXPERIMENT
    #: Nanoseconds since 1970. It tells a second delivery of a result from a second result.
    time: int = field(default_factory=time.time_ns)
    #: Whether it takes the place of a settled run with the same id.
    force: bool = False
    #: Where it was read: an MLflow run, or a file in the outbox.
    source: str | Path | None = None

    @property
    def settled(self) -> bool:
        return self.record.outcome in SETTLED

    @property
    def rank(self) -> tuple[bool, int]:
        """Of several entries with one id, the highest counts."""
        return self.settled, self.time

    def supersedes(self, other: "StoredRun") -> bool:
        return self.rank > other.rank and (self.force or not other.settled)

    def head(self) -> str:
        record = {name: getattr(self.record, name) for name in _LIGHT}
        head = {"experiment": self.experiment, "time": self.time, "force": self.force}
        return dumps({"format": FORMAT, **head, "record": record})

    def artifacts(self) -> dict[str, bytes]:
        record = self.record
        details = {"format": FORMAT, "constraints": record.constraints, "curves": record.curves}
        weights = {} if record.weights is None else {WEIGHTS: record.weights}
        return {DETAILS: dumps(details).encode(), **weights}

    @classmethod
    def parse(cls, head: str | bytes, source: str | Path | None = None) -> "StoredRun":
        data = versioned(head)
        return cls(
            Record(**data["record"]), data["experiment"], data["time"], data["force"], source
        )

    def read_back(self) -> Record:
        """The record as a store would give it, without weights: tuples become lists, say."""
        return self.parse(self.head()).filled({DETAILS: self.artifacts()[DETAILS]}).record

    def filled(self, artifacts: dict[str, bytes]) -> "StoredRun":
        details = versioned(artifacts[DETAILS])
        bulk = {name: details[name] for name in ("constraints", "curves")}
        return replace(self, record=replace(self.record, **bulk, weights=artifacts.get(WEIGHTS)))


def check_experiment(name: object) -> str:
    """MLflow would refuse a bad name only after the training, and again at every later attempt."""
    text = DEFAULT_EXPERIMENT if name is None else str(name)
    if not text.strip() or len(text) > 200 or not text.isprintable():
        raise UserError(
            f"An experiment's name must be 1 to 200 printable characters: {text!r:.50}."
        )
    return text


def dumps(value: Any, sort: bool = False) -> str:
    spelt = plain(value, lambda number: {"$float": str(number)})
    return json.dumps(spelt, allow_nan=False, separators=(",", ":"), sort_keys=sort)


def _revive(mapping: dict) -> Any:
    if len(mapping) == 1 and mapping.get("$float") in ("nan", "inf", "-inf"):
        return float(mapping["$float"])
    return mapping


def versioned(text: str | bytes) -> dict[str, Any]:
    data = json.loads(text, object_hook=_revive)
    if data["format"] != FORMAT:
        raise UserError(
            f"These runs are stored in format {data['format']!r}, and this saddlebench reads "
            f"format {FORMAT}. Upgrade saddlebench."
        )
    return data
