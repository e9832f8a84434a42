"""Small ReLU networks of many runs on whole splits, through the kernels in `dense.cpp`.

Under `vmap`, each layer would write every run's activations out to memory, twice. The kernels keep
them in the CPU's cache, which is about three times as fast.
"""

import ctypes
import os
import subprocess
import tempfile
from functools import cache
from pathlib import Path
from typing import Any

import torch
from torch import Tensor, nn

#: The number of inputs, and then the outputs of each linear layer.
Widths = tuple[int, ...]
#: With fewer rows the kernels gain little, and with more weights BLAS is the faster.
MIN_ROWS, MAX_WEIGHTS = 1000, 20_000
_FLAGS = {"AVX512": ["-mavx512f", "-mfma"], "AVX2": ["-mavx2", "-mfma"]}


def widths_of(module: nn.Module) -> Widths:
    """Empty, unless the module is a small one of linear layers with ReLUs between them."""
    if type(module) is not nn.Sequential or len(module) < 3 or len(module) % 2 == 0:
        return ()
    linear: list[Any] = list(module)[::2]
    plain = (
        all(type(layer) is nn.Linear and layer.bias is not None for layer in linear)
        and all(type(layer) is nn.ReLU for layer in list(module)[1::2])
        and all(a.out_features == b.in_features for a, b in zip(linear, linear[1:], strict=False))
        and sum(p.requires_grad for p in module.parameters()) == 2 * len(linear)
        and sum(p.numel() for p in module.parameters()) <= MAX_WEIGHTS
        and not any(m._forward_hooks or m._forward_pre_hooks for m in module.modules())
    )
    return (linear[0].in_features, *(layer.out_features for layer in linear)) if plain else ()


@cache
def kernels() -> ctypes.CDLL | None:
    """None without a C++ compiler. Compiling takes half a second, so nothing is kept on disk."""
    flags = _FLAGS.get(torch.backends.cpu.get_cpu_capability(), [])
    command = [os.environ.get("CXX", "c++"), "-O3", "-std=c++17", "-ffp-contract=fast", *flags]
    try:
        with tempfile.TemporaryDirectory() as folder:
            source, library = Path(__file__).with_suffix(".cpp"), f"{folder}/dense.so"
            command += ["-shared", "-fPIC", str(source), "-o", library]
            subprocess.run(command, check=True, capture_output=True)
            return ctypes.CDLL(library)
    except (OSError, subprocess.CalledProcessError):
        return None


def _call(name: str, widths: Widths, x: Tensor, inputs: Tensor, *more: Tensor) -> Tensor:
    """All the tensors have the runs as dimension 0. The inputs may be expanded along it."""
    runs, rows, _ = inputs.shape
    shared = inputs.stride(0) == 0
    result = x.new_empty(x.shape if more else (runs, rows, widths[-1]))
    tensors = [t.contiguous() for t in (x, inputs[0] if shared else inputs, *more, result)]
    sizes = len(widths) - 1, runs, rows, 0 if shared else rows * widths[0]
    getattr(kernels(), name)(
        (ctypes.c_int64 * len(widths))(*widths),
        *map(ctypes.c_int64, sizes),
        *(ctypes.c_void_p(tensor.data_ptr()) for tensor in tensors),
    )
    return result


def _by_run(tensors: tuple[Tensor, ...], dims: tuple, runs: int) -> list[Tensor]:
    pairs = zip(tensors, dims[1:], strict=True)
    return [t.expand(runs, *t.shape) if dim is None else t.movedim(dim, 0) for t, dim in pairs]


class _Gradient(torch.autograd.Function):
    @staticmethod
    def forward(widths: Widths, x: Tensor, inputs: Tensor, slopes: Tensor) -> Tensor:
        return _call("gradient", widths, x[None], inputs[None], slopes[None])[0]

    @staticmethod
    def setup_context(ctx: Any, inputs: Any, output: Any) -> None:
        pass

    @staticmethod
    def vmap(info: Any, dims: tuple, widths: Widths, *tensors: Tensor) -> tuple[Tensor, int]:
        return _call("gradient", widths, *_by_run(tensors, dims, info.batch_size)), 0


class Dense(torch.autograd.Function):
    """`Dense.apply(widths, x, inputs)`, for float32 tensors of matching sizes on a CPU.

    It can be differentiated once, and only by the weights.
    """

    @staticmethod
    def forward(widths: Widths, x: Tensor, inputs: Tensor) -> Tensor:
        return _call("outputs", widths, x[None], inputs[None])[0]

    @staticmethod
    def setup_context(ctx: Any, inputs: Any, output: Any) -> None:
        ctx.widths = inputs[0]
        ctx.save_for_backward(*inputs[1:])

    @staticmethod
    def backward(ctx: Any, slopes: Tensor) -> tuple[None, Tensor, None]:
        return None, _Gradient.apply(ctx.widths, *ctx.saved_tensors, slopes), None

    @staticmethod
    def vmap(info: Any, dims: tuple, widths: Widths, *tensors: Tensor) -> tuple[Tensor, int]:
        return _call("outputs", widths, *_by_run(tensors, dims, info.batch_size)), 0
