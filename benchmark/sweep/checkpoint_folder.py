"""Checkpoint files. Each run keeps its last two, so that a damaged one costs one interval."""

from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from saddlebench.benchmark.support import atomic


@dataclass(frozen=True)
class CheckpointFolder:
    """Reads and writes checkpoints as bytes, since under Ray they come from another machine."""

    folder: Path

    def paths(self, id: str) -> tuple[Path, Path]:
        return self.folder / f"{id}.pt", self.folder / f"{id}.previous.pt"

    def holds(self, id: str) -> bool:
        return any(path.exists() for path in self.paths(id))

    def write(self, id: str, content: bytes) -> None:
        last, previous = self.paths(id)
        with atomic.writing(last) as file:
            file.write(content)
            file.flush()  # A full disk fails here, before the older checkpoint is lost.
            with suppress(FileNotFoundError):
                last.replace(previous)

    def read(self, id: str, age: int) -> bytes | None:
        """Age 0 is the last checkpoint, and age 1 the one before it."""
        try:
            return self.paths(id)[age].read_bytes()
        except FileNotFoundError:
            return None

    def discard(self, id: str, ages: tuple[int, ...] = (0, 1)) -> None:
        for age in ages:
            with suppress(OSError):
                self.paths(id)[age].unlink()


class CheckpointServer:
    """A Ray actor through which workers reach the checkpoints, and learn that they should stop."""

    def __init__(self, checkpoint_folder: CheckpointFolder) -> None:
        self._checkpoint_folder, self._stopped = checkpoint_folder, False

    def call(self, method: str, *arguments: object) -> object:
        return getattr(self._checkpoint_folder, method)(*arguments)

    def stop(self) -> None:
        self._stopped = True

    def stopped(self) -> bool:
        return self._stopped
