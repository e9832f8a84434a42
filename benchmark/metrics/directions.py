"""Which way is better, for each metric that can rank runs. Reading this needs no torch."""

from saddlebench.benchmark.errors import unknown

#: Each of these is at most 1, and better when higher.
HIGHER = ("accuracy", "auc", "group_auc")
LOWER = (
    "complementarity", "condition_error", "cross_entropy", "density", "false_negative_rate",
    "false_positive_rate", "inaccuracy", "independence", "loss", "loss_gap", "max_error",
    "max_violation", "mean_violation", "multiplier_error", "objective", "optimality_gap",
    "rate_disparity", "relative_l2", "separation", "soft_rate_disparity", "stationarity",
    "sufficiency", "surrogate_violation", "wasserstein", "wasserstein_exact", "worst_class_error",
    "worst_loss",
)  # fmt: skip


def check_headline(name: str) -> None:
    if name not in HIGHER + LOWER:
        raise unknown("headline metric", name, HIGHER + LOWER)


def as_error(value: float, name: str) -> float:
    """The metric turned so that lower is better. Turning it twice gives the metric back."""
    return 1 - value if name in HIGHER else value
