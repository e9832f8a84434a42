"""Scores and intervals, and the paired comparison of solvers that ran at one fixed setting."""

import math
from collections.abc import Callable, Collection, Mapping, Sequence
from functools import cache
from statistics import fmean
from typing import NamedTuple

import numpy as np
from scipy import stats

from saddlebench.benchmark.engine.selection import BROKEN as BROKEN
from saddlebench.benchmark.engine.selection import COLLAPSED as COLLAPSED
from saddlebench.benchmark.engine.selection import FEASIBLE as FEASIBLE
from saddlebench.benchmark.engine.selection import INFEASIBLE as INFEASIBLE
from saddlebench.benchmark.engine.selection import Score as Score
from saddlebench.benchmark.engine.selection import collapsed, judge
from saddlebench.benchmark.metrics.directions import as_error
from saddlebench.benchmark.record import Record

#: Intervals cover 1 - LEVEL, and two equal solvers are told apart at most this often.
LEVEL = 0.05


class Estimate(NamedTuple):
    mean: float
    #: Half the width of the Student-t interval; None from a single value.
    margin: float | None


def score(run: Record, headline: str, slack: float, split: str) -> Score:
    """Judge the true violation on the training rows, and the metric on `split`."""
    error = as_error(run.metrics.get(f"{split}/{headline}", math.nan), headline)
    violation = run.metrics.get("train/max_violation", math.nan)
    return judge(error, violation, slack, _has_collapsed(run, headline, split))


def _has_collapsed(run: Record, headline: str, split: str) -> bool:
    """Judged on validation rows where there are any, as in tuning."""
    split = "val" if f"val/{headline}" in run.metrics else split
    if run.metrics.get(f"{split}/rate") in (0, 1):
        return True
    name = f"{split}/{headline}"
    constant = run.info.get("constant", {}).get(name)
    # Where the objective only stands in for the task's metric, a constant may well minimise it.
    if constant is None or name not in run.metrics or run.info.get("headline") != headline:
        return False
    return collapsed(as_error(run.metrics[name], headline), as_error(constant, headline))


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


@cache
def wilson(successes: int, count: int) -> tuple[float, float]:
    interval = stats.binomtest(successes, count).proportion_ci(1 - LEVEL, method="wilson")
    return float(interval.low), float(interval.high)


def standing(scores: Collection[Score]) -> tuple[float, ...]:
    """The sort key of several seeds of one setting. For a single seed it agrees with `Score.key`.

    First come the shares of seeds that are unsolved, that collapsed or broke, and that broke.
    Then comes the mean error of the solved seeds or, without any, the mean violation.
    """
    errors = [s.error for s in scores if s.status == FEASIBLE]
    violations = [s.violation for s in scores if s.status == INFEASIBLE]
    worse = (INFEASIBLE, COLLAPSED, BROKEN)
    shares = [sum(s.status >= status for s in scores) / len(scores) for status in worse]
    return *shares, fmean(errors or violations or [0.0])


def always_better(ahead: Collection[Score], behind: Collection[Score]) -> bool:
    """One solver solves the task on every seed, and the other on none.

    No test can reach the level on a few seeds, yet this case must never be a tie.
    """
    return all(s.status == FEASIBLE for s in ahead) and all(s.status != FEASIBLE for s in behind)


def beats(ahead: Mapping[int, Score], behind: Mapping[int, Score]) -> bool:
    """Whether the seeds show that the solver with the better standing is really the better one.

    Feasibility comes first, by an exact sign test. Then a paired t-test compares errors on the
    seeds where both are feasible or, lacking two such seeds, violations.
    """
    if always_better(ahead.values(), behind.values()):
        return True
    pairs = [(ahead[seed], behind[seed]) for seed in ahead if seed in behind]
    wins = sum(a.status < b.status for a, b in pairs)
    losses = sum(a.status > b.status for a, b in pairs)
    if _sign_test(wins, losses):
        return True
    gains = [b.error - a.error for a, b in pairs if a.status == b.status == FEASIBLE]
    if len(gains) < 2:
        finished = [(a, b) for a, b in pairs if max(a.status, b.status) <= INFEASIBLE]
        gains = [b.violation - a.violation for a, b in finished]
    gain = estimate(gains)
    # The t interval leaves out zero exactly when the two-sided test rejects.
    return gain is not None and gain.margin is not None and gain.mean > gain.margin


def ranks(count: int, separated: Callable[[int, int], bool]) -> list[int]:
    """Each row, in order, shares the rank above it unless a row of that rank beats it."""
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
