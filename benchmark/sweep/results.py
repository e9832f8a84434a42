"""A sweep's side of the store: which runs can be reused, and keeping new results safe."""

import time

from saddlebench.benchmark.config.job import Job, Options
from saddlebench.benchmark.record import Record
from saddlebench.benchmark.support import atomic
from saddlebench.benchmark.support.text import warn
from saddlebench.benchmark.sweep.checkpoint_folder import CheckpointFolder
from saddlebench.benchmark.sweep.work import Work
from saddlebench.benchmark.tracking.location import Unavailable
from saddlebench.benchmark.tracking.store import Lost, Store, best
from saddlebench.benchmark.tracking.stored_run import StoredRun, check_experiment, dumps

#: Seconds between attempts to reach a store that is not available.
_RETRY = 30


class Results:
    def __init__(self, options: Options) -> None:
        self.options, self.experiment = options, check_experiment(options.experiment)
        self.store = Store()
        location = self.store.location
        self.folder = location.shared if options.executor == "submitit" else location.folder
        self.checkpoint_folder = CheckpointFolder(self.folder / "checkpoints")
        self.records: dict[str, Record] = {}
        self._lost: set[str] = set()
        self._retry_at = 0.0

    def reuse(self, jobs: dict[str, Job]) -> None:
        if self.options.force:
            return
        try:
            entries = self.store.entries(jobs)
        except Unavailable as error:
            warn(f"{error}\nRuns that it holds will train again; results will wait on disk.")
            entries = [entry for entry in self.store.outbox.entries() if entry.record.id in jobs]
        settled = [entry for entry in entries if entry.settled]
        here = best(entry for entry in settled if entry.experiment == self.experiment)
        for id, entry in (best(settled) | here).items():
            try:
                self.records[id] = self._adopt(entry, jobs[id])
            except (Lost, Unavailable) as error:
                warn(f"{str(error).splitlines()[0]} Run {id} trains again.")
                self._lost.add(id)

    def _adopt(self, entry: StoredRun, job: Job) -> Record:
        """A stored run, under the experiment and the labels that this command gives it."""
        old = entry.record
        labels = [job.task, job.solver, job.overrides, job.tuning]
        same = dumps(labels, True) == dumps(
            [old.task, old.solver, old.overrides, old.info.get("tuning")], True
        )
        if self.options.dry_run:
            return self.store.fill(entry).record
        self.checkpoint_folder.discard(old.id)
        if same and entry.experiment == self.experiment:
            return self.store.fill(entry).record
        record = self.store.fill(entry, weights=True).record
        record.task, record.solver, record.overrides = job.task, job.solver, dict(job.overrides)
        record.info = record.info | {"tuning": job.tuning}
        copy = StoredRun(record, self.experiment, force=True)
        self.store.outbox.put(copy)
        return copy.read_back()

    def prepare(self, works: list[Work]) -> None:
        # Learn now, and not after hours of training, that nothing can be written.
        probe = self.store.outbox.folder / ".probe"
        atomic.write(probe, b"\0")
        probe.unlink(missing_ok=True)
        for folder in (self.checkpoint_folder.folder, self.store.outbox.folder):
            atomic.remove_partials(folder)
        if self.options.force:
            for work in works:
                for id in work.ids:
                    self.checkpoint_folder.discard(id)
        self.store.prepare()

    def keep(self, entries: list[StoredRun]) -> None:
        for entry in entries:
            id = entry.record.id
            entry.force |= id in self._lost
            self.store.outbox.put(entry)
            self.records[id] = entry.read_back()
        # Only now, so that a kill among the entries leaves the rest of the stack its checkpoints.
        for entry in entries:
            if entry.settled:
                self.checkpoint_folder.discard(entry.record.id)

    def deliver(self, last: bool = False) -> None:
        if not last and (self.store.preparing or time.monotonic() < self._retry_at):
            return
        try:
            self.store.deliver()
        except Unavailable as error:
            if last:
                outbox = self.store.outbox
                warn(
                    f"{error}\nResults waiting in {outbox.folder}: {len(outbox.paths())}. "
                    "Type the command again to deliver them: nothing trains twice."
                )
            elif not self._retry_at:
                warn(f"{error}\nThe sweep goes on, and its results wait on disk.")
            self._retry_at = time.monotonic() + _RETRY
