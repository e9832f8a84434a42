"""Class-wise interpolation on samples of CIFAR that are small enough to tune on with a CPU."""

from abc import ABC
from functools import lru_cache, partial
from pathlib import Path
from typing import Any

import torch
from torch import Tensor, nn

from saddlebench.benchmark.network import Network, mlp
from saddlebench.benchmark.problem import Batch, Problem, Task
from saddlebench.benchmark.settings import setting
from saddlebench.benchmark.streams import Stream
from saddlebench.datasets.images.cifar_files import CIFAR10, CIFAR100
from saddlebench.datasets.images.cifar_sample import sample
from saddlebench.datasets.images.classwise import Interpolation, hold_out
from saddlebench.datasets.pretrained import cache, hub
from saddlebench.datasets.pretrained.components import principal

#: The side to which an image is enlarged for the pretrained model, and ImageNet's statistics.
SIDE, MEAN, DEVIATION = 84, (0.485, 0.456, 0.406), (0.229, 0.224, 0.225)


class SmallInterpolation(Task, ABC):
    """Find the network of least norm whose mean loss on each class is within the bound."""

    numeric = ("tolerance", "weight_decay")

    #: The largest mean cross-entropy that a class may have; 0 makes equalities.
    tolerance: float = setting(0.1, low=0)
    #: The objective is weight_decay / 2 times the squared norm of the parameters.
    weight_decay: float = setting(5e-3, low=0)
    batch_size: int = setting(50, low=1)

    def problem(
        self, splits: dict[str, Batch], classes: tuple[str, ...], network: Network
    ) -> Problem:
        return Interpolation(
            splits,
            classes,
            network,
            self.tolerance,
            batch_size=self.batch_size,
            weight_decay=self.weight_decay,
        )


def _splits(columns: Batch, train_share: float, seed: int) -> dict[str, Batch]:
    """Take the training rows, and halve the others."""
    rest, train = hold_out(columns, train_share, Stream(seed).child("train"))
    test, val = hold_out(rest, 0.5, Stream(seed).child("val"))
    return {"train": train, "val": val, "test": test}


class Tiles(nn.Module):
    """Joins each 2×2 square of pixels into one. A linear layer after it is a strided convolution.

    In that form a stack's convolutions are one matrix product, which is far faster under `vmap`.
    """

    def forward(self, images: Tensor) -> Tensor:
        rows, side, _, channels = images.shape
        squares = images.reshape(rows, side // 2, 2, side // 2, 2 * channels).transpose(2, 3)
        return squares.flatten(3)


def _convolutions(classes: int) -> nn.Module:
    return nn.Sequential(
        *(Tiles(), nn.Linear(12, 8), nn.ReLU()),
        *(Tiles(), nn.Linear(32, 8), nn.ReLU()),
        *(nn.Flatten(), nn.Linear(128, classes)),
    )


_CONVOLUTIONAL = Network(partial(_convolutions, 10))


class Cifar10Small(SmallInterpolation):
    """Two convolutions on 16×16 pixels. A class has 50 training, 200 `val` and 200 test images."""

    def build(self, split_seed: int, data_dir: Path) -> Problem:
        images, classes = sample(CIFAR10, data_dir)
        # Whole numbers and a power of two leave nothing to round, so ids agree across machines.
        sums = images["inputs"].reshape(-1, 16, 2, 16, 2, 3).sum((2, 4))
        splits = _splits(images | {"inputs": (sums - 512) / 256}, 1 / 9, split_seed)
        return self.problem(splits, classes, _CONVOLUTIONAL)


@lru_cache(maxsize=4)
def _linear(inputs: int, classes: int) -> Network:
    return Network(partial(mlp, (inputs, classes)))


def _features(base: hub.Pretrained, pixels: Tensor) -> Tensor:
    model, parts = base.encoder(), []
    mean, deviation = torch.tensor([MEAN, DEVIATION])[..., None, None]
    for piece in cache.progress(pixels.split(50), f"Computing the features of {base.name}"):
        images = (piece.permute(0, 3, 1, 2) / 255 - mean) / deviation
        images = nn.functional.interpolate(images, SIDE, mode="bicubic")
        parts.append(model(pixel_values=images).pooler_output.flatten(1))
    return torch.cat(parts)


@lru_cache(maxsize=1)
def _cached_features(base: hub.Pretrained, data_dir: Path) -> tuple[dict[str, Any], Tensor]:
    """Return what decides the features, which processors round differently, and the features."""
    pixels = sample(CIFAR100, data_dir)[0]["inputs"]
    recipe = {"base": base.digest, "images": cache.of_tensor(pixels), "side": SIDE}
    return recipe, cache.cached("images", [recipe], partial(_features, base, pixels))


class Cifar100Small(SmallInterpolation):
    """A linear layer on a pretrained model's features. Each class has 10 images in each split."""

    #: An image model: its name on the Hugging Face hub, or a folder.
    base: str = setting("facebook/dinov2-small", identity=False)
    #: The principal components of the training images' features that the layer reads.
    components: int = setting(128, low=1, high=1000)
    batch_size: int = setting(200, low=1)

    def build(self, split_seed: int, data_dir: Path) -> Problem:
        base = hub.find(self.base, "base", reads_text=False)
        images, classes = sample(CIFAR100, data_dir)
        recipe, features = _cached_features(base, data_dir)
        splits = _splits(images | {"inputs": features}, 1 / 3, split_seed)
        basis = principal(splits["train"]["inputs"], self.components)
        splits = {name: part | {"inputs": part["inputs"] @ basis} for name, part in splits.items()}
        problem = self.problem(splits, classes, _linear(basis.shape[1], len(classes)))
        problem.recipe = recipe
        return problem
