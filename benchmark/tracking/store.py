"""The store of runs: an MLflow database or server, and the outbox in front of it."""

import subprocess
import sys
import tempfile
from collections import defaultdict
from collections.abc import Collection, Iterable
from pathlib import Path

from filelock import FileLock

from saddlebench.benchmark.errors import UserError
from saddlebench.benchmark.record import Record
from saddlebench.benchmark.support.plain import key
from saddlebench.benchmark.support.text import warn
from saddlebench.benchmark.tracking import client
from saddlebench.benchmark.tracking.index import Listed, listing
from saddlebench.benchmark.tracking.location import Location, Unavailable
from saddlebench.benchmark.tracking.outbox import Outbox
from saddlebench.benchmark.tracking.stored_run import DETAILS, WEIGHTS, StoredRun, check_experiment
from saddlebench.benchmark.tracking.writer import Writer

_BATCH = 50


class Lost(UserError):
    """A run is listed, but its artifacts are missing or damaged."""


class Store:
    """`uri` defaults to `MLFLOW_TRACKING_URI`, then to SQLite under `./results`.

    Reading creates nothing. It sees the results that still wait in the outbox too.
    """

    def __init__(self, uri: str | None = None) -> None:
        self.location = Location.of(uri)
        self.outbox = Outbox(self.location.folder / "outbox", self.location.shared / "outbox")
        self._seen: dict[str, StoredRun] = {}
        self._creator: subprocess.Popen | None = None

    def records(self, task: str | None = None, experiment: str | None = None) -> list[Record]:
        """One record per id, with its light fields only."""
        chosen = best(e for e in self.entries() if experiment in (None, e.experiment))
        self._seen |= chosen
        records = [e.record for e in chosen.values() if task in (None, e.record.task)]
        return sorted(records, key=lambda r: (r.task, r.protocol, r.solver, r.seed, r.id))

    def details(self, record: Record, weights: bool = False) -> Record:
        """The record with its constraints and curves, and its weights if asked for."""
        entry = self._seen.get(record.id) or best(self.entries([record.id])).get(record.id)
        if entry is None:
            raise Lost(f"Run {record.id} is not in the store at {self.location}.")
        return self.fill(entry, weights).record

    def log(self, record: Record, experiment: str | None = None, force: bool = False) -> None:
        """Store the record, now or as soon as the store is available again."""
        self.outbox.put(StoredRun(record, check_experiment(experiment), force=force))
        self._seen.pop(record.id, None)
        try:
            self.deliver()
        except Unavailable as error:
            warn(f"{error}\nThe result waits in {self.outbox.folder}.")

    def entries(self, ids: Collection[str] | None = None) -> list[StoredRun]:
        # The outbox first: an entry that leaves it meanwhile is then found in the store.
        waiting = [e for e in self.outbox.entries() if ids is None or e.record.id in ids]
        return [run.entry for run in listing(self.location, ids) if run.entry] + waiting

    def fill(self, entry: StoredRun, weights: bool = False) -> StoredRun:
        """A listed entry with its bulky fields."""
        id = entry.record.id
        if isinstance(entry.source, Path):
            if whole := self.outbox.read(entry.source):
                whole.record.weights = whole.record.weights if weights else None
                return whole
            delivered = best(run.entry for run in listing(self.location, [id]) if run.entry)
            entry = delivered.get(id, entry)
        try:
            names = [DETAILS, WEIGHTS] if weights else [DETAILS]
            return entry.filled(self._artifacts(entry, names))
        except UserError:
            raise
        except (KeyError, TypeError, ValueError) as error:
            raise Lost(
                f"The artifacts of run {id} are missing or damaged in {self.location}.\n"
                "Type the run's command again to restore them."
            ) from error

    def _artifacts(self, entry: StoredRun, names: list[str]) -> dict[str, bytes]:
        run = entry.source
        if not isinstance(run, str):
            return {}
        folder = self.location.artifacts / run / "artifacts"
        if folder.is_dir():
            return {n: (folder / n).read_bytes() for n in names if (folder / n).exists()}
        try:
            mlflow = client.connect(self.location)
            present = {artifact.path for artifact in mlflow.list_artifacts(run)}
            with tempfile.TemporaryDirectory() as scratch:
                return {
                    name: Path(mlflow.download_artifacts(run, name, scratch)).read_bytes()
                    for name in present.intersection(names)
                }
        except Exception as error:
            raise self.location.unavailable(error) from error

    def prepare(self) -> None:
        """Start creating a missing database, in a process of its own so that training goes on."""
        if self.location.missing and "mlflow" not in sys.modules and not self._creator:
            command = [sys.executable, "-P", "-m", client.__name__, self.location.uri]
            quiet = subprocess.DEVNULL  # `deliver` meets the same error again, and reports it
            self._creator = subprocess.Popen(command, stdin=quiet, stdout=quiet, stderr=quiet)

    @property
    def preparing(self) -> bool:
        return self._creator is not None and self._creator.poll() is None

    def deliver(self) -> None:
        """Empty the outbox into MLflow, or raise `Unavailable` and leave the rest waiting."""
        paths = self.outbox.paths()
        if not paths:
            return
        refusals: list[Exception] = []
        try:
            self.location.folder.mkdir(parents=True, exist_ok=True)
            writer = Writer(self.location)
            if self._creator:
                self._creator.wait()
            for start in range(0, len(paths), _BATCH):
                with FileLock(self.location.folder / "deliver.lock", timeout=120):
                    refusals += self._deliver(writer, paths[start : start + _BATCH])
            if refusals:
                raise refusals[0]
        except Unavailable:
            raise
        except Exception as error:
            raise self.location.unavailable(error) from error

    def _deliver(self, writer: Writer, paths: list[Path]) -> list[Exception]:
        """An entry that MLflow refuses stays behind, but holds up no other."""
        refusals = []
        ids = {e.record.id for path in paths if (e := self.outbox.read(path, light=True))}
        listed: dict[tuple[str, str], list[Listed]] = defaultdict(list)
        for run in listing(self.location, ids):
            listed[run.key, run.experiment].append(run)
        for path in paths:
            if entry := self.outbox.read(path, set_aside=True):
                place = key(entry.record.id), entry.experiment
                try:
                    listed[place] = writer.write(entry, listed[place])
                except Exception as error:
                    if getattr(error, "error_code", None) != "INVALID_PARAMETER_VALUE":
                        raise
                    refusals.append(error)
                    continue
                entry.record.weights = None  # a batch's weights may not fit in memory
                path.unlink(missing_ok=True)
        return refusals


def best(entries: Iterable[StoredRun]) -> dict[str, StoredRun]:
    """The entry that counts, for each id: a settled one before any other, then the newest."""
    return {entry.record.id: entry for entry in sorted(entries, key=lambda entry: entry.rank)}
