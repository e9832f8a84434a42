"""Finding, checking and downloading the tasks' data files.

A task module lists its files in `FILES`, which is where `saddlebench data` finds them.
"""

import hashlib
import sys
import tempfile
from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

from saddlebench.benchmark.errors import UserError

#: Seconds of silence from a server after which a download is given up.
TIMEOUT = 30.0


@dataclass(frozen=True)
class File:
    #: The path inside the data folder.
    name: str
    #: None for a file that is used where present, and never downloaded.
    url: str | None
    #: The file must match one of these. Each is a SHA-256 in hex, or `<algorithm>:<hex>`.
    checksums: tuple[str, ...] = ()
    #: The tasks that read it, for `saddlebench data`.
    tasks: tuple[str, ...] = ()
    #: Names of other files in the data folder, any of which can be used in place of this one.
    unless: tuple[str, ...] = ()
    #: A check for a file with no published checksum. It returns what is wrong, or None.
    inspect: Callable[[Path], str | None] | None = None


def fetch(file: File, data_dir: Path) -> Path:
    """The path of a checked copy. A missing file is downloaded, but a wrong one is not replaced."""
    path = data_dir / file.name
    if not path.exists():
        _download(file, path)
    elif reason := fault(file, path):
        cure = "Move it away to get a fresh download" if file.url else "Replace or remove it"
        raise UserError(f"{path} is damaged or is another file: {reason}.\n{cure}.")
    return path


def fault(file: File, path: Path) -> str | None:
    """What is wrong with the copy at `path`, or None."""
    try:
        status = path.stat()
        return _fault(file, path, status.st_size, status.st_mtime_ns)
    except OSError as error:
        return f"it cannot be read ({error.strerror})"


@lru_cache(maxsize=64)
def _fault(file: File, path: Path, size: int, modified: int) -> str | None:
    if file.checksums and not any(_matches(path, known) for known in file.checksums):
        return f"its checksum is wrong ({size:,} bytes)"
    return file.inspect(path) if file.inspect else None


def _matches(path: Path, checksum: str) -> bool:
    algorithm, _, expected = checksum.lower().rpartition(":")
    with path.open("rb") as stream:
        return hashlib.file_digest(stream, algorithm or "sha256").hexdigest() == expected


def _download(file: File, path: Path) -> None:
    import pooch
    import requests

    if file.url is None:
        raise UserError(f"{path} is missing. Put it there, or set data_dir= to a folder with it.")
    cure = f"Download {file.url} to that path, or set data_dir= to a folder that has it."
    downloader = pooch.HTTPDownloader(progressbar=sys.stderr.isatty(), timeout=TIMEOUT)
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        # The file gets its name only once it is whole and checked.
        with tempfile.TemporaryDirectory(dir=path.parent, prefix=".download-") as folder:
            print(f"Downloading {file.url}", file=sys.stderr)
            fresh = Path(folder, path.name)
            downloader(file.url, str(fresh), None)
            if reason := fault(file, fresh):
                raise UserError(
                    f"{path} is missing, and the server's copy is bad: {reason}.\n{cure}"
                )
            fresh.replace(path)
    except requests.HTTPError as error:
        assert error.response is not None
        cause = f"the server answered {error.response.status_code} {error.response.reason}"
    except requests.RequestException as error:
        cause = f"the download failed ({type(error).__name__})"
    except OSError as error:
        cause = f"its folder cannot be written ({error.strerror})"
    else:
        return
    raise UserError(f"{path} is missing, and {cause}.\n{cure}")
