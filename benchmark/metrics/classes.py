"""Metrics for tasks whose groups are their classes."""

import torch
from torch import Tensor

from saddlebench.benchmark.engine.run import Result
from saddlebench.benchmark.rows import group_means, membership


def classes(result: Result, split: str) -> dict[str, float]:
    """Accuracy, each class's error, the widest gap in class loss, and the dual-error correlation.

    The last is Pearson's, over classes, of the multiplier with the error on this split. It needs
    one multiplier per class, and is left out if either side is the same for all classes.
    """
    extras, names = result.evaluation(split).extras, result.problem.groups
    logits = extras.get("logits")
    if logits is None or logits.ndim != 2 or logits.shape[1] < 2 or "labels" not in extras:
        return {}
    labels = extras["labels"].long()
    wrong = (logits.argmax(1) != labels).double()
    losses = torch.nn.functional.cross_entropy(logits, labels, reduction="none").double()
    members = membership(labels, logits.shape[1], torch.float64)
    errors, seen = group_means(wrong, members)
    means = group_means(losses, members)[0][seen]
    metrics = {
        "accuracy": 1 - float(wrong.mean()),
        "cross_entropy": float(losses.mean()),
        "worst_class_error": float(errors.max()),
    }
    if "groups" not in extras or not torch.equal(extras["groups"].long(), labels):
        return metrics
    metrics["loss_gap"] = float(means.max() - means.min())
    if split == "test":
        rows = zip(names, errors.tolist(), seen.tolist(), strict=False)
        metrics |= {f"class_error/{name}": error for name, error, present in rows if present}
    one_each = tuple(name.partition("/")[2] for name in result.problem.constraints) == names
    if one_each and result.multipliers is not None:
        multipliers, errors = result.multipliers.double()[seen], errors[seen]
        if _varies(multipliers) and _varies(errors):
            correlation = torch.corrcoef(torch.stack([multipliers, errors]))[0, 1]
            metrics["dual_error_correlation"] = float(correlation)
    return metrics


def _varies(values: Tensor) -> bool:
    return bool(values.max() > values.min())
