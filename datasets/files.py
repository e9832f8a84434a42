"""The one way that data files are found, checked and downloaded.

A task module lists its files in `FILES`, which is where `saddlebench data` finds them.
"""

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
    #: Any one may match. Each is SHA-256 in hex, or `<algorithm>:<hex>`.
    checksums: tuple[str, ...] = ()
    #: The tasks that read it, for `saddlebench data`.
    tasks: tuple[str, ...] = ()
    #: Names of other files in the data folder, any of which makes this download needless.
    unless: tuple[str, ...] = ()
    #: For a file with no published checksum: returns what is wrong with it, or None.
    inspect: Callable[[Path], str | None] | None = None


def fetch(file: File, data_dir: Path) -> Path:
    """The path of a sound copy. A missing file is downloaded; a wrong one is never replaced."""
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
    import pooch.hashes

    if file.checksums and not any(pooch.hashes.hash_matches(path, h) for h in file.checksums):
        return f"its checksum is wrong ({size:,} bytes)"
    return file.inspect(path) if file.inspect else None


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
