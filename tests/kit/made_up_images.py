"""Images that stand in for CIFAR: each class has its own colour, under noise."""

from functools import cache

import torch

from saddlebench.datasets.images import cifar, cifar_small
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


@cache
def image_model():
    """A vision transformer with random weights."""
    from tiny_language import home
    from transformers import Dinov2Config, Dinov2Model

    config = Dinov2Config(hidden_size=16, num_hidden_layers=1, num_attention_heads=2, patch_size=28)
    with torch.random.fork_rng(devices=[]):
        torch.manual_seed(0)
        Dinov2Model(config).save_pretrained(home() / "vision")
    return home() / "vision"


def use_samples(monkeypatch, task):
    """Return the overrides with which a small CIFAR task needs no download."""
    from tiny_language import features, home

    def sample(source, data_dir):
        return made_up_images(int(source.reader.removeprefix("CIFAR")), 9)[::2]

    monkeypatch.setattr(cifar_small, "sample", sample)
    monkeypatch.setattr(features, "folder", lambda: home() / "cache")
    return [f"task.base={image_model()}"] * (task == "cifar100_small")
