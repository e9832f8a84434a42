"""Metrics that every task has."""

import torch

from saddlebench.benchmark.engine.run import Result


def feasibility(result: Result, split: str) -> dict[str, float]:
    at, problem = result.evaluation(split), result.problem
    return {
        "objective": float(at.objective),
        "loss": float(at.loss),
        "max_violation": float(problem.worst(at.true)),
        "surrogate_violation": float(problem.worst(at.constraints)),
    }


def optimality(result: Result, split: str) -> dict[str, float]:
    """The Karush-Kuhn-Tucker residuals. A solver without multipliers is taken to have zeros."""
    problem, values = result.problem, result.evaluation(split).constraints
    multipliers = torch.zeros_like(values) if result.multipliers is None else result.multipliers
    slackness = (multipliers * values)[len(problem.equalities) :].abs()
    metrics = {"complementarity": float(slackness.max()) if len(slackness) else 0.0}
    # For a big model, each split would cost as much as an epoch on it.
    if not problem.costly_evaluation or split == "train":
        gradient = problem.lagrangian_gradient(result.x, result.buffers, multipliers, split)
        metrics["stationarity"] = float(gradient.norm())
    return metrics
