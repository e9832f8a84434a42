"""What a user's function returns for one batch."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any

from torch import Tensor


@dataclass
class Terms:
    """A batch's objective, with its constraints by name. A vector is one constraint per entry."""

    objective: Tensor
    #: Each should be at most 0.
    inequalities: Mapping[str, Tensor] = field(default_factory=dict)
    #: Each should be 0.
    equalities: Mapping[str, Tensor] = field(default_factory=dict)
    #: By a constraint's name, the value that it is a differentiable surrogate for.
    true: Mapping[str, Tensor] = field(default_factory=dict)
    #: For the solvers that need them: per-row `scores`, `labels` and `groups`, or `residuals`.
    extras: Mapping[str, Tensor] = field(default_factory=dict)
    #: How many values `extras["groups"]` can take.
    groups: int = 0


Function = Callable[[Any, Any], Terms]
