"""CIFAR-10 and CIFAR-100 as byte tensors: the full sets through torchvision, or the subsets."""

import shutil
import tarfile
import tempfile
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import torch

from saddlebench.benchmark.errors import UserError
from saddlebench.benchmark.problem import Batch
from saddlebench.datasets.files import File, fetch


@dataclass(frozen=True)
class Source:
    #: The class in `torchvision.datasets`, and the folder that it reads.
    reader: str
    folder: str
    archive: File
    subset: File


def _source(classes: int, folder: str, md5: str, subset_sha256: str) -> Source:
    tasks = tuple(f"cifar{classes}{kind}" for kind in ("", "_gap", "_small"))
    name = f"cifar-{classes}-python.tar.gz"
    url = f"https://www.cs.toronto.edu/~kriz/{name}"
    return Source(
        f"CIFAR{classes}",
        folder,
        File(name, url, (f"md5:{md5}",), tasks, unless=(folder,)),
        File(f"cifar{classes}_subset.npz", None, (subset_sha256,), tasks),
    )


CIFAR10 = _source(
    10,
    "cifar-10-batches-py",
    "c58f30108f718f92721af3b95e74349a",
    "cc25ce694fd872f483c1605e6e6a55f37f1755c641fe354faa6d8e8b98f042ce",
)
CIFAR100 = _source(
    100,
    "cifar-100-python",
    "eb9058c3a382ffc7106e4002c42a8d85",
    "8a5ccfb8bc8c6d0d942bc5b0e0dc0dc919df9286ccc96e2739cc47e8fab484bf",
)


class Images(NamedTuple):
    """Each split has `inputs` (bytes, as rows × 32 × 32 × 3) and `groups` (the class labels)."""

    train: Batch
    test: Batch
    classes: tuple[str, ...]


@lru_cache(maxsize=2)
def load(source: Source, subset: bool, data_dir: Path) -> Images:
    if subset:
        return _load_subset(source, data_dir)
    if (data_dir / source.folder).exists():
        return _read(source, data_dir)
    try:
        archive = fetch(source.archive, data_dir)
    except UserError as error:
        if not (data_dir / source.subset.name).exists():
            raise
        raise UserError(f"{error} Or train on the subset there: task.subset=true.") from None
    # The data folder may be read-only or shared with other workers, so unpack somewhere else.
    with tempfile.TemporaryDirectory() as root:
        _unpack(archive, Path(root, source.folder))
        return _read(source, Path(root))


def _unpack(archive: Path, folder: Path) -> None:
    """Copy the archive's regular files into one flat folder.

    `extractall` is only safe with its `filter` argument, which Python lacks before 3.11.4.
    """
    folder.mkdir()
    with tarfile.open(archive) as members:
        for member in members:
            if member.isfile() and (content := members.extractfile(member)):
                with (folder / Path(member.name).name).open("wb") as file:
                    shutil.copyfileobj(content, file)


def _split(images: np.ndarray, labels: Any) -> Batch:
    return {
        "inputs": torch.from_numpy(np.ascontiguousarray(images)),
        "groups": torch.as_tensor(labels, dtype=torch.long),
    }


def _load_subset(source: Source, data_dir: Path) -> Images:
    if not (data_dir / source.subset.name).exists():
        raise UserError(
            f"task.subset=true needs {data_dir / source.subset.name}, which is never downloaded.\n"
            "Set data_dir= to a folder that has it, or leave task.subset out to use the full set."
        )
    with np.load(fetch(source.subset, data_dir)) as arrays:
        train, test = (
            _split(arrays[f"{split}_images"], arrays[f"{split}_labels"])
            for split in ("train", "test")
        )
        return Images(train, test, tuple(arrays["classes"].tolist()))


def _read(source: Source, root: Path) -> Images:
    import torchvision.datasets

    reader = getattr(torchvision.datasets, source.reader)
    try:
        # torchvision checks each file's checksum before it unpickles it.
        train, test = reader(root, train=True), reader(root, train=False)
    except (RuntimeError, OSError) as error:
        raise UserError(
            f"{root / source.folder} is incomplete, damaged or unreadable.\n"
            f"Move it away to have {source.archive.name} read in its place."
        ) from error
    splits = _split(train.data, train.targets), _split(test.data, test.targets)
    return Images(*splits, tuple(train.classes))
