"""Random numbers as a pure function of a key and a position.

A stream has no state to save, gives the same numbers on every device, and is read in blocks of
any length. So a run's batches depend neither on its stack nor on where it was resumed.
"""

import hashlib
import math
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

import torch
from torch import Tensor

from saddlebench.benchmark.support.sorting import sort

# SplitMix64's constants, as signed 64-bit integers.
_GAMMA, _MIX_1, _MIX_2 = (
    constant - 2**64 for constant in (0x9E3779B97F4A7C15, 0xBF58476D1CE4E5B9, 0x94D049BB133111EB)
)


def _shift(z: Tensor, bits: int) -> Tensor:
    """A logical right shift; torch's own carries the sign bit along."""
    return (z >> bits) & ((1 << (64 - bits)) - 1)


@dataclass(frozen=True)
class Stream:
    key: int
    device: torch.device = torch.device("cpu")

    def child(self, *labels: object) -> "Stream":
        """An independent stream. Equal labels give equal streams."""
        return self._hashed(repr((self.key, labels)))

    def for_request(self, key: str) -> "Stream":
        """The stream of the batches whose request has this `key`."""
        return self._hashed(f"({self.key!r}, ({key},))")

    def _hashed(self, text: str) -> "Stream":
        digest = hashlib.blake2b(text.encode(), digest_size=8).digest()
        return Stream(int.from_bytes(digest, "little", signed=True), self.device)

    def _offset(self) -> Tensor | int:
        return self.key

    def _bits(self, start: int, count: int, shape: tuple[int, ...]) -> Tensor:
        size = math.prod(shape)
        z = torch.arange(start * size, (start + count) * size, device=self.device)
        z = (z + 1) * _GAMMA + self._offset()
        z = (z ^ _shift(z, 30)) * _MIX_1
        z = (z ^ _shift(z, 27)) * _MIX_2
        return (z ^ _shift(z, 31)).view(count, *shape)

    def uniform(self, start: int, count: int, *shape: int) -> Tensor:
        """Doubles in [0, 1) for steps start .. start + count - 1, as (count, *shape)."""
        return _shift(self._bits(start, count, shape), 11).double() * 2.0**-53

    def integers(self, n: int, start: int, count: int, *shape: int) -> Tensor:
        """Integers below n, drawn with replacement, as (count, *shape)."""
        return _shift(self._bits(start, count, shape), 1) % n

    def passes(self, n: int, start: int, count: int, size: int) -> Tensor:
        """Batches of indices below n, as (count, size), from one shuffled pass after another."""
        first, offset = divmod(start * size, n)
        needed = math.ceil((offset + count * size) / n)
        # Sorting random keys that carry their index in their low bits is faster than argsort.
        low = (1 << n.bit_length()) - 1
        keys = self._bits(first, needed, (n,)) & ~low | torch.arange(n, device=self.device)
        order = sort(keys) & low
        return order.reshape(-1)[offset : offset + count * size].view(count, size)


@dataclass(frozen=True, eq=False)
class Streams:
    """The streams of several runs. Their children are hashed and sent to the device only once."""

    members: tuple[Stream, ...]
    _children: dict[tuple, "Streams"] = field(default_factory=dict)

    @cached_property
    def keys(self) -> Tensor:
        return torch.tensor([one.key for one in self.members], device=self.members[0].device)

    def child(self, labels: tuple) -> "Streams":
        if labels not in self._children:
            self._children[labels] = Streams(tuple(one.child(*labels) for one in self.members))
        return self._children[labels]

    def at(self, position: Tensor) -> Stream:
        """The stream of the member at `position`, a scalar that `vmap` may vary."""
        return _Member(0, self.members[0].device, self, position)


@dataclass(frozen=True, eq=False)
class _Member(Stream):
    streams: Streams = Streams(())
    position: Any = None

    def child(self, *labels: object) -> Stream:
        return self.streams.child(labels).at(self.position)

    def _offset(self) -> Tensor:
        return self.streams.keys.index_select(0, self.position[None])[0]
