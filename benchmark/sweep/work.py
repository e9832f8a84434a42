"""What an executor runs: one stack, resumed, checkpointed, and with its failure handed back."""

import signal
import threading
import time
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace

from saddlebench.benchmark.config.job import Job, Options
from saddlebench.benchmark.engine.run import Snapshot
from saddlebench.benchmark.errors import UserError
from saddlebench.benchmark.support.atomic import WriteError
from saddlebench.benchmark.sweep import checkpoints
from saddlebench.benchmark.sweep.checkpoint_folder import CheckpointFolder
from saddlebench.benchmark.sweep.progress import Progress
from saddlebench.benchmark.sweep.training import train_stack
from saddlebench.benchmark.tracking.stored_run import StoredRun, check_experiment


@dataclass(frozen=True)
class Work:
    jobs: list[Job]
    ids: list[str]
    options: Options
    #: How many workers have died under it.
    deaths: int = 0

    @property
    def label(self) -> str:
        job, count = self.jobs[0], len(self.jobs)
        return f"{job.task} {job.solver} " + (
            f"({count} runs)" if count > 1 else f"seed {job.seed}"
        )

    def without(self, ids: set[str]) -> "Work":
        kept = {id: job for id, job in zip(self.ids, self.jobs, strict=True) if id not in ids}
        return replace(self, jobs=list(kept.values()), ids=list(kept))

    def halves(self) -> list["Work"]:
        middle = len(self.jobs) // 2
        parts = slice(middle), slice(middle, None)
        return [replace(self, jobs=self.jobs[part], ids=self.ids[part]) for part in parts]


@dataclass(frozen=True)
class Failure:
    reason: str
    traceback: str = ""
    #: The worker's process ended, so there is no exception to show.
    died: bool = False

    @classmethod
    def of(cls, error: BaseException, died: bool = False) -> "Failure":
        if isinstance(error, UserError):
            return cls(str(error))
        first = (str(error).strip().splitlines() or [""])[0][:500]
        reason = f"{type(error).__name__}: {first}".removesuffix(": ")
        if died:
            return cls(f"Its worker died, perhaps for lack of memory ({reason})", died=True)
        return cls(reason, "".join(traceback.format_exception(error))[-6000:])


Answer = list[StoredRun] | Failure


class CheckpointCallback(Progress):
    """Shows progress, and saves a stack's snapshots at intervals and when told to stop."""

    def __init__(
        self, work: Work, checkpoint_folder: CheckpointFolder, stop: Callable[[], bool]
    ) -> None:
        super().__init__(work.label)
        self._work, self._checkpoint_folder, self._stop = work, checkpoint_folder, stop
        self._saved = time.monotonic()
        self._complained = False

    def wants_snapshot(self) -> bool:
        return time.monotonic() - self._saved >= self._work.options.checkpoint_seconds

    def snapshot(self, index: int, snapshot: Snapshot) -> None:
        if not snapshot["step"]:  # nothing to keep, and a resumed run would repeat its first point
            return
        try:
            checkpoints.save(self._checkpoint_folder, self._work.ids[index], snapshot)
        except WriteError as error:
            if not self._complained:
                self.notice(
                    f"{str(error).splitlines()[0]} Training goes on with no new checkpoint."
                )
            self._complained = True
        self._saved = time.monotonic()

    def interrupted(self) -> bool:
        return self._stop()


def perform(work: Work, checkpoint_folder: CheckpointFolder, stop: Callable[[], bool]) -> Answer:
    if stop():
        return []
    options, callback = work.options, CheckpointCallback(work, checkpoint_folder, stop)
    try:
        resume = [checkpoints.load(checkpoint_folder, id, callback.notice) for id in work.ids]
        if count := sum(snapshot is not None for snapshot in resume):
            callback.notice(f"{work.label}: resuming {count} from checkpoints.")
        records = train_stack(work.jobs, work.ids, options, callback, resume)
    except (Exception, SystemExit) as error:
        return Failure.of(error)
    finally:
        callback.close()
    experiment = check_experiment(options.experiment)
    return [StoredRun(record, experiment, force=options.force) for record in records]


@contextmanager
def stopping() -> Iterator[threading.Event]:
    """An event that Ctrl-C and SIGTERM set. A second Ctrl-C does not wait for checkpoints."""
    stop = threading.Event()

    def handle(number: int, frame: object) -> None:
        if stop.is_set() and number == signal.SIGINT:
            raise KeyboardInterrupt
        stop.set()

    main = threading.current_thread() is threading.main_thread()
    numbers = (signal.SIGINT, signal.SIGTERM) if main else ()
    before = {number: signal.signal(number, handle) for number in numbers}
    try:
        yield stop
    finally:
        for number, handler in before.items():
            signal.signal(number, handler)
