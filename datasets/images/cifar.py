"""CIFAR-10 and CIFAR-100, with class-wise interpolation or with pairwise gaps in class loss."""

from abc import ABC
from functools import lru_cache, partial
from pathlib import Path
from typing import Any, ClassVar

import torch
from torch import Tensor, nn

from saddlebench.benchmark.network import Buffers, Network
from saddlebench.benchmark.problem import Batch, Problem, Request, Task
from saddlebench.benchmark.record import Facts
from saddlebench.benchmark.settings import setting
from saddlebench.benchmark.streams import Stream
from saddlebench.datasets.images.augmentation import Augmentation
from saddlebench.datasets.images.cifar_files import CIFAR10, CIFAR100, Source, load
from saddlebench.datasets.images.classwise import ClassProblem, Interpolation, LossGaps, hold_out
from saddlebench.datasets.images.convnets import MODELS, ChannelsLast, Model

FILES = (CIFAR10.archive, CIFAR10.subset, CIFAR100.archive, CIFAR100.subset)


def _normalise(pixels: Tensor, scale: Tensor, offset: Tensor) -> Tensor:
    # The bytes are stored pixel by pixel, so this view is channels-last with no copy.
    return offset.addcmul(pixels.to(scale.dtype), scale).permute(0, 3, 1, 2)


class FromBytes(nn.Module):
    """Turns byte images, as rows × 32 × 32 × 3, into the network's normalised inputs."""

    scale: Tensor
    offset: Tensor

    def __init__(self, scale: Tensor, offset: Tensor) -> None:
        super().__init__()
        self.register_buffer("scale", scale)
        self.register_buffer("offset", offset)

    def forward(self, pixels: Tensor) -> Tensor:
        return _normalise(pixels, self.scale, self.offset)


class ImageProblem(ClassProblem, ABC):
    """The images stay on the device as bytes. Only a batch is augmented and converted."""

    # One run's convolutions already fill the processor, and under vmap they use slower kernels.
    stacks = False
    capturable = True
    costly_evaluation = True
    chunk = 128

    def __init__(self, *args: Any, task: "ImageTask", **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self._augmentation = Augmentation(task.crop, task.flip, task.rotation)
        self._bf16, self._subset = task.bf16, task.subset
        mean, deviation = torch.tensor([task.mean, task.deviation], dtype=torch.float64)
        # These repeat along a row of pixels, since a broadcast over 3 channels does not vectorise.
        self.data["scale"] = (1 / (255 * deviation)).repeat(32, 1)
        self.data["offset"] = (-mean / deviation).repeat(32, 1)

    def describe(self) -> Facts:
        return super().describe() | ({"subset": True} if self._subset else {})

    def draw(self, request: Request, stream: Stream, start: int, count: int) -> Batch:
        augmentation = self._augmentation.draw(stream, start, count, self.rows(request))
        return super().draw(request, stream, start, count) | augmentation

    def batch(self, request: Request, draw: Batch, sampler: Batch) -> Batch:
        batch = super().batch(request, draw, sampler)
        return batch | {"inputs": self._augmentation(batch["inputs"], draw)}

    def forward(
        self, x: Tensor, inputs: Tensor, buffers: Buffers, training: bool
    ) -> tuple[Tensor, Buffers]:
        images = _normalise(inputs, self.data["scale"].to(x), self.data["offset"].to(x))
        if not self._bf16:
            return self.network(x, images, buffers, training)
        with torch.autocast(x.device.type, torch.bfloat16):
            logits, buffers = self.network(x, images, buffers, training)
        return logits.to(x.dtype), buffers

    def module(self, x: Tensor, buffers: Buffers) -> nn.Module:
        first = FromBytes(self.data["scale"].to(x), self.data["offset"].to(x))
        return nn.Sequential(first, self.network.module(x, buffers)).eval()


class ImageInterpolation(ImageProblem, Interpolation):
    pass


class ImageGaps(ImageProblem, LossGaps):
    pass


@lru_cache(maxsize=4)
def _network(model: Model, classes: int) -> Network:
    return ChannelsLast(partial(MODELS[model], classes))


class ImageTask(Task, ABC):
    source: ClassVar[Source]
    #: The mean and standard deviation of each channel, for pixels in [0, 1].
    mean: ClassVar[tuple[float, float, float]]
    deviation: ClassVar[tuple[float, float, float]]

    #: Read `cifar10_subset.npz` or `cifar100_subset.npz` from the data folder, not the full set.
    subset: bool = False
    model: Model = "resnet18"
    #: Training images are shifted by up to this many pixels each way.
    crop: int = setting(0, low=0, high=31)
    flip: bool = False
    #: Training images are rotated by up to this many degrees each way.
    rotation: float = setting(0.0, low=0, high=180)
    #: Run the network in bfloat16. The weights, the loss and the solver keep their precision.
    bf16: bool = False


class InterpolationTask(ImageTask, ABC):
    """The network of least norm that fits every class (arXiv 2511.14320)."""

    crop: int = setting(4, low=0, high=31)
    flip: bool = True
    rotation: float = setting(15.0, low=0, high=180)
    #: The largest mean cross-entropy that a class may have; 0 makes equalities.
    tolerance: float = setting(0.0, low=0)
    #: The objective is weight_decay / 2 times the squared norm of the parameters.
    weight_decay: float = setting(5e-4, low=0)
    #: The share of the training rows that becomes the `val` split.
    validation: float = setting(0.0, low=0, high=1)

    def build(self, split_seed: int, data_dir: Path) -> Problem:
        train, test, classes = load(self.source, self.subset, data_dir)
        splits = {"train": train}
        if self.validation:
            splits["train"], splits["val"] = hold_out(train, self.validation, Stream(split_seed))
        return ImageInterpolation(
            splits | {"test": test},
            classes,
            _network(self.model, len(classes)),
            self.tolerance,
            batch_size=128,
            weight_decay=self.weight_decay,
            task=self,
        )


class GapTask(ImageTask, ABC):
    """Equal loss on all classes, to a tolerance (arXiv 2605.18618, experiments E5 and E6).

    The official test set is halved into `val` and `test`. Batches hold equally many rows of each
    class. The authors' public loaders do not balance them, so an absent class gives 0/0 there.
    """

    mean = deviation = (0.5, 0.5, 0.5)
    batch_size: ClassVar[int]

    #: How far one class's mean cross-entropy may exceed another's; 0 makes equalities.
    tolerance: float = setting(0.1, low=0)

    def build(self, split_seed: int, data_dir: Path) -> Problem:
        train, test, classes = load(self.source, self.subset, data_dir)
        test, val = hold_out(test, 0.5, Stream(split_seed))
        return ImageGaps(
            {"train": train, "val": val, "test": test},
            classes,
            _network(self.model, len(classes)),
            self.tolerance,
            batch_size=self.batch_size,
            balanced=True,
            task=self,
        )


class Cifar10(InterpolationTask):
    source = CIFAR10
    mean, deviation = (0.4914, 0.4822, 0.4465), (0.2023, 0.1994, 0.2010)


class Cifar100(InterpolationTask):
    source = CIFAR100
    mean, deviation = (0.5071, 0.4865, 0.4409), (0.2673, 0.2564, 0.2762)


class Cifar10Gap(GapTask):
    source, batch_size = CIFAR10, 120

    model: Model = "lenet"


class Cifar100Gap(GapTask):
    source, batch_size = CIFAR100, 400

    #: Ours has 100 outputs. The authors keep torchvision's default of 1,000.
    model: Model = "resnet18_imagenet"
