"""The rules that choose which of a run's evaluated iterates it returns: the `select` key."""

from collections.abc import Callable, Mapping
from typing import Any, Literal, NamedTuple

#: One evaluation of one run, by the names of `Result.curves`.
Point = Mapping[str, Any]
Select = Literal["last", "validation", "surrogate", "violation"]


class Rule(NamedTuple):
    #: For the caption of a leaderboard.
    description: str
    #: From a point and the plan's `feasibility`, a key by which the least iterate is returned.
    #: None returns the last iterate.
    score: Callable[[Point, float], list[float]] | None = None
    needs_validation: bool = False


def _validation(point: Point, feasibility: float) -> list[float]:
    # Training comes first, so that a lucky draw of few validation rows cannot hide its violation.
    violations = point["train/max_violation"], point["val/max_violation"]
    return [*(max(violation, feasibility) for violation in violations), point["val/loss"]]


def _surrogate(point: Point, feasibility: float) -> list[float]:
    """The rule of arXiv 2605.18618."""
    return [max(point["val/surrogate_violation"], feasibility), point["val/loss"]]


def _violation(point: Point, feasibility: float) -> list[float]:
    return [point["train/max_violation"], point["train/loss"]]


RULES: dict[str, Rule] = {
    "last": Rule("the last"),
    "validation": Rule("feasibility first, then the least validation loss", _validation, True),
    "surrogate": Rule(
        "surrogate feasibility first, then the least validation loss", _surrogate, True
    ),
    "violation": Rule("the least training violation", _violation),
}
