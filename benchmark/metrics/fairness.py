"""Accuracy and group fairness of a binary classifier. The decision is positive if p > ½.

With more than two groups, a gap is the largest over the pairs of groups.
"""

from itertools import combinations
from typing import cast

import numpy as np

from saddlebench.benchmark.engine.run import Result
from saddlebench.benchmark.problem import Batch


def fairness(result: Result, split: str) -> dict[str, float]:
    extras = cast(Batch, result.evaluation(split).extras)
    if not {"scores", "labels"} <= extras.keys():
        return {}
    rows = {name: column.detach().cpu().double().numpy() for name, column in extras.items()}
    if rows["scores"].ndim != 1:
        return {}
    return binary_metrics(rows, result.problem.groups)


def binary_metrics(rows: dict[str, np.ndarray], names: tuple[str, ...]) -> dict[str, float]:
    """From per-row `scores` and `labels`, and where given `logits`, `soft` and `groups`."""
    scores, labels = rows["scores"], rows["labels"] > 0.5
    if "logits" in rows:
        logits = rows["logits"]
    else:
        clipped = scores.clip(1e-12, 1 - 1e-12)
        logits = np.log(clipped) - np.log1p(-clipped)
    decisions = logits > 0
    accuracy = (decisions == labels).mean()
    found = {"accuracy": accuracy, "inaccuracy": 1 - accuracy, "rate": decisions.mean()}
    if 0 < labels.mean() < 1:
        found["auc"] = auc(logits, labels)
    members = {name: rows["groups"] == g for g, name in enumerate(names) if "groups" in rows}
    members = {name: member for name, member in members.items() if member.any()}
    groups = list(members.values())
    if len(groups) > 1:
        found |= {f"rate/{name}": decisions[member].mean() for name, member in members.items()}
        losses = np.logaddexp(0, np.where(labels, -logits, logits))
        found["rate_disparity"] = found["independence"] = np.ptp(
            [decisions[g].mean() for g in groups]
        )
        found["soft_rate_disparity"] = np.ptp([rows.get("soft", scores)[g].mean() for g in groups])
        found["loss_gap"] = np.ptp([losses[g].mean() for g in groups])
        found["separation"] = _conditional_gap(decisions, labels, groups)
        found["sufficiency"] = _conditional_gap(labels, decisions, groups)
        if aucs := [auc(logits[g], labels[g]) for g in groups if 0 < labels[g].mean() < 1]:
            found["group_auc"] = np.mean(aucs)
        # The binned distance is not symmetric: the larger group sets the bins, as in the paper.
        ordered = sorted((np.sort(scores[g]) for g in groups), key=len, reverse=True)
        pairs = list(combinations(ordered, 2))
        found["wasserstein"] = max(binned_wasserstein(a, b) for a, b in pairs)
        found["wasserstein_exact"] = max(exact_wasserstein(a, b) for a, b in pairs)
    return {name: float(value) for name, value in found.items()}


def auc(scores: np.ndarray, labels: np.ndarray) -> float:
    """The chance that a positive row outscores a negative one, a tie counting half."""
    negatives, positives = np.sort(scores[~labels]), np.sort(scores[labels])
    ranks = negatives.searchsorted(positives, "left") + negatives.searchsorted(positives, "right")
    return ranks.mean() / (2 * len(negatives))


def _conditional_gap(event: np.ndarray, given: np.ndarray, groups: list[np.ndarray]) -> float:
    """Δ P(event | given) + Δ P(event | not given), where 0/0 counts as 0."""
    shares = np.array(
        [[(event & g & c).sum() / max((g & c).sum(), 1) for c in (given, ~given)] for g in groups]
    )
    return np.abs(shares[:, None] - shares).sum(-1).max()


def binned_wasserstein(first: np.ndarray, second: np.ndarray, bins: int = 50) -> float:
    """The squared 2-Wasserstein distance of two histograms, as in arXiv 2507.04033.

    The bins span `first`, scores outside them are dropped, and a bin's mass sits at its right edge.
    """
    low, high = first.min(), first.max()
    edges = np.linspace(low, high, bins + 1)
    if not ((low <= second) & (second <= high)).any():
        # The paper's figure is 0/0 here. Bins over both groups keep the distance meaningful.
        edges = np.linspace(min(low, second.min()), max(high, second.max()), bins + 1)
    totals = [np.histogram(scores, edges)[0].cumsum() for scores in (first, second)]
    a, b = (total / total[-1] for total in totals)
    return _quantile_distance(edges[1:], a, edges[1:], b, power=2)


def exact_wasserstein(first: np.ndarray, second: np.ndarray) -> float:
    """The 1-Wasserstein distance of two sorted samples."""
    a, b = (np.arange(1, len(scores) + 1) / len(scores) for scores in (first, second))
    return _quantile_distance(first, a, second, b, power=1)


def _quantile_distance(
    x: np.ndarray, x_levels: np.ndarray, y: np.ndarray, y_levels: np.ndarray, power: int
) -> float:
    """∫ |Q_x(t) − Q_y(t)|^power dt, for sorted atoms with their cumulative masses."""
    levels = np.union1d(x_levels, y_levels)
    gaps = x[x_levels.searchsorted(levels)] - y[y_levels.searchsorted(levels)]
    return float(np.diff(levels, prepend=0) @ np.abs(gaps) ** power)
