"""Gives dropout, and other random layers, their numbers from the run's own stream.

Torch's global generator would tie a run to its neighbours in a stack, and is lost in a resume.
"""

import math
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Any

import torch
import torch.nn.functional as F
from torch import Tensor
from torch.overrides import TorchFunctionMode

#: Returns this many uniform numbers, and other ones at each call.
Source = Callable[[int], Tensor]
source: ContextVar[Source | None] = ContextVar("source", default=None)

#: The trailing dimensions that each kind of dropout drops together.
_DROPOUTS = {F.dropout: 0, F.dropout1d: 1, F.dropout2d: 2, F.dropout3d: 3}


@contextmanager
def supplied(numbers: Source) -> Iterator[None]:
    """Networks that are called inside it take their random numbers from here."""
    token = source.set(numbers)
    try:
        yield
    finally:
        source.reset(token)


class Seeded(TorchFunctionMode):
    """Replaces dropout, `rand_like` and `randn_like`."""

    def __init__(self, numbers: Source) -> None:
        super().__init__()
        self._numbers = numbers
        #: Whether any of those functions was called, even with nothing to draw.
        self.used = False

    def __torch_function__(self, func: Any, types: Any, args: Any = (), kwargs: Any = None) -> Any:
        if func in _DROPOUTS:
            self.used = True
            return self._dropout(_DROPOUTS[func], *args, **(kwargs or {}))
        if func in (torch.rand_like, torch.randn_like) and not kwargs:
            self.used = True
            u = self._uniform(args[0].shape).to(args[0].dtype)
            return u if func is torch.rand_like else normal(u)
        return func(*args, **(kwargs or {}))

    def _uniform(self, shape: tuple[int, ...]) -> Tensor:
        return self._numbers(math.prod(shape)).view(shape)

    def _dropout(
        self,
        whole: int,
        input: Tensor,
        p: float = 0.5,
        training: bool = True,
        inplace: bool = False,
    ) -> Tensor:
        if not training or p in (0, 1):
            return input * 0 if training and p else input
        kept = self._uniform((*input.shape[: input.ndim - whole], *[1] * whole)) >= p
        return input * kept / (1 - p)


def normal(uniform: Tensor) -> Tensor:
    """Standard normal numbers from uniform ones, which may have been rounded to 0 or 1."""
    edge = 1 - torch.finfo(uniform.dtype).eps
    return math.sqrt(2) * (2 * uniform - 1).clamp(-edge, edge).erfinv()
