"""Intervals, the order of solvers, and the paired comparison that decides ties."""

import math
from collections.abc import Callable, Collection, Mapping, Sequence
from functools import cache
from typing import NamedTuple

import numpy as np
from scipy import stats

#: Intervals cover 1 - LEVEL, and two equal solvers are told apart at most this often.
LEVEL = 0.05
FEASIBLE, INFEASIBLE, BROKEN = range(3)


class Score(NamedTuple):
    """How one seed ended. `error` is the task's metric, turned so that lower is better."""

    status: int
    error: float = math.nan
    violation: float = math.nan


class Estimate(NamedTuple):
    mean: float
    #: Half the width of the Student-t interval; None from a single value.
    margin: float | None


def score(metrics: Mapping[str, float], headline: str, limit: float, on: str, by: str) -> Score:
    """Judge the true violation on the split `on`, and the metric on the split `by`."""
    value = metrics.get(f"{by}/{headline}", math.nan)
    violation = metrics.get(f"{on}/max_violation", math.nan)
    if not (math.isfinite(value) and math.isfinite(violation)):
        return Score(BROKEN)
    return Score(FEASIBLE if violation <= limit else INFEASIBLE, error(value, headline), violation)


def error(value: float, headline: str) -> float:
    return 1 - value if headline == "accuracy" else value


def estimate(values: Collection[float]) -> Estimate | None:
    finite = [value for value in values if math.isfinite(value)]
    if len(finite) < 2:
        return Estimate(finite[0], None) if finite else None
    spread = np.std(finite, ddof=1) / math.sqrt(len(finite))
    return Estimate(float(np.mean(finite)), float(_quantile(len(finite) - 1) * spread))


# A large sweep compares many thousands of pairs, with only a few distinct counts.
@cache
def _quantile(freedom: int) -> float:
    return stats.t.ppf(1 - LEVEL / 2, freedom)


@cache
def _sign_test(wins: int, losses: int) -> bool:
    return wins > losses and stats.binomtest(wins, wins + losses).pvalue < LEVEL


def wilson(successes: int, count: int) -> tuple[float, float]:
    interval = stats.binomtest(successes, count).proportion_ci(1 - LEVEL, method="wilson")
    return float(interval.low), float(interval.high)


def standing(scores: Collection[Score]) -> tuple[float, float, float]:
    """The sort key of a solver: seeds not feasible, then seeds broken, then error or violation."""
    errors = [s.error for s in scores if s.status == FEASIBLE]
    violations = [s.violation for s in scores if s.status == INFEASIBLE]
    broken = len(scores) - len(errors) - len(violations)
    mean = float(np.mean(errors or violations or [0.0]))
    return 1 - len(errors) / len(scores), broken / len(scores), mean


def beats(ahead: Mapping[int, Score], behind: Mapping[int, Score]) -> bool:
    """Whether the seeds show that the solver with the better standing is really the better one.

    Feasibility comes first, by an exact sign test. Then a paired t-test compares errors on the
    seeds where both are feasible or, lacking two such seeds, violations.
    """
    # No test can reach the level on five seeds or fewer, yet this case must never be a tie.
    if all(s.status == FEASIBLE for s in ahead.values()) and not any(
        s.status == FEASIBLE for s in behind.values()
    ):
        return True
    pairs = [(ahead[seed], behind[seed]) for seed in ahead if seed in behind]
    wins = sum(a.status < b.status for a, b in pairs)
    losses = sum(a.status > b.status for a, b in pairs)
    if _sign_test(wins, losses):
        return True
    gains = [b.error - a.error for a, b in pairs if a.status == b.status == FEASIBLE]
    if len(gains) < 2:
        finished = [(a, b) for a, b in pairs if BROKEN not in (a.status, b.status)]
        gains = [b.violation - a.violation for a, b in finished]
    gain = estimate(gains)
    # The t interval leaves out zero exactly when the two-sided test rejects.
    return gain is not None and gain.margin is not None and gain.mean > gain.margin


def ranks(count: int, separated: Callable[[int, int], bool]) -> list[int]:
    """Down the order, a row shares the rank above it unless a row of that rank beats it."""
    result, first = [], 0
    for row in range(count):
        if any(separated(above, row) for above in range(first, row)):
            first = row
        result.append(first + 1)
    return result


def ratios(solvers: Sequence[Mapping[int, Score]]) -> list[list[float]]:
    """Each seed's error over the least that any solver reached feasibly on that seed."""
    best: dict[int, float] = {}
    for scores in solvers:
        for seed, s in scores.items():
            if s.status == FEASIBLE:
                best[seed] = min(s.error, best.get(seed, math.inf))

    def ratio(seed: int, s: Score) -> float:
        if s.status != FEASIBLE:
            return math.inf
        # The usual ratio where the best is positive, and still ordered where it is not.
        return 1 + (s.error - best[seed]) / max(abs(best[seed]), 1e-12)

    return [[ratio(seed, s) for seed, s in scores.items()] for scores in solvers]


def profile(tasks: Collection[Sequence[float]], factor: float) -> float:
    """The share of seeds solved within `factor` of the best, with every task weighing the same."""
    return float(np.mean([np.mean(np.asarray(seeds) <= factor) for seeds in tasks]))
