"""Networks for 32×32 colour images. Each takes the number of classes."""

from collections.abc import Callable
from typing import Literal

import torch
from torch import Tensor, nn
from torch.func import functional_call

from saddlebench.benchmark.network import Buffers, Network

Model = Literal["resnet18", "resnet18_imagenet", "cnn", "lenet"]


class ChannelsLast(Network):
    """A network whose flat vector and `shapes` hold each filter channels-last, like the images.

    Otherwise every step would transpose all filters twice, and their gradients once.
    """

    def __init__(self, factory: Callable[[], nn.Module]) -> None:
        super().__init__(factory)
        self._module_shapes = self.shapes
        self.shapes = {
            name: torch.Size([shape[0], *shape[2:], shape[1]]) if len(shape) == 4 else shape
            for name, shape in self._module_shapes.items()
        }

    def init(self, seed: int) -> tuple[Tensor, Buffers]:
        x, buffers = super().init(seed)
        parts = [p.view(self._module_shapes[name]) for name, p in self.unflatten(x).items()]
        return torch.cat(
            [(p.movedim(1, -1) if p.ndim == 4 else p).flatten() for p in parts]
        ), buffers

    def _weights(self, x: Tensor) -> dict[str, Tensor]:
        """Views with the shapes that the module expects."""
        return {n: p.movedim(-1, 1) if p.ndim == 4 else p for n, p in self.unflatten(x).items()}

    def __call__(
        self, x: Tensor, inputs: Tensor, buffers: Buffers, training: bool
    ) -> tuple[Tensor, Buffers]:
        buffers = {name: buffer.clone() for name, buffer in buffers.items()}
        self._template.train(training)
        return functional_call(self._template, self._weights(x) | buffers, (inputs,)), buffers

    def module(self, x: Tensor, buffers: Buffers) -> nn.Module:
        module = self._fresh(0).to(x.device, x.dtype)
        module.load_state_dict(self._weights(x) | buffers)
        return module.eval()


def resnet18_imagenet(classes: int) -> nn.Module:
    """torchvision's ResNet-18, untrained. Its stem shrinks a 32×32 image to 8×8."""
    from torchvision.models import resnet18

    return resnet18(num_classes=classes)


def resnet18(classes: int) -> nn.Module:
    """ResNet-18 for small images: a 3×3 stem of stride 1, and no pooling after it."""
    model = resnet18_imagenet(classes)
    model.conv1 = nn.Conv2d(3, 64, 3, padding=1, bias=False)
    model.maxpool = nn.Identity()
    return model


class WhitenedStem(nn.Module):
    """A 4×4 convolution of stride 2, learnt on whitened patches.

    Neighbouring pixels, and the three colours, are so alike that SGD is slow to find filters for
    their differences. The whitening assumes a correlation of 0.9 between colours and from one pixel
    to the next, so it reads no data. It is applied to the filters and not to the images, which
    costs almost nothing.
    """

    whitening: Tensor

    def __init__(self, channels: int) -> None:
        super().__init__()
        self.filters = nn.Linear(3 * 4 * 4, channels, bias=False)
        place = torch.arange(4, dtype=torch.float64)
        line = 0.9 ** (place[:, None] - place).abs()
        colours = 0.9 + 0.1 * torch.eye(3, dtype=torch.float64)
        variances, axes = torch.linalg.eigh(colours.kron(line.kron(line)))
        self.register_buffer("whitening", (axes * (variances + 0.01).rsqrt() @ axes.T).float())

    def forward(self, images: Tensor) -> Tensor:
        filters = (self.filters.weight @ self.whitening).view(-1, 3, 4, 4)
        return nn.functional.conv2d(images, filters, stride=2, padding=1)


def cnn(classes: int) -> nn.Module:
    """Three convolutions with batch norm, sized to learn in a few seconds on a CPU."""

    def convolution(inputs: int, outputs: int) -> nn.Module:
        return nn.Conv2d(inputs, outputs, 3, padding=1, bias=False)

    # Pooling first leaves batch norm and ReLU a quarter of the work.
    return nn.Sequential(
        *(WhitenedStem(48), nn.MaxPool2d(2), nn.BatchNorm2d(48), nn.ReLU(True)),
        *(convolution(48, 96), nn.MaxPool2d(2), nn.BatchNorm2d(96), nn.ReLU(True)),
        *(convolution(96, 192), nn.BatchNorm2d(192), nn.ReLU(True)),
        nn.AvgPool2d(2),
        nn.Flatten(),
        nn.Linear(768, classes),
    )


def lenet(classes: int) -> nn.Module:
    """The small network of the penalty-barrier paper's CIFAR-10 experiment."""
    # ReLU and max-pooling commute, and this order is the cheaper one.
    return nn.Sequential(
        *(nn.Conv2d(3, 6, 5), nn.MaxPool2d(2), nn.ReLU()),
        *(nn.Conv2d(6, 16, 5), nn.MaxPool2d(2), nn.ReLU()),
        nn.Flatten(),
        *(nn.Linear(400, 120), nn.ReLU(), nn.Linear(120, 84), nn.ReLU(), nn.Linear(84, classes)),
    )


MODELS: dict[Model, Callable[[int], nn.Module]] = {
    "resnet18": resnet18,
    "resnet18_imagenet": resnet18_imagenet,
    "cnn": cnn,
    "lenet": lenet,
}
