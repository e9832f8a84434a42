"""The checkpoint format. A file has a version and a checksum, and loading it runs no code."""

import io
import zipfile
from collections.abc import Callable

import torch
from torch import Tensor

from saddlebench.benchmark.engine.run import Snapshot
from saddlebench.benchmark.support.torch_private import tree_map_only
from saddlebench.benchmark.sweep.checkpoint_folder import CheckpointFolder

FORMAT = 1


def save(checkpoint_folder: CheckpointFolder, id: str, snapshot: Snapshot) -> None:
    # The tensors are views into the stack's, and saving a view would save the whole stack.
    snapshot = tree_map_only(Tensor, lambda t: t.detach().to("cpu", copy=True), snapshot)
    content = io.BytesIO()
    torch.save({"format": FORMAT, "id": id, "snapshot": snapshot}, content)
    checkpoint_folder.write(id, content.getvalue())


def load(
    checkpoint_folder: CheckpointFolder, id: str, notice: Callable[[str], None]
) -> Snapshot | None:
    """The run's newest undamaged snapshot. Damaged ones are reported and deleted."""
    for age in (0, 1):
        content = checkpoint_folder.read(id, age)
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
            checkpoint_folder.discard(id, (age,))
    return None


def _parse(content: bytes, id: str) -> Snapshot:
    # torch.load does not verify the checksums that torch.save writes.
    if zipfile.ZipFile(io.BytesIO(content)).testzip():
        raise ValueError("wrong checksum")
    data = torch.load(io.BytesIO(content), map_location="cpu", weights_only=True)
    if (data["format"], data["id"]) != (FORMAT, id):
        raise ValueError("another format or run")
    return data["snapshot"]
