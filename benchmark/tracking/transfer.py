"""Moving runs between stores, through an archive."""

import re
from dataclasses import replace
from pathlib import Path
from typing import Any

from pydantic import TypeAdapter, ValidationError

from saddlebench.benchmark.errors import UserError
from saddlebench.benchmark.record import Record
from saddlebench.benchmark.support.text import warn
from saddlebench.benchmark.tracking import archive
from saddlebench.benchmark.tracking.location import Unavailable
from saddlebench.benchmark.tracking.store import Lost, Store
from saddlebench.benchmark.tracking.stored_run import StoredRun, check_experiment, dumps


def export_archive(store: Store, path: Path, task: str | None, experiment: str | None) -> int:
    """A run that is in several experiments travels once for each."""
    chosen = {
        (entry.experiment, entry.record.id): entry
        for entry in sorted(store.entries(), key=lambda entry: entry.rank)
        if task in (None, entry.record.task) and experiment in (None, entry.experiment)
    }
    if not chosen:
        raise UserError(
            f"The store at {store.location} holds no such runs, so there is no archive."
        )

    def whole(entry: StoredRun) -> StoredRun:
        try:
            return store.fill(entry, weights=True)
        except Lost as error:
            warn(f"{str(error).splitlines()[0]} It travels without curves and weights.")
            return entry

    return archive.write(path, (whole(chosen[place]) for place in sorted(chosen)))


def import_archive(store: Store, path: Path) -> tuple[int, int]:
    """The numbers of runs added and already present. A bad archive adds none."""
    if not path.is_file():
        raise UserError(f"There is no file {path}. Make one with `saddlebench export -o runs.zip`.")
    records = TypeAdapter(Record)
    try:
        with archive.Reader(path) as reader:
            count = reader.count()
            for index in range(count):
                _check(reader.whole(index), records)
    except UserError:
        raise
    except (*archive.DAMAGE, AttributeError) as error:
        detail = _detail(error)
        raise UserError(
            f"{path} is damaged, or is not a saddlebench archive ({detail}).\n"
            "Nothing was imported. Export it again."
        ) from error
    ranked = sorted(store.entries(), key=lambda entry: entry.rank)
    present = {(entry.experiment, entry.record.id): entry for entry in ranked}
    added = 0
    with archive.Reader(path) as reader:
        for index in range(count):
            entry = replace(reader.light(index), force=False)
            place = entry.experiment, entry.record.id
            if place not in present or entry.supersedes(present[place]):
                store.outbox.put(replace(reader.whole(index), force=False))
                present[place] = entry
                added += 1
    try:
        store.deliver()
    except Unavailable as error:
        raise Unavailable(
            f"{error}\nThe runs wait on disk. Import again to deliver them."
        ) from error
    return added, count - added


def _check(entry: StoredRun, records: TypeAdapter) -> None:
    """An entry that MLflow refused would wait in the outbox for ever, so it must not get there."""
    record = entry.record
    # Non-finite numbers are spelt as objects there, hence the zeros.
    numbers: dict[str, Any] = {
        name: dict.fromkeys(getattr(record, name), 0.0) for name in ("metrics", "multipliers")
    }
    records.validate_json(
        dumps(vars(replace(record, weights=None, info={}, **numbers))), strict=True
    )
    values = [*record.metrics.values(), *record.multipliers.values()]
    counts = [entry.time, record.steps, record.rows, *record.curves.get("step", [])]
    sound = (
        entry.experiment == check_experiment(entry.experiment)
        and re.fullmatch(r"[\w.-]{1,128}", record.id)
        and all(isinstance(value, int | float) for value in values)
        and all(isinstance(count, int | float) and 0 <= count < 2**63 for count in counts)
        and isinstance(entry.time, int)
        # A user's task may describe itself in any way, so the entries are not checked.
        and isinstance(record.info, dict)
        and 0 <= record.seconds < 1e9
    )
    if not sound:
        raise ValueError("a run has a field out of range")


def _detail(error: Exception) -> str:
    if isinstance(error, ValidationError):
        return f"a run has a bad `{error.errors()[0]['loc'][0]}`"
    return str(error).strip("\"'").partition("\n")[0][:100]
