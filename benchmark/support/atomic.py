"""Atomic writes: a file is either complete or absent, whenever the process dies.

The content goes to a hidden partial file, which takes the final name once it is on the disk.
"""

import os
import platform
import re
import sys
import time
import uuid
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from saddlebench.benchmark.errors import UserError
from saddlebench.benchmark.support.plain import key

if sys.platform != "win32":
    import fcntl

_PARTIAL = re.compile(r"\.[0-9a-f]{32}\.partial")
#: The start of the names of this machine's partial files.
_HOST = f".{key(platform.node())[:8]}"
#: A partial file that has not changed for this many seconds has no writer any more.
_ABANDONED = 3600
#: The folders that this process has already cleared of abandoned partial files.
_cleared: set[Path] = set()


class WriteError(UserError):
    """A file cannot be written, because the disk is full or the folder is read-only."""

    def __init__(self, path: Path | str, error: OSError | None = None) -> None:
        # Pickle rebuilds an exception from its message alone, so one argument is the message.
        if error is None:
            super().__init__(path)
            return
        cause = error.strerror or str(error) or type(error).__name__
        cure = "Free some space or fix the folder, then type the command again."
        super().__init__(f"Cannot write {path}: {cause}.\n{cure}")


@contextmanager
def writing(path: Path) -> Iterator[BinaryIO]:
    """A file that becomes `path` when the block ends without an error."""
    partial = None
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        if (folder := path.parent.absolute()) not in _cleared:
            _cleared.add(folder)
            remove_partials(folder)
        partial, file = _new_partial(folder)
        with file:
            yield file
            file.flush()
            os.fsync(file.fileno())
            if sys.platform == "win32":  # Windows cannot rename an open file.
                file.close()
            partial.replace(path)
    except OSError as error:
        raise WriteError(path, error) from error
    finally:
        if partial:
            with suppress(OSError):
                partial.unlink()


def write(path: Path, content: bytes) -> None:
    with writing(path) as file:
        file.write(content)


def _new_partial(folder: Path) -> tuple[Path, BinaryIO]:
    """An empty partial file. It stays locked while it is open, to show that its writer lives."""
    while True:
        partial = folder / f"{_HOST}{uuid.uuid4().hex[:24]}.partial"
        file = partial.open("wb")
        if sys.platform != "win32":
            with suppress(OSError):  # Some network file systems have no locks.
                fcntl.flock(file, fcntl.LOCK_EX)
        # Another process may have removed it in the moment before it was locked.
        if partial.exists():
            return partial, file
        file.close()


def remove_partials(folder: Path) -> None:
    """Remove the partial files that killed writers left in the folder."""
    for path in folder.glob(".*.partial"):
        if not _PARTIAL.fullmatch(path.name):
            continue
        with suppress(OSError):
            if time.time() - path.stat().st_mtime > _ABANDONED:
                path.unlink()
            # A lock that was taken on another machine may not be visible on this one.
            elif sys.platform != "win32" and path.name.startswith(_HOST):
                with path.open("r+b") as file:
                    fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
                    path.unlink()
