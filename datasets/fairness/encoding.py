"""A data frame as a model's inputs."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

import numpy as np
import torch
from torch import Tensor

if TYPE_CHECKING:
    import pandas as pd


class Encoder:
    """Standardised numbers, then one-hot categories, all fitted on the rows `train` alone.

    A blank number becomes the training mean, and a category not seen in training sets no column.
    It works column by column, so that a large table is never copied whole.
    """

    def __init__(
        self, frame: "pd.DataFrame", categorical: Sequence[str], train: np.ndarray, scale_all: bool
    ) -> None:
        from sklearn.preprocessing import OneHotEncoder, StandardScaler

        self._numbers, self._categories, self.width = {}, {}, 0
        for name in frame:
            values = frame[name].to_numpy()[train, None]
            if name in categorical:
                ones = OneHotEncoder(handle_unknown="ignore").fit(values)
                scaler = StandardScaler(with_mean=False)
                self._categories[name] = ones, scale_all and scaler.fit(ones.transform(values))
                self.width += len(ones.categories_[0])
            elif not np.isnan(values).all():
                self._numbers[name] = StandardScaler().fit(values)
                self.width += 1

    def __call__(self, frame: "pd.DataFrame", rows: np.ndarray) -> Tensor:
        encoded = np.zeros((len(rows), self.width), np.float32)
        for start, (name, scaler) in enumerate(self._numbers.items()):
            values = scaler.transform(frame[name].to_numpy()[rows, None])
            encoded[:, start] = np.nan_to_num(values[:, 0])
        start = len(self._numbers)
        for name, (ones, scaler) in self._categories.items():
            sparse = ones.transform(frame[name].to_numpy()[rows, None])
            block = encoded[:, start : start + sparse.shape[1]]
            block[sparse.nonzero()] = 1
            if scaler:
                block -= scaler.mean_
                block /= scaler.scale_
            start += sparse.shape[1]
        return torch.from_numpy(encoded)
