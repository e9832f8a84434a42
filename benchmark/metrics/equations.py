"""How far a network is from an equation's reference solution."""

from saddlebench.benchmark.engine.run import Result


def errors(result: Result, split: str) -> dict[str, float]:
    """`relative_l2`, `max_error` and `condition_error`, the largest condition's mean square."""
    extras = result.evaluation(split).extras
    if "exact" not in extras:
        return {}
    exact = extras["exact"].double()
    error = extras["prediction"].double() - exact
    metrics = {
        "relative_l2": float(error.norm() / exact.norm()),
        "max_error": float(error.abs().max()),
    }
    if len(extras.get("condition_errors", ())):
        metrics["condition_error"] = float(extras["condition_errors"].max())
    return metrics
