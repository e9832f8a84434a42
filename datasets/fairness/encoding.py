"""Turning columns of numbers and of category codes into a model's inputs.

The arithmetic is that of scikit-learn's `StandardScaler` and `OneHotEncoder`, in the same order.
Run ids hash the encoded rows, so not even the rounding may change.
"""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, replace
from typing import Self

import numpy as np
import torch
from torch import Tensor

Columns = Mapping[str, np.ndarray]


@dataclass(frozen=True, eq=False)
class Encoder:
    """The standardised numbers come first, and then the one-hot categories.

    A blank number becomes the training mean. A category not seen in training sets no column.
    """

    #: The mean and the standard deviation of each column of numbers.
    numbers: dict[str, tuple[float, float]]
    #: The codes of each column of categories, in ascending order.
    categories: dict[str, np.ndarray]
    #: Two rows with what each one-hot input holds in place of 0 and of 1. None keeps 0 and 1.
    levels: np.ndarray | None = None

    @classmethod
    def fit(
        cls, columns: Columns, categorical: Collection[str], train: np.ndarray, scale_all: bool
    ) -> Self:
        """Fit on the rows `train` alone. `scale_all` standardises the one-hot inputs too."""
        numbers, categories, levels = {}, {}, []
        for name, column in columns.items():
            values = column[train]
            if name in categorical:
                categories[name], codes = np.unique(values, return_inverse=True)
                levels += [_standardised_levels(codes)] if scale_all else []
            elif not np.isnan(values).all():
                numbers[name] = mean_and_deviation(values)
        encoder = cls(numbers, categories)
        return replace(encoder, levels=np.hstack(levels)) if levels else encoder

    @property
    def width(self) -> int:
        return len(self.numbers) + sum(map(len, self.categories.values()))

    def __call__(self, columns: Columns, rows: np.ndarray) -> Tensor:
        """Encode these rows, column by column, so that a large table is never copied whole."""
        encoded = np.zeros((len(rows), self.width), np.float32)
        for index, (name, (mean, deviation)) in enumerate(self.numbers.items()):
            encoded[:, index] = np.nan_to_num((columns[name][rows] - mean) / deviation)
        one_hot, start = encoded[:, len(self.numbers) :], 0
        if self.levels is not None:
            one_hot[:] = self.levels[0]
        for name, known in self.categories.items():
            values = columns[name][rows]
            places = known.searchsorted(values).clip(max=len(known) - 1)
            seen = np.flatnonzero(known[places] == values)
            hot = start + places[seen]
            one_hot[seen, hot] = 1 if self.levels is None else self.levels[1, hot]
            start += len(known)
        return torch.from_numpy(encoded)


def mean_and_deviation(values: np.ndarray) -> tuple[float, float]:
    """Of the values that are not blank, by the corrected two-pass algorithm."""
    values = values.astype(float)
    count = int(np.count_nonzero(~np.isnan(values)))
    mean = np.nansum(values) / count
    centred = values - mean
    variance = (np.nansum(centred**2) - np.nansum(centred) ** 2 / count) / count
    return float(mean), float(_deviation(variance, mean, count))


def _standardised_levels(codes: np.ndarray) -> np.ndarray:
    """What 0 and 1 become when the one-hot inputs of these codes are standardised."""
    rows, ones = len(codes), np.bincount(codes)
    mean, zeros = ones / rows, rows - ones
    above = (1 - mean)[codes]
    correction = (np.bincount(codes, above) - zeros * mean) ** 2 / rows
    variance = (np.bincount(codes, above**2) + zeros * mean**2 - correction) / rows
    centred = np.stack([0 - mean, 1 - mean]).astype(np.float32)
    return (centred / _deviation(variance, mean, rows)).astype(np.float32)


def _deviation(variance: np.ndarray, mean: np.ndarray, count: int) -> np.ndarray:
    """A column whose variance is only rounding error is constant, and is left unscaled."""
    eps = np.finfo(float).eps
    constant = variance <= count * eps * variance + (count * mean * eps) ** 2
    return np.sqrt(np.where(constant, 1.0, variance))
