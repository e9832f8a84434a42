"""Atomic writes: a file is either complete or absent, whenever the process dies."""

import os
import time
import uuid
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from saddlebench.benchmark.errors import UserError


class WriteError(UserError):
    """A full disk, or a folder that cannot be written."""

    def __init__(self, folder: Path | str, error: OSError | None = None) -> None:
        # One argument is the message itself: that is how pickle rebuilds an exception.
        cure = "Free some space or fix the folder, then type the command again."
        super().__init__(
            f"Cannot write in {folder}: {error.strerror}.\n{cure}" if error else folder
        )


@contextmanager
def writing(path: Path) -> Iterator[BinaryIO]:
    partial = path.with_name(f".{uuid.uuid4().hex}.partial")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with partial.open("wb") as file:
            yield file
            file.flush()
            os.fsync(file.fileno())
        partial.replace(path)
    except OSError as error:
        raise WriteError(path.parent, error) from error
    finally:
        with suppress(OSError):
            partial.unlink()


def write(path: Path, content: bytes) -> None:
    with writing(path) as file:
        file.write(content)


def remove_partials(folder: Path) -> None:
    """Clear what killed writers left. A recent file may belong to a live one."""
    for path in folder.glob(".*.partial"):
        with suppress(OSError):
            if time.time() - path.stat().st_mtime > 3600:
                path.unlink()
