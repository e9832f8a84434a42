"""What the sweep asks of an executor. The executors themselves are in `benchmark/executors`."""

import threading
from abc import ABC, abstractmethod
from pkgutil import resolve_name

from saddlebench.benchmark.config.job import Options
from saddlebench.benchmark.errors import UserError
from saddlebench.benchmark.sweep.checkpoint_folder import CheckpointFolder
from saddlebench.benchmark.sweep.work import Answer, Work

#: The module of each `executor=`. It is imported only when chosen, as its library is optional.
_MODULES = {"local": "local", "ray": "ray", "submitit": "slurm"}
#: Seconds that `collect` waits for an answer before the runner looks at its signals again.
POLL = 0.2


class Executor(ABC):
    """Gives one answer for each piece of work, even if its worker dies."""

    @abstractmethod
    def submit(self, works: list[Work]) -> None: ...

    @abstractmethod
    def collect(self) -> list[tuple[Work, Answer]]:
        """The answers that are ready, perhaps none."""

    def interrupt(self) -> None:  # noqa: B027
        """Tell running work to save checkpoints and answer, and waiting work not to start."""

    def close(self) -> None:  # noqa: B027
        pass


def start_executor(
    options: Options, works: list[Work], checkpoints: CheckpointFolder, stop: threading.Event
) -> Executor:
    name = options.executor
    try:
        start = resolve_name(f"saddlebench.benchmark.executors.{_MODULES[name]}:start")
    except ModuleNotFoundError as error:
        raise UserError(f"executor={name} needs {error.name}: pip install {name}") from error
    return start(options, works, checkpoints, stop)
