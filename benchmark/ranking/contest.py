"""The order of tuned solvers, and the tests between them, on one task or on several.

Every run comes from a study of its own, so a solver's runs are independent samples of what tuning
and then training it gives. Two solvers are compared by a Mann-Whitney test on the runs' order under
the ranked rule; over several tasks, by its stratified form (van Elteren's test). Holm's method
corrects for the number of pairs.
"""

import math
from bisect import bisect_left, bisect_right
from collections.abc import Hashable, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import combinations
from statistics import fmean
from typing import Any, NamedTuple, TypeVar

import numpy as np

from saddlebench.benchmark.ranking import statistics
from saddlebench.benchmark.ranking.statistics import LEVEL, Score

Name = TypeVar("Name", bound=Hashable)
#: One solver's scores on each task.
Results = Sequence[Sequence[Score]]


class Duel(NamedTuple):
    #: The chance that a run of the first solver beats a run of the second. A draw counts half.
    wins: float
    #: Two-sided, and not corrected for other pairs.
    p_value: float


@dataclass
class Place:
    #: The mean of `Duel.wins` against the other solvers; None if there is no other.
    wins: float | None
    #: One more than the number of solvers that are significantly better.
    best: int
    #: The number of solvers, less those that are significantly worse.
    worst: int
    #: A single rank, which solvers that cannot be separated share.
    rank: int
    tied: list[Any] = field(repr=False)


def duel(first: Results, second: Results) -> Duel:
    """The tasks count equally."""
    lead = variance = step = 0.0
    for ours, theirs in zip(first, second, strict=True):
        m, n = len(ours), len(theirs)
        keys = [score.key for score in (*ours, *theirs)]
        # Mid-ranks less their mean, with the best run highest.
        order = sorted(keys)
        ranks = np.array([m + n - bisect_right(order, k) - bisect_left(order, k) for k in keys]) / 2
        lead += ranks[:m].sum() / (m * n)
        variance += ranks @ ranks / (m + n - 1) / (m * n * (m + n))
        step = max(step, 1 / (m * n))
    # Half a step is the usual correction for continuity.
    z = max(abs(lead) - step / 2, 0) / math.sqrt(variance) if variance else 0.0
    certain = any(
        all(map(statistics.always_better, *p)) for p in ((first, second), (second, first))
    )
    return Duel(float(0.5 + lead / len(first)), 0.0 if certain else math.erfc(z / math.sqrt(2)))


def holm(p_values: Mapping[Any, float]) -> set[Any]:
    """The significant keys. The chance that any of them is a false finding is at most `LEVEL`."""
    found = set()
    for index, name in enumerate(sorted(p_values, key=p_values.__getitem__)):
        if p_values[name] > LEVEL / (len(p_values) - index):
            break
        found.add(name)
    return found


def contest(solvers: Mapping[Name, Results]) -> dict[Name, Place]:
    """Each solver's place, best first. Solvers with equal wins keep the order that they came in."""
    duels = {(a, b): duel(solvers[a], solvers[b]) for a, b in combinations(solvers, 2)}
    significant = holm({pair: result.p_value for pair, result in duels.items()})
    beats = {pair if duels[pair].wins > 0.5 else pair[::-1] for pair in significant}
    chances = {pair: result.wins for pair, result in duels.items()}
    chances |= {(b, a): 1 - wins for (a, b), wins in chances.items()}
    others = {name: [other for other in solvers if other != name] for name in solvers}
    wins = {a: round(fmean(chances[a, b] for b in bs), 12) for a, bs in others.items() if bs}
    order = sorted(solvers, key=lambda name: -wins.get(name, 0))
    ranks = statistics.ranks(len(order), lambda i, j: (order[i], order[j]) in beats)
    return {
        a: Place(
            wins.get(a),
            1 + sum((b, a) in beats for b in others[a]),
            len(order) - sum((a, b) in beats for b in others[a]),
            rank,
            [b for b in order if b != a and (a, b) not in beats and (b, a) not in beats],
        )
        for a, rank in zip(order, ranks, strict=True)
    }
