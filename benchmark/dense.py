"""A plain ReLU network on many rows of a CPU, for evaluation on whole splits.

Under `vmap`, each layer would write every run's activations out to memory, twice. Here each run
passes through all the layers while its activations are still in the cache, with the bias and the
ReLU fused into the product. That is about three times as fast.
"""

from collections.abc import Callable
from typing import Any

import torch
from torch import Tensor, nn

from saddlebench.benchmark.support.torch_private import linear_relu

#: The outputs and the inputs of each linear layer.
Layers = tuple[tuple[int, int], ...]
#: With fewer rows, calling the layers run by run costs more than it saves.
MIN_ROWS = 1000


def layers_of(module: nn.Module) -> Layers:
    """Empty, unless the module is exactly what `mlp` makes with ReLUs and a hidden layer."""
    if type(module) is not nn.Sequential or len(module) < 3 or len(module) % 2 == 0:
        return ()
    linear: list[Any] = list(module)[::2]
    plain = (
        all(type(layer) is nn.Linear and layer.bias is not None for layer in linear)
        and all(type(layer) is nn.ReLU for layer in list(module)[1::2])
        and sum(p.requires_grad for p in module.parameters()) == 2 * len(linear)
        and not any(m._forward_hooks or m._forward_pre_hooks for m in module.modules())
    )
    return tuple((layer.out_features, layer.in_features) for layer in linear) if plain else ()


def _parts(x: Tensor, layers: Layers) -> list[tuple[Tensor, Tensor]]:
    parts = x.split([size for outputs, inputs in layers for size in (outputs * inputs, outputs)])
    return [(parts[2 * n].view(shape), parts[2 * n + 1]) for n, shape in enumerate(layers)]


def _activations(parts: list[tuple[Tensor, Tensor]], inputs: Tensor) -> list[Tensor]:
    """The inputs of each layer."""
    activations = [inputs]
    for weight, bias in parts[:-1]:
        activations.append(linear_relu(activations[-1], weight, bias))
    return activations


def _run_by_run(function: Callable[..., Tensor]) -> Any:
    """A rule for `vmap` that calls the function for each run."""

    def rule(info: Any, dims: tuple, *arguments: Any) -> tuple[Tensor, int]:
        def of(run: int) -> list[Any]:
            pairs = zip(arguments, dims, strict=True)
            return [a.select(dim, run) if isinstance(dim, int) else a for a, dim in pairs]

        return torch.stack([function(*of(run)) for run in range(info.batch_size)]), 0

    return staticmethod(rule)


def _outputs(x: Tensor, inputs: Tensor, layers: Layers) -> Tensor:
    parts = _parts(x, layers)
    return nn.functional.linear(_activations(parts, inputs)[-1], *parts[-1])


def _gradient(x: Tensor, inputs: Tensor, slopes: Tensor, layers: Layers) -> Tensor:
    parts, total = _parts(x, layers), torch.zeros_like(x)
    sums = _parts(total, layers)
    for rows, slope in zip(inputs.split(4096), slopes.split(4096), strict=True):
        ones = rows.new_ones(len(rows))
        for n, activation in reversed(list(enumerate(_activations(parts, rows)))):
            sums[n][0].addmm_(slope.T, activation)
            sums[n][1].addmv_(slope.T, ones)
            if n:
                weight = parts[n][0]
                below = slope * weight if len(weight) == 1 else slope @ weight
                slope = torch.ops.aten.threshold_backward(below, activation, 0)
    return total


class _Gradient(torch.autograd.Function):
    forward = staticmethod(_gradient)
    vmap = _run_by_run(_gradient)

    @staticmethod
    def setup_context(ctx: Any, inputs: Any, output: Any) -> None:
        pass


class Dense(torch.autograd.Function):
    """`Dense.apply(x, inputs, layers)`. It can be differentiated once, and only by the weights."""

    forward = staticmethod(_outputs)
    vmap = _run_by_run(_outputs)

    @staticmethod
    def setup_context(ctx: Any, inputs: Any, output: Any) -> None:
        ctx.save_for_backward(*inputs[:2])
        ctx.layers = inputs[2]

    @staticmethod
    def backward(ctx: Any, slopes: Tensor) -> tuple[Tensor, None, None]:
        return _Gradient.apply(*ctx.saved_tensors, slopes, ctx.layers), None, None
