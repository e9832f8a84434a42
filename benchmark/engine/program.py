"""A step as a flat graph of tensor operations, then as compiled code."""

import copy
import logging
import os
import shutil
import sys
import warnings
from collections.abc import Callable, Sequence

import torch
from torch import Tensor, fx

from saddlebench.benchmark.support.torch_private import inductor_compile, make_fx

Program = Callable[..., Sequence[Tensor]]
aten = torch.ops.aten


def trace(function: Program, inputs: Sequence[Tensor]) -> fx.GraphModule:
    """The same operations, so the same bits, without the Python of vmap, autograd and modules."""
    module = make_fx(function, inputs)
    for node in list(module.graph.nodes):
        if node.target in (aten.detach.default, aten.alias.default):
            node.replace_all_uses_with(node.args[0])
    module.graph.eliminate_dead_code()
    module.recompile()
    return module


def saving(module: fx.GraphModule) -> float:
    """Roughly the seconds per step that compiling saves: dispatch, and passes over memory.

    An estimate and not a timing, so that a command rounds the same way every time it is typed.
    """
    seconds = 0.0
    for node in module.graph.nodes:
        if node.op == "call_function":
            value = node.meta.get("val")
            writes = isinstance(value, Tensor) and not getattr(node.target, "is_view", False)
            seconds += 3e-6 + (0.5e-9 * value.numel() if writes else 0)
    return seconds


def _thin_product(a: Tensor, b: Tensor) -> Tensor:
    if a.shape[-1] == 1:
        return a * b
    if b.shape[-1] == 1:
        return (a * b.mT).sum(-1, keepdim=True)
    return (a.mT * b).sum(-2, keepdim=True)


def _turned_product(a: Tensor, b: Tensor) -> Tensor:
    return (b.mT @ a.mT).mT.contiguous()


def _rewrite_products(module: fx.GraphModule) -> fx.GraphModule:
    """BLAS is slow at products with a vector, which fuse well, and at results with short rows."""
    module = copy.deepcopy(module)
    for node in module.graph.nodes:
        if node.target in (aten.mm.default, aten.bmm.default):
            a, b = (argument.meta["val"].shape for argument in node.args)
            if 1 in (*a[-2:], b[-1]):
                node.target = _thin_product
            elif b[-1] < min(a[-2], 16):
                node.target = _turned_product
    module.recompile()
    return module


def compile_graph(module: fx.GraphModule, inputs: Sequence[Tensor]) -> Program:
    """Inductor keeps the code on disk, where later processes find it."""
    compiler = os.environ.get("CXX", {"darwin": "clang++", "win32": "cl"}.get(sys.platform, "g++"))
    if inputs[0].is_cpu and not shutil.which(compiler):
        raise RuntimeError(f"there is no C++ compiler ({compiler}). Install one, or set CXX.")
    # It warns of a missing CUDA runtime even when it compiles for the CPU.
    logging.getLogger("torch.utils.cpp_extension").setLevel(logging.ERROR)
    options = {"size_asserts": False, "compile_threads": 1}
    with warnings.catch_warnings(), torch.no_grad():
        warnings.simplefilter("ignore")
        program = inductor_compile(_rewrite_products(module), inputs, options)
        program(*inputs)
    return program
