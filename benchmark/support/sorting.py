"""Sorting along the last dimension, which also works under `torch.func.vmap`.

On a CPU this uses NumPy, whose vectorised sort is about four times as fast as torch's.
"""

from typing import Any

import numpy as np
import torch
from torch import Tensor


class _Sort(torch.autograd.Function):
    """Its own rule for `vmap` hands NumPy the plain tensor of all the runs."""

    @staticmethod
    def forward(values: Tensor, indices: bool) -> Tensor:
        if values.is_cpu:
            return torch.from_numpy((np.argsort if indices else np.sort)(values.numpy()))
        return values.argsort() if indices else values.sort().values

    @staticmethod
    def setup_context(ctx: Any, inputs: Any, output: Any) -> None:
        pass

    @staticmethod
    def vmap(
        info: Any, dims: tuple[int, None], values: Tensor, indices: bool
    ) -> tuple[Tensor, int]:
        return _Sort.apply(values.movedim(dims[0], 0), indices), 0


def sort(values: Tensor) -> Tensor:
    return _Sort.apply(values.detach(), False)


def argsort(values: Tensor) -> Tensor:
    """The order of equal values is not defined."""
    return _Sort.apply(values.detach(), True)
