"""SGD and Adam as pure functions. They follow `torch.optim` to rounding."""

from typing import Literal

import torch
from torch import Tensor

Optimizer = Literal["sgd", "adam"]
Moments = dict[str, Tensor]
Betas = tuple[Tensor | float, Tensor | float]

BETA_1, BETA_2, EPSILON = 0.9, 0.999, 1e-8


def init_moments(
    optimizer: Optimizer, x: Tensor, momentum: float | None = None, by_row: bool = False
) -> Moments:
    """With `by_row`, a step sees only some entries, so each counts its own steps."""
    if optimizer == "adam":
        vectors = {name: torch.zeros_like(x) for name in ("mean", "square")}
        shape = x.shape if by_row else ()
        return vectors | {name: x.new_zeros(shape) for name in ("mean_count", "square_count")}
    return {} if momentum is None else {"velocity": torch.zeros_like(x)}


def direction(
    optimizer: Optimizer,
    moments: Moments,
    gradient: Tensor,
    momentum: float | None = None,
    nesterov: bool = False,
    betas: Betas = (BETA_1, BETA_2),
) -> tuple[Tensor, Moments]:
    """The vector that the step size multiplies, and the new moments."""
    if optimizer == "adam":
        return _adam(moments, gradient, betas)
    if momentum is None:
        return gradient, moments
    velocity = gradient + momentum * moments["velocity"]
    return gradient + momentum * velocity if nesterov else velocity, {"velocity": velocity}


def _adam(moments: Moments, gradient: Tensor, betas: Betas) -> tuple[Tensor, Moments]:
    # The moments are kept free of bias, as running means over a discounted count. That leaves
    # no power to take, and one division and one root for each weight.
    mean, square = moments["mean"], moments["square"]
    mean_count = moments["mean_count"] * betas[0] + 1
    square_count = moments["square_count"] * betas[1] + 1
    mean = mean.addcmul(gradient - mean, mean_count.reciprocal())
    square = square.addcmul(gradient * gradient - square, square_count.reciprocal())
    moments = {
        "mean": mean,
        "square": square,
        "mean_count": mean_count,
        "square_count": square_count,
    }
    return mean / (square.sqrt() + EPSILON), moments
