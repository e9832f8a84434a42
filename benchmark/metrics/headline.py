"""A task's headline metric on one evaluation, for the curves and for selecting an iterate."""

from torch import Tensor

from saddlebench.benchmark.engine.run import Result
from saddlebench.benchmark.errors import UserError
from saddlebench.benchmark.metrics.classes import classes
from saddlebench.benchmark.metrics.directions import HIGHER, as_error
from saddlebench.benchmark.metrics.equations import errors
from saddlebench.benchmark.metrics.fairness import accuracy, fairness, is_binary
from saddlebench.benchmark.metrics.general import feasibility, known_answer
from saddlebench.benchmark.metrics.metric import as_pairs
from saddlebench.benchmark.problem import Evaluation, Problem


def error(problem: Problem, at: Evaluation) -> Tensor:
    """Turned so that lower is better. It is NaN where it is not defined."""
    name = problem.headline
    if name == "accuracy" and is_binary(at.extras):
        return 1 - accuracy(at.extras)  # which spares the sorting that the other figures need
    result = Result.of(problem, at.constraints[:0], {}, None)
    result._evaluations["val"] = at
    for metric in (feasibility, fairness, classes, errors, known_answer):
        if name in (values := metric.values(result, "val")):
            value, defined = as_pairs({name: values[name]})[name]
            return (1 - value if name in HIGHER else value).where(defined, float("nan"))
    raise UserError(
        f"The task's headline is {name!r}, which its evaluations do not give. Return the extras "
        "that this metric needs, or choose another headline."
    )


def error_if_any(problem: Problem, at: Evaluation) -> Tensor:
    """For a curve that decides nothing. It is NaN where the headline is not a built-in metric."""
    try:
        return error(problem, at)
    except UserError:
        return at.constraints.new_full((), float("nan"))


def constant_error(problem: Problem) -> float | None:
    """The error of the best constant predictor on the validation split, where the task knows it."""
    value = problem.describe().get("constant", {}).get(f"val/{problem.headline}")
    return None if value is None else as_error(value, problem.headline)
