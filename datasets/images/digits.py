"""Class-wise interpolation on the 8×8 digits that come with scikit-learn: nothing to download."""

from functools import lru_cache, partial
from pathlib import Path

import torch

from saddlebench.benchmark.network import Network, mlp
from saddlebench.benchmark.problem import Batch, Problem, Task
from saddlebench.benchmark.settings import setting
from saddlebench.benchmark.streams import Stream
from saddlebench.datasets.images.classwise import Interpolation, hold_out

CLASSES = tuple("0123456789")


@lru_cache(maxsize=64)
def _tables(split_seed: int, validation: float) -> dict[str, Batch]:
    # scikit-learn takes a second to import, which listing the tasks should not pay.
    from sklearn.datasets import load_digits

    pixels, labels = load_digits(return_X_y=True)
    table = {"inputs": torch.tensor(pixels / 16).float(), "groups": torch.tensor(labels).long()}
    stream = Stream(split_seed)
    train, test = hold_out(table, 0.2, stream.child("test"))
    if not validation:
        return {"train": train, "test": test}
    train, val = hold_out(train, validation, stream.child("val"))
    return {"train": train, "val": val, "test": test}


class Digits(Task):
    """The least-norm MLP that fits every class. A fifth of each class is held out for testing."""

    numeric = ("tolerance", "weight_decay")

    #: The largest mean cross-entropy that a class may have; 0 makes equalities.
    tolerance: float = setting(0.0, low=0)
    #: The objective is weight_decay / 2 times the squared norm of the parameters.
    weight_decay: float = setting(5e-4, low=0)
    hidden: tuple[int, ...] = setting((32,), low=1)
    #: The share of the training rows that becomes the `val` split.
    validation: float = setting(0.0, low=0, high=1)

    def build(self, split_seed: int, data_dir: Path) -> Problem:
        return Interpolation(
            _tables(split_seed, self.validation),
            CLASSES,
            Network(partial(mlp, (64, *self.hidden, len(CLASSES)))),
            self.tolerance,
            batch_size=128,
            weight_decay=self.weight_decay,
        )
