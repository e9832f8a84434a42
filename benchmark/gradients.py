"""The functions through which every gradient is taken.

`vjp` under `no_grad`, with the graph freed during the pullback, needs about the memory of a plain
backward pass. `torch.func.grad` keeps a second-order graph, and needs 1.7 times as much.
"""

from collections.abc import Callable
from typing import Any

import torch
from torch import Tensor
from torch.func import jacrev, vjp

from saddlebench.benchmark.support.torch_private import inside_transform, tree_leaves, tree_map_only


def linearise(
    function: Callable[[Tensor], tuple[Any, Any]], x: Tensor
) -> tuple[Any, Callable[..., Tensor], Any]:
    """The function's value, its pullback, and its second result, which is not differentiated."""
    if not inside_transform():
        return _by_autograd(function, x)
    with torch.no_grad():
        value, pullback, aside = vjp(function, x, has_aux=True)  # type: ignore[misc]

    def pull(weights: Any, again: bool = False) -> Tensor:
        with torch.no_grad():
            return pullback(weights, retain_graph=again)[0]

    return value, pull, aside


def _by_autograd(
    function: Callable[[Tensor], tuple[Any, Any]], x: Tensor
) -> tuple[Any, Callable[..., Tensor], Any]:
    """The same for a single run. `vjp` would import torch's compiler, which takes seconds."""
    with torch.enable_grad():
        x = x.detach().requires_grad_()
        value, aside = function(x)

    def pull(weights: Any, again: bool = False) -> Tensor:
        pairs = zip(tree_leaves(value), tree_leaves(weights), strict=True)
        with torch.enable_grad():
            terms = [(y * weight.detach()).sum() for y, weight in pairs if y.requires_grad]
            if not terms:
                return torch.zeros_like(x)
            total = sum(terms[1:], terms[0])
        return torch.autograd.grad(total, x, retain_graph=again, materialize_grads=True)[0]

    values, asides = tree_map_only(Tensor, Tensor.detach, (value, aside))
    return values, pull, asides


def gradient(function: Callable[[Tensor], tuple[Tensor, Any]], x: Tensor) -> tuple[Tensor, Any]:
    value, pull, aside = linearise(function, x)
    return pull(torch.ones_like(value)), aside


def jacobian(
    function: Callable[[Tensor], tuple[Tensor, Any]], x: Tensor, together: bool
) -> tuple[Tensor, Any]:
    """Of a vector. `together` batches the backward passes, which a user's module may not allow."""
    if together:
        with torch.no_grad():
            return jacrev(function, has_aux=True)(x)
    value, pull, aside = linearise(function, x)
    return torch.stack([pull(row, True) for row in torch.ones_like(value).diag()]), aside
