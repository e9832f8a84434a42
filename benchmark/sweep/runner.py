"""A sweep from start to end: reuse what is done, train the rest, and lose nothing on the way."""

import threading
import time
from collections import Counter
from collections.abc import Sequence
from contextlib import closing
from dataclasses import replace

from saddlebench.benchmark.errors import UserError
from saddlebench.benchmark.record import Record
from saddlebench.benchmark.sweep import executors, messages
from saddlebench.benchmark.sweep.identity import identify
from saddlebench.benchmark.sweep.job import Job, Options
from saddlebench.benchmark.sweep.shelf import Shelf
from saddlebench.benchmark.sweep.stacks import plan_stacks
from saddlebench.benchmark.sweep.work import Failure, Work, stopping
from saddlebench.benchmark.sweep.worker import blank_record
from saddlebench.benchmark.tracking import files
from saddlebench.benchmark.tracking.entry import Entry, check_experiment, dumps
from saddlebench.benchmark.tracking.location import Unavailable
from saddlebench.benchmark.tracking.store import Lost, Store, best
from saddlebench.benchmark.tracking.text import warn

#: A run fails once this many workers have died under it alone.
_DEATHS = 3
#: Seconds between attempts to reach a store that is not available.
_RETRY = 30


def run_jobs(jobs: Sequence[Job], options: Options) -> list[Record]:
    """The jobs' records, without weights. A dry run gives none.

    After Ctrl-C or SIGTERM it saves what there is, and raises `KeyboardInterrupt`.
    """
    sweep = Sweep(options)
    # Building every problem now brings the user's mistakes before any training.
    ids = [identify(job, job.problem(options.data_dir)) for job in jobs]
    unique: dict[str, Job] = {}
    for id, job in zip(ids, jobs, strict=True):
        unique.setdefault(id, job)
    sweep.reuse(unique)
    works = sweep.plan({id: job for id, job in unique.items() if id not in sweep.records})
    if options.dry_run:
        messages.plan(unique, sweep.records, works, sweep.shelf, options.force)
        return []
    reused = len(sweep.records)
    messages.start(works)
    with stopping() as stop:
        if works:
            sweep.train(works, stop)
        sweep.deliver(last=True)
    messages.outcomes(list(sweep.records.values()), len(unique), reused)
    if stop.is_set():
        raise KeyboardInterrupt
    return [sweep.records[id] for id in ids]


class Sweep:
    def __init__(self, options: Options) -> None:
        self.options, self.experiment = options, check_experiment(options.experiment)
        self.store = Store()
        location = self.store.location
        self.folder = location.shared if options.executor == "submitit" else location.folder
        self.shelf = Shelf(self.folder / "checkpoints")
        self.records: dict[str, Record] = {}
        self._lost: set[str] = set()
        self._failures: Counter[str] = Counter()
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

    def _adopt(self, entry: Entry, job: Job) -> Record:
        """A stored run, under the experiment and the labels that this command gives it."""
        old = entry.record
        labels = [job.task, job.solver, job.overrides, job.tuning]
        same = dumps(labels, True) == dumps(
            [old.task, old.solver, old.overrides, old.info.get("tuning")], True
        )
        if self.options.dry_run:
            return self.store.fill(entry).record
        self.shelf.discard(old.id)
        if same and entry.experiment == self.experiment:
            return self.store.fill(entry).record
        record = self.store.fill(entry, weights=True).record
        record.task, record.solver, record.overrides = job.task, job.solver, dict(job.overrides)
        record.info = record.info | {"tuning": job.tuning}
        copy = Entry(record, self.experiment, force=True)
        self.store.outbox.put(copy)
        return copy.read_back()

    def plan(self, todo: dict[str, Job]) -> list[Work]:
        ids, jobs = list(todo), list(todo.values())
        stacks = plan_stacks(jobs, self.options) if jobs else []
        return [Work([jobs[i] for i in s], [ids[i] for i in s], self.options) for s in stacks]

    def train(self, works: list[Work], stop: threading.Event) -> None:
        with closing(self._executor(works, stop)) as executor:
            self._prepare(works)
            executor.submit(works)
            owed, told = len(works), False
            while owed:
                if stop.is_set() and not told:
                    executor.interrupt()
                    told = True
                for work, answer in executor.collect():
                    owed -= 1
                    if not isinstance(answer, Failure):
                        self._keep(answer)
                    elif not stop.is_set() and (again := self._fail(work, answer)):
                        executor.submit(again)
                        owed += len(again)
                if owed and not stop.is_set():
                    self.deliver()

    def _executor(self, works: list[Work], stop: threading.Event) -> executors.Executor:
        name = self.options.executor
        if name == "local":
            return executors.local(self.options, works, self.shelf, stop)
        try:
            if name == "ray":
                from saddlebench.benchmark.sweep.on_ray import Ray

                return Ray(self.options, self.shelf)
            from saddlebench.benchmark.sweep.on_slurm import Submitit

            return Submitit(self.options, self.shelf, self.folder)
        except ModuleNotFoundError as error:
            message = f"executor={name} needs {error.name}: pip install {name}"
            raise UserError(message) from error

    def _prepare(self, works: list[Work]) -> None:
        # Learn now, and not after hours of training, that nothing can be written.
        probe = self.store.outbox.folder / ".probe"
        files.write(probe, b"\0")
        probe.unlink(missing_ok=True)
        for folder in (self.shelf.folder, self.store.outbox.folder):
            files.remove_partials(folder)
        if self.options.force:
            for work in works:
                for id in work.ids:
                    self.shelf.discard(id)
        self.store.prepare()

    def _keep(self, entries: list[Entry]) -> None:
        for entry in entries:
            id = entry.record.id
            entry.force |= id in self._lost
            self.store.outbox.put(entry)
            self.records[id] = entry.read_back()
        # Only now, so that a kill among the entries leaves the rest of the stack its checkpoints.
        for entry in entries:
            if entry.record.outcome != "interrupted":
                self.shelf.discard(entry.record.id)

    def _fail(self, work: Work, failure: Failure) -> list[Work]:
        """The work to try in its place. Halving finds the guilty run, or a size that fits."""
        self._failures[failure.reason] += 1
        first = self._failures[failure.reason] == 1
        if len(work.jobs) > 1:
            if first:
                warn(f"{work.label}: {failure.reason}\nSplitting the stack to go on.")
            return work.halves()
        if failure.died and work.deaths + 1 < _DEATHS:
            warn(f"{work.label}: {failure.reason}. Trying again.")
            return [replace(work, deaths=work.deaths + 1)]
        if failure.traceback and not self._failures[failure.traceback]:
            self._failures[failure.traceback] += 1
            warn(failure.traceback.rstrip())
        warn(f"{work.label} failed: {failure.reason}")
        if self.shelf.holds(work.ids[0]):
            warn("Its checkpoint stays for the next attempt. force=true starts it afresh.")
        record = blank_record(work.jobs[0], work.ids[0], "failed", failure.reason)
        if failure.traceback:
            record.info["traceback"] = failure.traceback
        entry = Entry(record, self.experiment)
        self.store.outbox.put(entry)
        self.records[record.id] = entry.read_back()
        return []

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
