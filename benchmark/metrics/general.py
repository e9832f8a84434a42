"""Metrics that every task has."""

import torch

from saddlebench.benchmark.engine.run import Result
from saddlebench.benchmark.metrics.metric import Metric, Values


@Metric
def feasibility(result: Result, split: str) -> Values:
    at, problem = result.evaluation(split), result.problem
    return {
        "objective": torch.as_tensor(at.objective),
        "loss": torch.as_tensor(at.loss),
        "max_violation": problem.worst(at.true),
        "surrogate_violation": problem.worst(at.constraints),
    }


@Metric
def optimality(result: Result, split: str) -> Values:
    """The Karush-Kuhn-Tucker residuals. A solver without multipliers is taken to have zeros."""
    problem, values = result.problem, result.evaluation(split).constraints
    multipliers = torch.zeros_like(values) if result.multipliers is None else result.multipliers
    slackness = (multipliers * values)[len(problem.equalities) :].abs()
    metrics: Values = {"complementarity": slackness.amax() if len(slackness) else slackness.sum()}
    if not problem.costly_evaluation or split == "train":
        gradient = problem.lagrangian_gradient(result.x, result.buffers, multipliers, split)
        metrics["stationarity"] = gradient.norm()
    return metrics
