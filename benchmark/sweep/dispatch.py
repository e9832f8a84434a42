"""Hands stacks to an executor until each run has a result, and retries the stacks that fail."""

import threading
from collections.abc import Callable, Iterator
from dataclasses import replace

from saddlebench.benchmark.sweep.checkpoint_folder import CheckpointFolder
from saddlebench.benchmark.sweep.executor import Executor
from saddlebench.benchmark.sweep.training import blank_record
from saddlebench.benchmark.sweep.work import Failure, Work
from saddlebench.benchmark.tracking.stored_run import StoredRun, check_experiment

#: A run that trains alone fails once this many of its workers have died.
DEATHS = 3


class Dispatcher:
    def __init__(
        self, executor: Executor, checkpoint_folder: CheckpointFolder, say: Callable[[str], None]
    ) -> None:
        self._executor, self._checkpoint_folder, self._say = executor, checkpoint_folder, say
        self._reported: set[str] = set()

    def results(self, works: list[Work], stop: threading.Event) -> Iterator[list[StoredRun]]:
        """The runs that have ended since the last look, which may be none, until all have."""
        self._executor.submit(works)
        pending, interrupted = len(works), False
        while pending:
            if stop.is_set() and not interrupted:
                self._executor.interrupt()
                interrupted = True
            ended: list[StoredRun] = []
            for work, answer in self._executor.collect(stop.is_set):
                pending -= 1
                if not isinstance(answer, Failure):
                    ended += answer
                    # A worker stops by itself when its messages meet a closed pipe.
                    if not answer or any(run.record.outcome == "interrupted" for run in answer):
                        stop.set()
                elif stop.is_set():
                    continue
                elif retries := self._retries(work, answer):
                    self._executor.submit(retries)
                    pending += len(retries)
                else:
                    ended.append(self._failed(work, answer))
            yield ended

    def _retries(self, work: Work, failure: Failure) -> list[Work]:
        """Halving a stack again and again isolates the run at fault, or finds a size that fits."""
        if len(work.jobs) > 1:
            if self._is_new(failure.reason):
                self._say(f"{work.label}: {failure.reason}\nSplitting the stack to go on.")
            return work.halves()
        if failure.died and work.deaths + 1 < DEATHS:
            self._say(f"{work.label}: {failure.reason}. Trying again.")
            return [replace(work, deaths=work.deaths + 1)]
        return []

    def _failed(self, work: Work, failure: Failure) -> StoredRun:
        if failure.traceback and not failure.code and self._is_new(failure.traceback):
            self._say(failure.traceback.rstrip())
        self._say(f"{work.label} failed: {failure.reason}\n{failure.code}".rstrip())
        if self._checkpoint_folder.holds(work.ids[0]):
            self._say("Its checkpoint stays for the next attempt. force=true starts it afresh.")
        record = blank_record(work.jobs[0], work.ids[0], "failed", failure.reason)
        if record.id in work.checksums:
            record.info["data"] = work.checksums[record.id]
        if failure.traceback:
            record.info["traceback"] = failure.traceback
        return StoredRun(record, check_experiment(work.options.experiment))

    def _is_new(self, message: str) -> bool:
        new = message not in self._reported
        self._reported.add(message)
        return new
