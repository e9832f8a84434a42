"""A solver's search ranges, and quasi-random points in them."""

import dataclasses
import math
from collections.abc import Collection, Sequence
from typing import TYPE_CHECKING, Any, NamedTuple

import numpy as np
from scipy import stats

from saddlebench.benchmark.errors import UserError
from saddlebench.benchmark.support.plain import key

if TYPE_CHECKING:
    from saddlebench.benchmark.method import Method

Fields = dict[str, Any]
#: The share of a range that a search around a setting covers on each side of it.
REACH = 0.2
#: The share of a range, at each of its ends, that counts as its edge.
EDGE = 0.1
#: The best trials crowd an edge if chance alone would put that many there less often than this.
CHANCE = 1e-3


class Interval(NamedTuple):
    """Searched on a log scale if both ends are positive."""

    low: float
    high: float
    whole: bool
    #: The ends past which the field has no valid value.
    closed: tuple[bool, bool]

    def at(self, share: float) -> float:
        low, high = self.low, self.high + self.whole
        value = low * (high / low) ** share if low > 0 else low + (high - low) * share
        return min(math.floor(value) if self.whole else rounded(value), self.high)

    def share(self, value: float) -> float:
        scale = math.log if self.low > 0 else float
        low, high = scale(self.low), scale(self.high + self.whole)
        value = min(max(value + self.whole / 2, self.low), self.high + self.whole)
        return (scale(value) - low) / (high - low) if high > low else 0.5

    def written(self) -> list[Any]:
        return [self.low, self.high]


class Choices(NamedTuple):
    values: list[Any]

    def at(self, share: float) -> Any:
        return self.values[int(share * len(self.values))]

    def share(self, value: Any) -> float:
        return (self.values.index(value) + 0.5) / len(self.values) if value in self.values else 0.5

    def written(self) -> list[Any]:
        return self.values


class Space:
    """The fields of a solver that declare `search`, except those that are `held`.

    `more` gives the two ends of further fields, or other ends for these.
    """

    def __init__(
        self, solver: "Method", held: Collection[str] = (), more: Fields | None = None
    ) -> None:
        fields = [field for field in dataclasses.fields(solver) if field.name not in held]
        searches = {field.name: field.metadata.get("search") for field in fields}
        searches |= {name: tuple(ends) for name, ends in (more or {}).items()}
        self.ranges = {
            field.name: _range(field, searches[field.name])
            for field in fields
            if searches[field.name] is not None
        }

    def sample(self, count: int, seed: str, around: Fields | None = None) -> list[Fields]:
        """The start of a scrambled Halton sequence, over the whole ranges or around a setting."""
        if not (count and self.ranges):
            return []
        random = np.random.default_rng(int(key(seed), 16))
        points = stats.qmc.Halton(len(self.ranges), seed=random).random(count)
        if around is not None:
            centre = np.array(self.position(around))
            low, high = (centre - REACH).clip(0, 1), (centre + REACH).clip(0, 1)
            points = low + (high - low) * points
        return [
            {
                name: ends.at(share)
                for (name, ends), share in zip(self.ranges.items(), p, strict=True)
            }
            for p in points.tolist()
        ]

    def position(self, fields: Fields) -> list[float]:
        """Where a setting lies, with each range scaled to run from 0 to 1."""
        return [
            0.5 if fields[name] is None else ends.share(fields[name])
            for name, ends in self.ranges.items()
        ]

    def crowded_edges(self, best: Sequence[Fields]) -> list[str]:
        """The ends near which more of the best trials lie than chance explains."""
        found = []
        for name, ends in self.ranges.items():
            # With few whole numbers in a range, one of them alone fills more than its edge.
            if isinstance(ends, Choices) or (ends.whole and ends.share(ends.low) > EDGE / 2):
                continue
            shares = np.array([ends.share(fields[name]) for fields in best])
            counts = int((shares < EDGE).sum()), int((shares > 1 - EDGE).sum())
            sides = ("lower", "upper"), ends.written(), counts, ends.closed
            for side, end, count, closed in zip(*sides, strict=True):
                if not closed and stats.binom.sf(count - 1, len(best), EDGE) < CHANCE:
                    found.append(f"the {side} end of {name}, {end:g}")
        return found


def rounded(value: Any) -> Any:
    return float(f"{value:.4g}") if isinstance(value, float) else value


def _range(field: dataclasses.Field, search: Any) -> Interval | Choices:
    if isinstance(search, list) and search:
        return Choices(search)
    if not (
        isinstance(search, tuple)
        and len(search) == 2
        and all(isinstance(end, int | float) and math.isfinite(end) for end in search)
        and search[0] <= search[1]
    ):
        raise UserError(
            f"solver.{field.name} has search={search!r}. Give (low, high) or a list of choices."
        )
    whole = field.type in (int, "int", int | None, "int | None")
    low, high = map(int if whole else float, search)
    return Interval(
        low, high, whole, (low == field.metadata["low"], high == field.metadata["high"])
    )
