"""Accuracy and group fairness of a binary classifier. The decision is positive if p > ½.

With more than two groups, a gap is the largest over the pairs of groups. Groups with no rows in
the split are left out. Every figure takes account of the rows' weights, if they have any.
"""

from collections.abc import Mapping
from typing import Any

import torch
from torch import Tensor

from saddlebench.benchmark.engine.run import Result
from saddlebench.benchmark.metrics.distributions import auc, binned_distances, exact_distances
from saddlebench.benchmark.metrics.metric import Metric, Values, as_floats, ratio, spread
from saddlebench.benchmark.problem import Extras
from saddlebench.benchmark.rows import membership
from saddlebench.benchmark.support.sorting import argsort


def is_binary(extras: Extras) -> bool:
    return "labels" in extras and "scores" in extras and extras["scores"].ndim == 1


@Metric
def fairness(result: Result, split: str) -> Values:
    extras = result.evaluation(split).extras
    return _values(extras, result.problem.groups) if is_binary(extras) else {}


def binary_metrics(rows: Mapping[str, Any], names: tuple[str, ...]) -> dict[str, float]:
    """From arrays with the keys of `Extras`, of which `scores` and `labels` are needed."""
    tensors: Any = {name: torch.as_tensor(column) for name, column in rows.items()}
    return as_floats(_values(tensors, names))


def _logits(rows: Extras) -> Tensor:
    return rows["logits"] if "logits" in rows else rows["scores"].double().logit(1e-12)


def accuracy(rows: Extras) -> Tensor:
    right = ((_logits(rows).reshape(-1) > 0) == (rows["labels"] > 0.5)).double()
    if "weights" not in rows:
        return right.mean()
    return (right * rows["weights"]).sum() / rows["weights"].double().sum()


def _values(rows: Extras, names: tuple[str, ...]) -> Values:
    # One sort serves the AUCs and the distances, since scores rise with logits.
    logits = _logits(rows).reshape(-1)
    order = argsort(logits)

    def ordered(column: Tensor) -> Tensor:
        return column.gather(0, order).double()

    logits, scores = ordered(logits), ordered(rows["scores"])
    labels, decisions = ordered(rows["labels"] > 0.5), (logits > 0).double()
    weights = ordered(rows["weights"]) if "weights" in rows else torch.ones_like(logits)
    # The first row is everyone, and each further row a group.
    members = weights[None]
    if "groups" in rows and len(names) > 1:
        inside = membership(rows["groups"].gather(0, order), len(names), torch.float64)
        members = torch.cat([members, inside * weights])
    aucs, mixed = auc(logits, labels, members)
    right = accuracy(rows)
    rate = (weights * decisions).sum() / weights.sum()
    positives, negatives = weights * labels, weights * (1 - labels)
    found: Values = {
        "false_negative_rate": ratio((positives * (1 - decisions)).sum(), positives.sum()),
        "false_positive_rate": ratio((negatives * decisions).sum(), negatives.sum()),
        "accuracy": right,
        "inaccuracy": 1 - right,
        "rate": rate,
        "auc": (aucs[0], mixed[0]),
    }
    if len(members) == 1:
        return found

    members, aucs, mixed = members[1:], aucs[1:], mixed[1:]
    losses = torch.nn.functional.softplus(logits * (1 - 2 * labels), threshold=40)
    soft = ordered(rows["soft"]) if "soft" in rows else scores
    cells = [d * y for d in (decisions, 1 - decisions) for y in (labels, 1 - labels)]
    tp, fp, fn, tn, soft_sums, loss_sums = torch.stack([*cells, soft, losses]) @ members.T
    sizes = tp + fp + fn + tn
    present, rates = sizes > 0, ratio(tp + fp, sizes)
    several, pairs = present.sum() > 1, present[:, None] & present

    def widest(*shares: Tensor) -> Tensor:
        """The largest sum of the shares' differences between two groups."""
        return (torch.stack([(s[:, None] - s).abs() for s in shares]).sum(0) * pairs).amax()

    # The binned distance is not symmetric: the larger group sets the bins, as in the paper.
    place = torch.arange(len(names), device=sizes.device)
    larger = (sizes[:, None] > sizes) | ((sizes[:, None] == sizes) & (place[:, None] < place))
    gaps = {
        "rate_disparity": spread(rates, present),
        "independence": spread(rates, present),
        "soft_rate_disparity": spread(ratio(soft_sums, sizes), present),
        "loss_gap": spread(ratio(loss_sums, sizes), present),
        "separation": widest(ratio(tp, tp + fn), ratio(fp, fp + tn)),
        "sufficiency": widest(ratio(tp, tp + fp), ratio(fn, fn + tn)),
        "wasserstein": binned_distances(scores, members).where(pairs & larger, 0).amax(),
        "wasserstein_exact": exact_distances(scores, members).where(pairs, 0).amax(),
    }
    by_group = zip(names, rates.unbind(), (present & several).unbind(), strict=True)
    found |= {f"rate/{name}": (rate, shown) for name, rate, shown in by_group}
    found["group_auc"] = ratio((aucs * mixed).sum(), mixed.sum()), several & mixed.any()
    return found | {name: (gap, several) for name, gap in gaps.items()}
