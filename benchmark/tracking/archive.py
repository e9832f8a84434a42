"""Runs in a zip file: the format of `export --format archive`, and of the outbox."""

import json
import lzma
import zipfile
import zlib
from collections.abc import Iterable
from pathlib import Path

from saddlebench.benchmark.support import atomic
from saddlebench.benchmark.tracking.stored_run import DETAILS, FORMAT, WEIGHTS, StoredRun, versioned

MANIFEST, HEAD = "saddlebench.json", "record.json"
#: What reading a broken zip file, or broken JSON in one, can raise.
DAMAGE = (
    zipfile.BadZipFile,
    zlib.error,
    lzma.LZMAError,
    EOFError,
    KeyError,
    TypeError,
    ValueError,
    RuntimeError,
    OSError,
)
_LARGEST = 2**31


def write(path: Path, entries: Iterable[StoredRun]) -> int:
    """Entries are written as they come, so that their weights need not fit in memory together."""
    count = 0
    with atomic.writing(path) as file, zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        for entry in entries:
            for name, content in {HEAD: entry.head().encode(), **entry.artifacts()}.items():
                method = zipfile.ZIP_STORED if name == WEIGHTS else zipfile.ZIP_DEFLATED
                archive.writestr(f"runs/{count}/{name}", content, method, 1)
            count += 1
        archive.writestr(MANIFEST, json.dumps({"format": FORMAT, "runs": count}))
    return count


class Reader(zipfile.ZipFile):
    """Members are read by fixed names and never extracted, so no name in it becomes a path."""

    def count(self) -> int:
        return versioned(self._member(MANIFEST))["runs"]

    def light(self, index: int) -> StoredRun:
        return StoredRun.parse(self._member(f"runs/{index}/{HEAD}"))

    def whole(self, index: int, weights: bool = True) -> StoredRun:
        weights = weights and f"runs/{index}/{WEIGHTS}" in self.NameToInfo
        names = [DETAILS, WEIGHTS] if weights else [DETAILS]
        return self.light(index).filled({n: self._member(f"runs/{index}/{n}") for n in names})

    def _member(self, name: str) -> bytes:
        if self.getinfo(name).file_size > _LARGEST:
            raise ValueError(f"{name} is larger than 2 GB")
        return self.read(name)
