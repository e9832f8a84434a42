"""Images that stand in for CIFAR: each class has its own colour, under noise."""

import torch

from saddlebench.datasets.images import cifar
from saddlebench.datasets.images.cifar_files import Images


def made_up_images(classes, per_class):
    generator = torch.Generator().manual_seed(0)
    colours = torch.randint(200, (classes, 1, 1, 3), generator=generator)

    def table(count):
        labels = torch.arange(classes * count) % classes
        noise = torch.randint(56, (len(labels), 32, 32, 3), generator=generator)
        return {"inputs": (colours[labels] + noise).byte(), "groups": labels}

    return Images(table(per_class), table(2), tuple(f"class_{g}" for g in range(classes)))


def use_images(monkeypatch, per_class=12):
    def load(source, subset, data_dir):
        return made_up_images(int(source.reader.removeprefix("CIFAR")), per_class)

    monkeypatch.setattr(cifar, "load", load)
