"""Snapshots on disk. Each run keeps its last two, so that a damaged one costs one interval."""

import io
import zipfile
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

import torch
from torch import Tensor
from torch.utils._pytree import tree_map_only

from saddlebench.benchmark.engine.run import Snapshot
from saddlebench.benchmark.tracking import files

FORMAT = 1


@dataclass(frozen=True)
class Shelf:
    """A folder of checkpoints, as bytes: under Ray it is on another machine than the run."""

    folder: Path

    def paths(self, id: str) -> tuple[Path, Path]:
        return self.folder / f"{id}.pt", self.folder / f"{id}.previous.pt"

    def holds(self, id: str) -> bool:
        return any(path.exists() for path in self.paths(id))

    def write(self, id: str, content: bytes) -> None:
        last, previous = self.paths(id)
        with files.atomic(last) as file:
            file.write(content)
            file.flush()  # a full disk shows here, before the older checkpoint is given up
            with suppress(FileNotFoundError):
                last.replace(previous)

    def read(self, id: str, age: int) -> bytes | None:
        try:
            return self.paths(id)[age].read_bytes()
        except FileNotFoundError:
            return None

    def discard(self, id: str, ages: tuple[int, ...] = (0, 1)) -> None:
        for age in ages:
            with suppress(OSError):
                self.paths(id)[age].unlink()


def save(shelf: Shelf, id: str, snapshot: Snapshot) -> None:
    # A view would bring the storage of its whole stack with it.
    snapshot = tree_map_only(Tensor, lambda t: t.detach().to("cpu", copy=True), snapshot)
    content = io.BytesIO()
    torch.save({"format": FORMAT, "id": id, "snapshot": snapshot}, content)
    shelf.write(id, content.getvalue())


def load(shelf: Shelf, id: str, notice: Callable[[str], None]) -> Snapshot | None:
    """The newest sound snapshot of the run."""
    for age in (0, 1):
        content = shelf.read(id, age)
        if content is None:
            continue
        try:
            return _parse(content, id)
        except Exception:  # a broken zip file or pickle can raise nearly anything
            name = ("last", "previous")[age]
            notice(
                f"The {name} checkpoint of run {id} is damaged or of another format: "
                "the run restarts from an earlier point."
            )
            shelf.discard(id, (age,))
    return None


def _parse(content: bytes, id: str) -> Snapshot:
    # torch.load does not verify the checksums that torch.save writes.
    if zipfile.ZipFile(io.BytesIO(content)).testzip():
        raise ValueError("wrong checksum")
    data = torch.load(io.BytesIO(content), map_location="cpu", weights_only=True)
    if (data["format"], data["id"]) != (FORMAT, id):
        raise ValueError("another format or run")
    return data["snapshot"]
