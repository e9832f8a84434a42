"""What a user's function returns for one batch."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any

import torch
from torch import Tensor

from saddlebench.benchmark.errors import UserError, unknown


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


def checked(terms: Any) -> Terms:
    """The terms, once they are known to have the right form."""
    if not isinstance(terms, Terms):
        raise UserError(
            f"The function returned a {type(terms).__name__}. "
            "Return Terms(objective, inequalities={...}, equalities={...})."
        )
    if not isinstance(terms.objective, Tensor) or terms.objective.ndim:
        raise UserError("The objective must be a scalar tensor. Take a mean, with no .item().")
    for part in (terms.inequalities, terms.equalities, terms.true):
        if not (isinstance(part, Mapping) and all(map(torch.is_tensor, part.values()))):
            raise UserError('Give constraints as tensors by name: {"gap": gap - 0.05}.')
    values = {**terms.equalities, **terms.inequalities}
    for name, true in terms.true.items():
        if name not in values:
            raise unknown("constraint in true", name, values)
        if true.shape != values[name].shape:
            raise UserError(f"true[{name!r}] must have the shape of its constraint.")
    for name in terms.inequalities.keys() & terms.equalities.keys():
        raise UserError(f"{name!r} is both an equality and an inequality. Rename one.")
    return terms


def check_gradients(terms: Terms) -> None:
    for name, value in {**terms.equalities, **terms.inequalities}.items():
        if not value.requires_grad:
            raise UserError(
                f"The constraint {name!r} has no gradient. Give a smooth surrogate, such as a "
                "sigmoid for a threshold, and put this value in Terms(true=...)."
            )


def names_of(values: Mapping[str, Tensor]) -> tuple[str, ...]:
    return tuple(
        f"{name}/{index}" if value.ndim else name
        for name, value in values.items()
        for index in range(value.numel())
    )
