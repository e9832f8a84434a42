"""A fixed sample of CIFAR's training images, which the full set and the subset both contain.

A file beside this one lists a fingerprint of each image with its label. The sample is the same,
in the same order, whichever of the two it is found in.
"""

import hashlib
from functools import lru_cache
from importlib import resources
from pathlib import Path

import numpy as np

from saddlebench.benchmark.errors import UserError
from saddlebench.benchmark.problem import Batch
from saddlebench.datasets.images.cifar_files import Source, load


def fingerprints(images: Batch) -> np.ndarray:
    pairs = zip(images["inputs"].numpy(), images["groups"].tolist(), strict=True)
    hashes = (hashlib.sha256(pixels.tobytes() + bytes([label])) for pixels, label in pairs)
    return np.frombuffer(b"".join(each.digest()[:8] for each in hashes), "<u8")


def listed(source: Source) -> np.ndarray:
    """Read the fingerprints. They are those of the subset's first images of each class."""
    name = f"{source.reader.lower()}_sample.npy"
    with (resources.files("saddlebench.datasets.images") / name).open("rb") as file:
        return np.load(file)


@lru_cache(maxsize=2)
def sample(source: Source, data_dir: Path) -> tuple[Batch, tuple[str, ...]]:
    """Return the sample's images and labels, and the names of the classes."""
    train, _, classes = load(source, (data_dir / source.subset.name).exists(), data_dir)
    places = {value: row for row, value in enumerate(fingerprints(train).tolist())}
    rows = [places.get(value) for value in listed(source).tolist()]
    if None in rows:
        raise UserError(
            f"The {source.reader} in {data_dir} lacks {rows.count(None):,} of this task's images. "
            f"Set data_dir= to a folder with the official {source.archive.name}."
        )
    return {name: column[rows] for name, column in train.items()}, classes
