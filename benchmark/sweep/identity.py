"""A run's id: a hash of what it computes, and of nothing else."""

import dataclasses
import hashlib
import json
from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

import numpy as np
import torch
from torch import Tensor
from torch.utils.weak import WeakIdKeyDictionary

from saddlebench.benchmark.problem import Problem
from saddlebench.benchmark.support.plain import key, plain

if TYPE_CHECKING:
    from saddlebench.benchmark.config.job import Job

FORMAT = 1
# The runs of a sweep share their tensors, so each is hashed once.
_digests: WeakIdKeyDictionary = WeakIdKeyDictionary()


def identify(job: "Job", problem: Problem) -> str:
    config = dict(job.config)
    code = {}
    for kind, settings in (("task", job.make_task()), ("solver", job.make_solver())):
        for field in dataclasses.fields(settings):
            name = f"{kind}.{field.name}"
            if not field.metadata.get("identity", True):
                config = {k: v for k, v in config.items() if not f"{k}.".startswith(f"{name}.")}
        # A user's file counts by its text, wherever it lies and whatever it is called.
        code[kind] = [job.sources.get(kind) or getattr(job, kind), settings.version]
    content = {
        "format": FORMAT,
        "protocol": job.protocol,
        "seed": job.seed,
        "config": config,
        "code": code,
        "data": checksum(problem),
    }
    return key(json.dumps(_canonical(plain(content, str)), sort_keys=True))


def checksum(problem: Problem) -> str:
    """Of all the problem's data, as it was split and prepared."""
    content = _digest([problem.data, problem.held_out, problem.constraints])
    return key(json.dumps(content, sort_keys=True))


def _digest(value: Any) -> Any:
    if isinstance(value, np.ndarray):
        return _hash(value) if value.dtype != object else _digest(value.tolist())
    if isinstance(value, Tensor):
        if value not in _digests:
            flat = value.detach().cpu().to_dense().contiguous().reshape(-1)
            content = _hash(flat.view(torch.uint8).numpy()) if len(flat) else ""
            _digests[value] = [str(value.dtype), list(value.shape), content]
        return _digests[value]
    if isinstance(value, Mapping):
        return {str(name): _digest(item) for name, item in value.items()}
    if isinstance(value, list | tuple):
        return [_digest(item) for item in value]
    # The text of other objects may hold an address, which differs from process to process.
    return plain(value, str) if isinstance(value, str | int | float) else type(value).__name__


def _hash(array: np.ndarray) -> str:
    return hashlib.sha256(np.ascontiguousarray(array).data).hexdigest()


def _canonical(value: Any) -> Any:
    """`1` and `1.0` are one setting."""
    if isinstance(value, dict):
        return {name: _canonical(item) for name, item in value.items()}
    if isinstance(value, list):
        return [_canonical(item) for item in value]
    return int(value) if isinstance(value, float) and value.is_integer() else value
