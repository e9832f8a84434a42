"""MNIST, by LeCun, Cortes and Burges, from its four original files."""

import gzip
import hashlib
import zlib
from functools import lru_cache, partial
from pathlib import Path

import numpy as np
import torch
from torch.nn.functional import avg_pool2d

from saddlebench.benchmark.problem import Batch
from saddlebench.benchmark.streams import Stream
from saddlebench.datasets.files import File, fetch
from saddlebench.datasets.images.classwise import hold_out

SIDE, MEAN, DEVIATION = 28, 0.1307, 0.3081
_URL = "https://ossci-datasets.s3.amazonaws.com/mnist/"
#: Of the unpacked bytes, since mirrors compress them differently.
_SHA256 = {
    "train-images-idx3": "ba891046e6505d7aadcbbe25680a0738ad16aec93bde7f9b65e87a2fc25776db",
    "train-labels-idx1": "65a50cbbf4e906d70832878ad85ccda5333a97f0f4c3dd2ef09a8a9eef7101c5",
    "t10k-images-idx3": "0fa7898d509279e482958e8ce81c8e77db3f2f8254e26661ceb7762c4d494ce7",
    "t10k-labels-idx1": "ff7bcfd416de33731a308c3f266cc351222c34898ecbeaf847f06e48f7ec33f2",
}


def _inspect(checksum: str, path: Path) -> str | None:
    try:
        with gzip.open(path) as stream:
            found = hashlib.file_digest(stream, "sha256").hexdigest()
    except (gzip.BadGzipFile, EOFError, zlib.error):
        return "it cannot be unpacked"
    return None if found == checksum else "its checksum is wrong"


FILES = tuple(
    File(
        f"mnist/{name}-ubyte.gz",
        f"{_URL}{name}-ubyte.gz",
        tasks=("feasible", "sparsity"),
        inspect=partial(_inspect, checksum),
    )
    for name, checksum in _SHA256.items()
)


def _read(images: Path, labels: Path, pool: int, count: int | None = None) -> Batch:
    def numbers(path: Path, header: int) -> torch.Tensor:
        return torch.tensor(np.frombuffer(gzip.decompress(path.read_bytes()), np.uint8, -1, header))

    pixels = avg_pool2d(numbers(images, 16).view(-1, 1, SIDE, SIDE)[:count].float(), pool)
    inputs = pixels.flatten(1).div_(255).sub_(MEAN).div_(DEVIATION)
    return {"inputs": inputs, "groups": numbers(labels, 8)[:count].long()}


@lru_cache(maxsize=1)
def _official(paths: tuple[Path, ...], pool: int, images: int) -> tuple[Batch, Batch]:
    return _read(paths[0], paths[1], pool, images), _read(paths[2], paths[3], pool)


def splits(
    data_dir: Path, split_seed: int, validation: float, pool: int = 1, images: int = 60_000
) -> dict[str, Batch]:
    """Standardised, flat images, averaged over squares of side `pool`. `groups` has the digits."""
    train, test = _official(tuple(fetch(file, data_dir) for file in FILES), pool, images)
    if not validation:
        return {"train": train, "test": test}
    train, val = hold_out(train, validation, Stream(split_seed).child("val"))
    return {"train": train, "val": val, "test": test}
