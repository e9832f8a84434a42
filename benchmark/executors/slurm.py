"""Stacks as a SLURM job array, through submitit. Jobs write plain files, never the database."""

import shutil
import signal
import tempfile
import time
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass, field
from itertools import count
from pathlib import Path
from typing import Any

import submitit
from submitit.core.utils import FailedJobError, FailedSubmissionError, UncompletedJobError
from submitit.helpers import DelayedSubmission

from saddlebench.benchmark.config.job import Options
from saddlebench.benchmark.errors import UserError, unknown
from saddlebench.benchmark.support.text import warn
from saddlebench.benchmark.sweep.checkpoint_folder import CheckpointFolder
from saddlebench.benchmark.sweep.executor import POLL, Executor
from saddlebench.benchmark.sweep.hardware import cpu_count
from saddlebench.benchmark.sweep.work import Answer, Failure, Work, perform
from saddlebench.benchmark.tracking.outbox import Outbox
from saddlebench.benchmark.tracking.stored_run import StoredRun

#: How often a job may reach its time limit and go on from its checkpoints.
REQUEUES = 200


class Submitit(Executor):
    def __init__(self, options: Options, checkpoint_folder: CheckpointFolder) -> None:
        shared = checkpoint_folder.folder.parent
        given = dict(options.cluster)
        mode = given.pop("mode", "slurm")
        if mode not in ("slurm", "local"):
            raise unknown("cluster.mode", mode, ("slurm", "local"))
        if mode == "slurm" and not (shutil.which("sbatch") and shutil.which("srun")):
            raise UserError(
                "executor=submitit finds no SLURM (sbatch and srun) on this machine.\n"
                "Run it on a login node, or try it here with cluster.mode=local."
            )
        jobs = shared / "jobs"
        jobs.mkdir(parents=True, exist_ok=True)
        self._folder = Path(tempfile.mkdtemp(prefix=time.strftime("%Y%m%d-%H%M%S-"), dir=jobs))
        requeues = {f"{mode}_max_num_timeout": REQUEUES}
        self._executor = submitit.AutoExecutor(self._folder, mode, **requeues)
        defaults = {"name": "saddlebench", "timeout_min": 60}
        defaults |= {"gpus_per_node": 1} if options.device == "cuda" else {}
        self._configure(defaults | given)
        # SLURM queues its jobs, but submitit's local mode would start them all at once.
        self._job_limit = (options.workers or cpu_count()) if mode == "local" else 1000
        self._checkpoint_folder, self._outbox = checkpoint_folder, Outbox(shared / "outbox")
        self._numbers = count()
        self._waiting: deque[Work] = deque()
        self._running: dict[Any, _SlurmJob] = {}
        self._dropped: list[Work] = []

    def _configure(self, parameters: dict[str, Any]) -> None:
        try:
            if parameters.get("nodes", 1) != 1 or parameters.get("tasks_per_node", 1) != 1:
                raise ValueError("A stack must be one task on one node")
            self._executor.update_parameters(**parameters)
        except (AssertionError, NameError, ValueError) as error:
            self._folder.rmdir()
            cause = str(error).splitlines()[0].partition(" Valid arguments")[0].rstrip(".")
            raise UserError(
                f"Bad cluster key: {cause}.\nUse submitit's names, such as cluster.timeout_min, "
                "cluster.mem_gb, cluster.gpus_per_node and cluster.slurm_partition."
            ) from error

    def submit(self, works: list[Work]) -> None:
        self._waiting.extendleft(reversed(works))
        self._feed()

    def _feed(self) -> None:
        stacks: list[_SlurmJob] = []
        while self._waiting and len(self._running) + len(stacks) < self._job_limit:
            started = self._folder / f"running-{next(self._numbers)}"
            stacks.append(
                _SlurmJob(self._waiting.popleft(), self._checkpoint_folder, self._outbox, started)
            )
        if not stacks:
            return
        try:
            jobs = self._executor.submit_array(stacks)
        except (FailedJobError, FailedSubmissionError) as error:
            cause = str(error).strip().partition("\n")[0]
            raise UserError(
                f"SLURM refused the jobs: {cause}\nCheck the cluster.* keys."
            ) from error
        self._running |= dict(zip(jobs, stacks, strict=True))
        warn(f"Submitted {len(jobs)} jobs, starting with {jobs[0].job_id}. Logs: {self._folder}")

    def collect(self, stop: Callable[[], bool]) -> list[tuple[Work, Answer]]:
        answers: list[tuple[Work, Answer]] = [(work, []) for work in self._dropped]
        self._dropped = []
        for job in [job for job in self._running if job.done()]:
            answers.append((self._running.pop(job).work, _answer(job)))
        self._feed()
        # Each look at the jobs reads the shared file system, so there is only one a second.
        stopped, until = stop(), time.monotonic() + 1
        while not answers and stop() == stopped and time.monotonic() < until:
            time.sleep(POLL)
        return answers

    def interrupt(self) -> None:
        (self._folder / "stop").touch()
        self._dropped += self._waiting
        self._waiting.clear()
        for job in [job for job, stack in self._running.items() if not stack.started.exists()]:
            job.cancel(check=False)
            self._dropped.append(self._running.pop(job).work)

    def close(self) -> None:
        if self._running:
            (self._folder / "stop").touch()
        for job in self._running:
            job.cancel(check=False)


def _answer(job: Any) -> Answer:
    try:
        answer = job.result()
    except UncompletedJobError:
        return Failure(f"Job {job.job_id} ended with no result; see {job.paths.stderr}", died=True)
    finally:
        job.paths.result_pickle.unlink(missing_ok=True)
        job.paths.submitted_pickle.unlink(missing_ok=True)
    for line in (job.stderr() or "").splitlines():
        if "checkpoint" in line and not line.startswith("submitit"):
            warn(line)
    return answer


@dataclass
class _SlurmJob:
    """One SLURM job. It saves its results in the outbox itself, in case the command has died."""

    work: Work
    checkpoint_folder: CheckpointFolder
    outbox: Outbox
    #: A file that exists once the job has left the queue.
    started: Path
    #: The runs that ended before a requeue.
    done: list[StoredRun] = field(default_factory=list)

    def __call__(self) -> Answer:
        self.started.touch()
        caught: set[int] = set()
        requeue = getattr(signal, f"SIG{submitit.JobEnvironment.USR_SIG}")
        submitit_handler = signal.signal(requeue, lambda number, _: caught.add(number))
        signal.signal(signal.SIGTERM, lambda number, _: caught.add(number))
        cancelled = self.started.with_name("stop").exists
        while True:
            work = self.work.without({run.record.id for run in self.done})
            answer = perform(work, self.checkpoint_folder, lambda: bool(caught) or cancelled())
            if isinstance(answer, Failure) and not caught:
                return answer
            runs = [] if isinstance(answer, Failure) else answer
            settled = [run for run in runs if run.settled]
            if work.stored:
                self.outbox.put(*settled)
            self.done += settled
            if len(self.done) == len(self.work.ids) or cancelled() or not caught:
                return self.done + [run for run in runs if not run.settled]
            if requeue in caught:
                self.started.unlink()
                signal.signal(requeue, submitit_handler)
                signal.raise_signal(requeue)
            # SIGTERM warns of pre-emption. With checkpoints saved, train on until SLURM acts.
            caught.discard(signal.SIGTERM)

    def checkpoint(self) -> DelayedSubmission:
        return DelayedSubmission(self)
