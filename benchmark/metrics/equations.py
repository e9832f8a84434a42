"""How far a network is from an equation's reference solution."""

from saddlebench.benchmark.engine.run import Result
from saddlebench.benchmark.metrics.metric import Metric, Values


@Metric
def errors(result: Result, split: str) -> Values:
    """`relative_l2`, `max_error` and `condition_error`, the largest condition's mean square."""
    extras = result.evaluation(split).extras
    if "exact" not in extras:
        return {}
    exact = extras["exact"].double()
    error = extras["prediction"].double() - exact
    metrics: Values = {"relative_l2": error.norm() / exact.norm(), "max_error": error.abs().amax()}
    if len(extras.get("condition_errors", ())):
        metrics["condition_error"] = extras["condition_errors"].amax()
    return metrics
