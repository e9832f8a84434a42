"""Metrics that are written with tensors, so that `vmap` computes them for many runs at once."""

from collections.abc import Callable
from functools import update_wrapper

import torch
from torch import Tensor

from saddlebench.benchmark.engine.run import Result

#: Scalars by name. A pair is a value and whether it is defined for this run, since a function
#: under `vmap` cannot branch on that.
Values = dict[str, Tensor | tuple[Tensor, Tensor]]


class Metric:
    """Decorates a function that gives `Values` and, like a solver's step, reads no value."""

    def __init__(self, function: Callable[[Result, str], Values]) -> None:
        self.values = function
        update_wrapper(self, function)

    def __call__(self, result: Result, split: str) -> dict[str, float]:
        return as_floats(self.values(result, split))


def as_pairs(values: Values) -> dict[str, tuple[Tensor, Tensor]]:
    return {
        name: v if isinstance(v, tuple) else (v, torch.ones_like(v, dtype=torch.bool))
        for name, v in values.items()
    }


def as_floats(values: Values) -> dict[str, float]:
    return {name: float(value) for name, (value, defined) in as_pairs(values).items() if defined}


def ratio(part: Tensor, whole: Tensor) -> Tensor:
    """With 0/0 as 0."""
    return part / whole.where(whole > 0, 1)


def spread(values: Tensor, counted: Tensor) -> Tensor:
    """The largest of the counted values minus the smallest."""
    return values.where(counted, -torch.inf).amax() - values.where(counted, torch.inf).amin()
