"""Keeps what a pretrained model has computed, in the user's cache folder.

A file is named by a hash of all that it depends on, so none goes stale and any may be deleted.
"""

import hashlib
import io
import json
from collections import OrderedDict
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from functools import cache, lru_cache
from importlib.metadata import version
from pathlib import Path
from typing import Any, TypeVar

import torch
from torch import Tensor

from saddlebench.benchmark.support import atomic
from saddlebench.benchmark.support.plain import key
from saddlebench.benchmark.support.text import warn

T = TypeVar("T")
#: Raise this when a file's layout changes, or the way in which its content is computed.
FORMAT = 1
#: A task reads at most this many files, and a sweep builds the task once for each seed.
_IN_MEMORY = 4
_recent: OrderedDict[Path, Any] = OrderedDict()


def folder() -> Path:
    from platformdirs import user_cache_path

    return user_cache_path("saddlebench") / "pretrained"


def cached(kind: str, sources: list[Any], compute: Callable[[], T]) -> T:
    """Return what `compute` gives, which must be tensors and plain data that `sources` decide."""
    path = folder() / f"{kind}-{key(json.dumps([FORMAT, _library(), sources]))}.pt"
    if path not in _recent:
        _recent[path] = _load_or_compute(path, compute)
        if len(_recent) > _IN_MEMORY:
            _recent.popitem(last=False)
    _recent.move_to_end(path)
    return _recent[path]


def _load_or_compute(path: Path, compute: Callable[[], Any]) -> Any:
    with suppress(Exception):  # a file that is missing or damaged in any way is made again
        saved = torch.load(path, weights_only=True)
        if saved["format"] == FORMAT:
            return saved["content"]
    content, file = compute(), io.BytesIO()
    torch.save({"format": FORMAT, "content": content}, file)
    try:
        atomic.write(path, file.getvalue())
    except atomic.WriteError as error:
        cause = str(error).splitlines()[0]
        warn(f"warning: {cause} The next command will compute its content again.")
    return content


@cache
def _library() -> str:
    return version("transformers")


def of_tensor(tensor: Tensor) -> list[Any]:
    return [list(tensor.shape), hashlib.sha256(tensor.contiguous().numpy().data).hexdigest()]


@lru_cache(maxsize=4)
def of_texts(texts: tuple[Any, ...]) -> str:
    return key(json.dumps(texts))


def progress(work: Sequence[T], words: str) -> Iterable[T]:
    """Say that slow work begins, and show its progress on a terminal."""
    from tqdm import tqdm

    warn(f"{words}. The result is cached in {folder()}.")
    return tqdm(work, disable=None, leave=False)
