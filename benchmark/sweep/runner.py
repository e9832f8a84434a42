"""A sweep from start to end: reuse what is done, train the rest, and lose nothing on the way."""

import threading
from collections import Counter
from collections.abc import Sequence
from contextlib import closing
from dataclasses import replace

from saddlebench.benchmark.config.job import Job, Options
from saddlebench.benchmark.record import Record
from saddlebench.benchmark.support.text import warn
from saddlebench.benchmark.sweep import messages
from saddlebench.benchmark.sweep.executor import start_executor
from saddlebench.benchmark.sweep.identity import identify
from saddlebench.benchmark.sweep.results import Results
from saddlebench.benchmark.sweep.stacks import plan_stacks
from saddlebench.benchmark.sweep.training import blank_record
from saddlebench.benchmark.sweep.work import Failure, Work, stopping
from saddlebench.benchmark.tracking.stored_run import StoredRun

#: A run fails once this many workers have died under it alone.
_DEATHS = 3


def run_jobs(jobs: Sequence[Job], options: Options) -> list[Record]:
    """The jobs' records, without weights. A dry run gives none.

    After Ctrl-C or SIGTERM it saves what there is, and raises `KeyboardInterrupt`.
    """
    results = Results(options)
    sweep = Sweep(options, results)
    # Building every problem now brings the user's mistakes before any training.
    ids = [identify(job, job.problem(options.data_dir)) for job in jobs]
    unique: dict[str, Job] = {}
    for id, job in zip(ids, jobs, strict=True):
        unique.setdefault(id, job)
    results.reuse(unique)
    works = sweep.plan({id: job for id, job in unique.items() if id not in results.records})
    if options.dry_run:
        messages.plan(unique, results.records, works, sweep.checkpoint_folder, options.force)
        return []
    reused = len(results.records)
    messages.start(works)
    with stopping() as stop:
        if works:
            sweep.train(works, stop)
        results.deliver(last=True)
    messages.outcomes(list(results.records.values()), len(unique), reused)
    if stop.is_set():
        raise KeyboardInterrupt
    return [results.records[id] for id in ids]


class Sweep:
    def __init__(self, options: Options, results: Results) -> None:
        self.options, self.results = options, results
        self.checkpoint_folder = results.checkpoint_folder
        self._failures: Counter[str] = Counter()

    def plan(self, todo: dict[str, Job]) -> list[Work]:
        ids, jobs = list(todo), list(todo.values())
        stacks = plan_stacks(jobs, self.options) if jobs else []
        return [Work([jobs[i] for i in s], [ids[i] for i in s], self.options) for s in stacks]

    def train(self, works: list[Work], stop: threading.Event) -> None:
        with closing(start_executor(self.options, works, self.checkpoint_folder, stop)) as executor:
            self.results.prepare(works)
            executor.submit(works)
            owed, told = len(works), False
            while owed:
                if stop.is_set() and not told:
                    executor.interrupt()
                    told = True
                for work, answer in executor.collect():
                    owed -= 1
                    if not isinstance(answer, Failure):
                        self.results.keep(answer)
                    elif not stop.is_set() and (again := self._fail(work, answer)):
                        executor.submit(again)
                        owed += len(again)
                if owed and not stop.is_set():
                    self.results.deliver()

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
        if self.checkpoint_folder.holds(work.ids[0]):
            warn("Its checkpoint stays for the next attempt. force=true starts it afresh.")
        record = blank_record(work.jobs[0], work.ids[0], "failed", failure.reason)
        if failure.traceback:
            record.info["traceback"] = failure.traceback
        self.results.keep([StoredRun(record, self.results.experiment)])
        return []
