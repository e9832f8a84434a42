"""Random crop, flip and rotation of a batch of byte images, as one gather on their device."""

import math
from dataclasses import dataclass

import torch
from torch import Tensor

from saddlebench.benchmark.problem import Batch
from saddlebench.benchmark.streams import Stream


@dataclass(frozen=True)
class Augmentation:
    """torchvision's `RandomCrop(padding=...)`, `RandomHorizontalFlip` and `RandomRotation`.

    They apply in that order, with their defaults: nearest neighbour, and black outside the image.
    Each of them only moves pixels, so one lookup of each pixel's source applies all three.
    """

    padding: int = 0
    flip: bool = False
    degrees: float = 0.0

    def draw(self, stream: Stream, start: int, count: int, rows: int) -> Batch:
        draw = {}
        if self.padding:
            corner = stream.child("crop").integers(2 * self.padding + 1, start, count, rows, 2)
            draw["shift"] = corner - self.padding
        if self.flip:
            draw["flip"] = stream.child("flip").integers(2, start, count, rows) == 1
        if self.degrees:
            uniform = stream.child("rotation").uniform(start, count, rows)
            draw["angle"] = ((2 * uniform - 1) * math.radians(self.degrees)).float()
        return draw

    def __call__(self, images: Tensor, draw: Batch) -> Tensor:
        """`images` are square, as (rows, side, side, channels)."""
        if not (self.padding or self.flip or self.degrees):
            return images
        rows, side, _, channels = images.shape
        column = torch.arange(side, device=images.device).view(1, 1, side)
        row = column.view(1, side, 1)
        inside = torch.ones_like(column, dtype=torch.bool)

        def within(index: Tensor) -> Tensor:
            return (index >= 0) & (index < side)

        if self.degrees:
            angle, centre = draw["angle"].view(-1, 1, 1), (side - 1) / 2
            down, right = row - centre, column - centre
            row = (down * angle.cos() + right * angle.sin() + centre).round().long()
            column = (right * angle.cos() - down * angle.sin() + centre).round().long()
            inside = within(row) & within(column)
        if self.flip:
            column = torch.where(draw["flip"].view(-1, 1, 1), side - 1 - column, column)
        if self.padding:
            shift = draw["shift"].view(-1, 2, 1, 1)
            row, column = row + shift[:, 0], column + shift[:, 1]
            inside = inside & within(row) & within(column)
        source = ((row * side + column) * inside).view(rows, -1, 1).expand(-1, -1, channels)
        pixels = images.reshape(rows, -1, channels).gather(1, source)
        return pixels.view(images.shape) * inside[..., None]
