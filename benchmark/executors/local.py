"""Stacks on this machine: in the command's own process, or in a pool of workers."""

import os
import signal
import threading
import time
from collections import deque
from concurrent.futures import FIRST_COMPLETED, Future, wait
from contextlib import suppress
from typing import Any

import torch
from joblib import cpu_count

from saddlebench.benchmark.config.job import Options
from saddlebench.benchmark.sweep.checkpoint_folder import CheckpointFolder
from saddlebench.benchmark.sweep.executor import POLL, Executor
from saddlebench.benchmark.sweep.work import Answer, Failure, Work, perform

#: Each worker costs about 1 GB. Unless `workers` is given, a pool must save this many seconds.
WORTH_A_POOL = 90


def start(
    options: Options, works: list[Work], checkpoint_folder: CheckpointFolder, stop: threading.Event
) -> Executor:
    places = worker_environments(options)
    # Workers that were asked for serve a single stack too, so that the command outlives its death.
    if options.workers is None:
        places = places[: len(works)]
    if len(places) > 1 and options.workers is None and options.torch_device().type == "cpu":
        seconds = [_seconds(work) for work in works]
        if sum(seconds) - max(*seconds, sum(seconds) / len(places)) < WORTH_A_POOL:
            return Inline(checkpoint_folder, stop)
    return Pool(places, checkpoint_folder) if len(places) > 1 else Inline(checkpoint_folder, stop)


def _seconds(work: Work) -> float:
    """A stack's time on one core, very roughly: tracing, each step's overhead, and arithmetic."""
    run = work.jobs[0].run(work.options.data_dir)
    plan, problem = run.plan, run.problem
    if plan.seconds or plan.plateau is not None:
        return plan.seconds or 20.0
    request = problem.resolve(run.solver.request)
    rows = problem.rows(request)
    steps = plan.steps or (plan.epochs or 0) * problem.steps_per_epoch(request)
    steps = steps or (plan.rows or 0) // rows
    return 3 + steps * (1e-3 + len(work.jobs) * 6 * problem.network.size * rows / 2e10)


def worker_environments(options: Options) -> list[dict[str, str]]:
    """One worker for each GPU, or else `workers` with one thread each."""
    count = torch.cuda.device_count() if options.device in ("auto", "cuda") else 0
    if count:
        visible = os.environ.get("CUDA_VISIBLE_DEVICES")
        names = visible.split(",")[:count] if visible else map(str, range(count))
        return [{"CUDA_VISIBLE_DEVICES": name} for name in names]
    if options.device not in ("auto", "cpu"):
        return [{}]
    return [{"OMP_NUM_THREADS": "1", "MKL_NUM_THREADS": "1"}] * (options.workers or cpu_count())


class Inline(Executor):
    """In this process, which spares a second copy of torch."""

    def __init__(self, checkpoint_folder: CheckpointFolder, stop: threading.Event) -> None:
        self._checkpoint_folder, self._stop = checkpoint_folder, stop
        self._waiting: deque[Work] = deque()

    def submit(self, works: list[Work]) -> None:
        self._waiting.extendleft(reversed(works))

    def collect(self) -> list[tuple[Work, Answer]]:
        work = self._waiting.popleft()
        return [(work, perform(work, self._checkpoint_folder, self._stop.is_set))]


class Pool(Executor):
    """Each worker is a pool of its own, because a pool fails all its work when one process dies."""

    def __init__(self, places: list[dict[str, str]], checkpoint_folder: CheckpointFolder) -> None:
        from joblib.externals import loky

        self._loky, self._checkpoint_folder = loky, checkpoint_folder
        # Each worker's progress bar gets a line of its own.
        self._places = [place | {"TQDM_POSITION": str(n)} for n, place in enumerate(places)]
        self._stop = loky.backend.get_context("loky").Semaphore(0)
        self._pools = [self._start(place) for place in self._places]
        self._waiting: deque[Work] = deque()
        self._busy: dict[int, tuple[Work, Future]] = {}

    def _start(self, place: dict[str, str]) -> Any:
        arguments = os.getpid(), self._stop
        return self._loky.ProcessPoolExecutor(1, initializer=_adopt, initargs=arguments, env=place)

    def submit(self, works: list[Work]) -> None:
        self._waiting.extendleft(reversed(works))
        self._feed()

    def _feed(self) -> None:
        for slot, pool in enumerate(self._pools):
            if self._waiting and slot not in self._busy:
                work = self._waiting.popleft()
                try:
                    future = pool.submit(_perform, work, self._checkpoint_folder)
                except self._loky.BrokenProcessPool as error:  # it died while idle
                    future = Future()
                    future.set_exception(error)
                self._busy[slot] = work, future

    def collect(self) -> list[tuple[Work, Answer]]:
        wait([future for _, future in self._busy.values()], POLL, FIRST_COMPLETED)
        answers: list[tuple[Work, Answer]] = []
        for slot, (work, future) in list(self._busy.items()):
            if not future.done():
                continue
            del self._busy[slot]
            error = future.exception()
            died = isinstance(error, self._loky.BrokenProcessPool)
            answers.append((work, Failure.of(error, died) if error else future.result()))
            if died:
                self._pools[slot].shutdown(wait=False)
                self._pools[slot] = self._start(self._places[slot])
        self._feed()
        return answers

    def interrupt(self) -> None:
        self._stop.release()

    def close(self) -> None:
        for slot, pool in enumerate(self._pools):
            pool.shutdown(kill_workers=slot in self._busy)


_stopped = threading.Event()


def _adopt(parent: int, stop: Any) -> None:
    """Set up a worker. It takes orders from its parent alone, and does not outlive it."""

    def watch() -> None:
        while os.getppid() == parent:
            if not _stopped.is_set() and stop.acquire(timeout=POLL):
                stop.release()  # for the other workers
                _stopped.set()
            time.sleep(POLL)
        with suppress(OSError):
            os.kill(os.getpid(), signal.SIGKILL)

    # A terminal or a scheduler signals every process, and the parent then passes it on.
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, lambda *_: None)
    threading.Thread(target=watch, daemon=True).start()


def _perform(work: Work, checkpoint_folder: CheckpointFolder) -> Answer:
    return perform(work, checkpoint_folder, _stopped.is_set)
