"""The unit that an executor runs: one stack, which resumes from checkpoints and saves new ones."""

import gc
import time
import traceback
from collections.abc import Callable
from dataclasses import dataclass, field, replace

import torch

from saddlebench.benchmark.config import problems
from saddlebench.benchmark.config.job import Job, Options
from saddlebench.benchmark.engine.run import Snapshot
from saddlebench.benchmark.errors import UserError
from saddlebench.benchmark.record import Record
from saddlebench.benchmark.support import user_code
from saddlebench.benchmark.support.atomic import WriteError
from saddlebench.benchmark.support.global_state import restored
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
    #: The checksums of the data of users' tasks, by run id.
    checksums: dict[str, str] = field(default_factory=dict)
    #: The number of stacks in the sweep that can share this one's compiled step.
    stacks: int = 1
    #: A stack with fewer jobs than this repeats its last one, to share that compiled step.
    size: int = 0
    #: The estimated time on one core.
    seconds: float = 0.0
    #: Whether the results go to the store. If not, they need no weights.
    stored: bool = True
    #: Whether to leave out the stack's own progress reports.
    quiet: bool = False
    #: The number of workers that have died while they trained this work.
    deaths: int = 0

    @property
    def label(self) -> str:
        job, count = self.jobs[0], len(self.jobs)
        return f"{job.task} {job.solver} " + (
            f"({count} runs)" if count > 1 else f"seed {job.seed}"
        )

    def without(self, ids: set[str]) -> "Work":
        kept = {id: job for id, job in zip(self.ids, self.jobs, strict=True) if id not in ids}
        return replace(self, jobs=list(kept.values()), ids=list(kept), size=0 if ids else self.size)

    def halves(self) -> list["Work"]:
        middle = len(self.jobs) // 2
        parts = slice(middle), slice(middle, None)
        return [replace(self, jobs=self.jobs[p], ids=self.ids[p], size=0) for p in parts]


@dataclass(frozen=True)
class Failure:
    reason: str
    traceback: str = ""
    #: The line of the user's own code that failed. It is shown in place of the traceback.
    code: str = ""
    #: Whether the worker's process ended, in which case there is no exception to show.
    died: bool = False
    #: Whether the process can no longer use its GPU, and must be given no more work.
    gpu_lost: bool = False

    @classmethod
    def of(cls, error: BaseException, died: bool = False) -> "Failure":
        if isinstance(error, UserError):
            return cls(str(error))
        reason, _, code = (user_code.explain(error) or user_code.cause(error)).partition("\n")
        if died:
            return cls(f"Its worker died, perhaps for lack of memory ({reason})", died=True)
        return cls(reason, "".join(traceback.format_exception(error))[-6000:], code)


#: The list is empty if the work was stopped before it began.
Answer = list[StoredRun] | Failure


class CheckpointCallback(Progress):
    """Shows progress, and saves checkpoints at intervals and when training is told to stop."""

    def __init__(
        self, work: Work, checkpoint_folder: CheckpointFolder, stop: Callable[[], bool]
    ) -> None:
        super().__init__(work.label, work.quiet)
        self._work, self._checkpoint_folder, self._stop = work, checkpoint_folder, stop
        self._saved_at = time.monotonic()
        self._warned = False

    def wants_snapshot(self) -> bool:
        return time.monotonic() - self._saved_at >= self._work.options.checkpoint_seconds

    def snapshot(self, index: int, snapshot: Snapshot) -> None:
        # A run that resumed from step 0 would repeat the first point of its curves.
        if not snapshot["step"] or index >= len(self._work.ids):
            return
        try:
            checkpoints.save(self._checkpoint_folder, self._work.ids[index], snapshot)
        except WriteError as error:
            if not self._warned:
                self.notice(
                    f"{str(error).splitlines()[0]} Training goes on with no new checkpoint."
                )
            self._warned = True
        self._saved_at = time.monotonic()

    def interrupted(self) -> bool:
        return self._stop()


def perform(work: Work, checkpoint_folder: CheckpointFolder, stop: Callable[[], bool]) -> Answer:
    """Train the work in this process. An exception comes back as a `Failure`."""
    if stop():
        return []
    try:
        with restored():
            records = _train(work, checkpoint_folder, stop)
    except (Exception, SystemExit) as error:
        failure = Failure.of(error)
    else:
        problems.free_unused()
        experiment = check_experiment(work.options.experiment)
        return [StoredRun(record, experiment, force=work.options.force) for record in records]
    # The stack may have run out of memory, and its halves need what it still holds.
    gc.collect()
    return replace(failure, gpu_lost=not _gpu_recovers())


def _train(
    work: Work, checkpoint_folder: CheckpointFolder, stop: Callable[[], bool]
) -> list[Record]:
    callback = CheckpointCallback(work, checkpoint_folder, stop)
    try:
        resume = [checkpoints.load(checkpoint_folder, id, callback.notice) for id in work.ids]
        if count := sum(snapshot is not None for snapshot in resume):
            callback.notice(f"{work.label}: resuming {count} from checkpoints.")
        padding = max(work.size - len(work.jobs), 0)
        jobs, ids = work.jobs + work.jobs[-1:] * padding, work.ids + work.ids[-1:] * padding
        resume += resume[-1:] * padding
        records = train_stack(
            jobs, ids, work.options, callback, resume, weights=work.stored, stacks=work.stacks
        )
    finally:
        callback.close()
    for record in records:
        if record.id in work.checksums:
            record.info.setdefault("data", work.checksums[record.id])
    return records[: len(work.jobs)]


def _gpu_recovers() -> bool:
    """After an error such as a device-side assert, every later CUDA call in the process fails."""
    if torch.cuda.is_initialized():
        try:
            torch.cuda.synchronize()
            torch.cuda.empty_cache()
        except RuntimeError:
            return False
    return True
