"""A step as a flat graph of tensor operations, then as compiled code."""

import copy
import gc
import logging
import os
import shutil
import sys
import warnings
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from typing import Any

import torch
from torch import Tensor, fx

from saddlebench.benchmark.support.plain import key
from saddlebench.benchmark.support.torch_private import inductor_compile, inductor_folder, make_fx

Program = Callable[..., Sequence[Tensor]]
aten = torch.ops.aten


@contextmanager
def _without_collection() -> Iterator[None]:
    """The garbage collector would keep scanning the many objects that torch's compiler makes."""
    enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if enabled:
            gc.enable()


def trace(function: Program, inputs: Sequence[Tensor]) -> fx.GraphModule:
    """Record the step's operations. The graph gives the same bits with far less Python."""
    with _without_collection():
        module = make_fx(function, inputs)
    for node in list(module.graph.nodes):
        if node.target in (aten.detach.default, aten.alias.default):
            node.replace_all_uses_with(node.args[0])
    module.graph.eliminate_dead_code()
    module.recompile()
    return module


def saving(module: fx.GraphModule) -> float:
    """Roughly the seconds per step that compiling saves: dispatch, and passes over memory.

    It is estimated and not timed, so that a command makes the same choice, and therefore rounds
    the same way, every time.
    """
    seconds = 0.0
    for node in module.graph.nodes:
        if node.op == "call_function":
            value = node.meta.get("val")
            writes = isinstance(value, Tensor) and not getattr(node.target, "is_view", False)
            seconds += 3e-6 + (0.5e-9 * value.numel() if writes else 0)
    return seconds


def _rewrite_products(module: fx.GraphModule) -> fx.GraphModule:
    """BLAS is slow at products with a vector, which fuse well, and at results with short rows."""
    module = copy.deepcopy(module)
    graph = module.graph

    def call(operation: Any, *arguments: Any, **options: Any) -> fx.Node:
        return graph.call_function(operation, arguments, options)

    def turned(node: Any) -> fx.Node:
        return call(aten.transpose.int, node, -1, -2)

    for node in list(graph.nodes):
        if node.target not in (aten.mm.default, aten.bmm.default):
            continue
        a, b = node.args
        (rows, inner), columns = a.meta["val"].shape[-2:], b.meta["val"].shape[-1]
        with graph.inserting_before(node):
            if inner == 1:
                new = call(aten.mul.Tensor, a, b)
            elif columns == 1:
                new = call(aten.sum.dim_IntList, call(aten.mul.Tensor, a, turned(b)), [-1], True)
            elif rows == 1:
                new = call(aten.sum.dim_IntList, call(aten.mul.Tensor, turned(a), b), [-2], True)
            elif columns < min(rows, 16):
                product = turned(call(node.target, turned(b), turned(a)))
                new = call(aten.clone.default, product, memory_format=torch.contiguous_format)
            else:
                continue
        node.replace_all_uses_with(new, propagate_meta=True)
        graph.erase_node(node)
    module.recompile()
    return module


def _constants_as_inputs(module: fx.GraphModule) -> list[Tensor]:
    """Turn the graph's own tensors into last inputs, so that no cached code holds their values."""
    graph = module.graph
    constants: list[Tensor] = []
    last = [node for node in graph.nodes if node.op == "placeholder"][-1]
    for node in list(graph.nodes):
        if node.op == "get_attr" and isinstance(value := getattr(module, str(node.target)), Tensor):
            with graph.inserting_after(last):
                last = graph.placeholder(f"constant_{len(constants)}")
            constants.append(value.detach().clone())
            node.replace_all_uses_with(last, propagate_meta=True)
            graph.erase_node(node)
    module.recompile()
    return constants


def compile_graph(module: fx.GraphModule, inputs: Sequence[Tensor]) -> Program:
    """Inductor keeps the code on disk. Processes that need the same step take turns, so that
    the first compiles it and the others find it there."""
    from filelock import FileLock

    compiler = os.environ.get("CXX", {"darwin": "clang++", "win32": "cl"}.get(sys.platform, "g++"))
    if inputs[0].is_cpu and not shutil.which(compiler):
        raise RuntimeError(f"there is no C++ compiler ({compiler}). Install one, or set CXX.")
    # It warns of a missing CUDA runtime even when it compiles for the CPU.
    logging.getLogger("torch.utils.cpp_extension").setLevel(logging.ERROR)
    # For a GPU, more than one thread would start a pool of processes.
    threads = min(os.cpu_count() or 1, 4) if inputs[0].is_cpu else 1
    options = {"size_asserts": False, "compile_threads": threads, "pattern_matcher": False}
    with _without_collection(), warnings.catch_warnings(), torch.no_grad():
        warnings.simplefilter("ignore")
        module = _rewrite_products(module)
        constants = _constants_as_inputs(module)
        build = partial(inductor_compile, module, [*inputs, *constants], options)
        name = key(module.code + str([t.shape for t in inputs]))
        done = inductor_folder() / f"saddlebench-{name}.done"
        with FileLock(done.with_suffix(".lock")):
            first = None if done.exists() else build()
            done.touch()
        program = first or build()
        program(*inputs, *constants)
    return (lambda *given: program(*given, *constants)) if constants else program
