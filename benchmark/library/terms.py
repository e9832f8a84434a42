"""What a user's function returns for one batch."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any

from torch import Tensor


@dataclass
class Terms:
    """A batch's objective and its constraints by name. Each entry of a vector is one constraint.

    >>> import torch
    >>> weights = torch.tensor([0.5, 2.0], requires_grad=True)
    >>> terms = Terms(weights.square().sum(), inequalities={"size": weights - 1})
    >>> terms.inequalities["size"].tolist()  # size/0 is met, and size/1 is violated
    [-0.5, 1.0]
    """

    objective: Tensor
    #: Each should be at most 0.
    inequalities: Mapping[str, Tensor] = field(default_factory=dict)
    #: Each should be 0.
    equalities: Mapping[str, Tensor] = field(default_factory=dict)
    #: The real value of each constraint that is a differentiable surrogate, such as a hard rate.
    true: Mapping[str, Tensor] = field(default_factory=dict)
    #: For the solvers that need them: per-row `scores`, `labels` and `groups`, or `residuals`.
    extras: Mapping[str, Tensor] = field(default_factory=dict)
    #: How many values `extras["groups"]` can take.
    groups: int = 0


Function = Callable[[Any, Any], Terms]
