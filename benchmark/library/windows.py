"""The engine's `Window`, for a solver's state that is kept outside the loop."""

from torch import Tensor

from saddlebench.benchmark.engine.step import in_order
from saddlebench.benchmark.engine.window import Window
from saddlebench.benchmark.solver import State
from saddlebench.benchmark.support.torch_private import tree_flatten, tree_leaves, tree_unflatten


def owned(window: Window, state: State) -> State:
    """The state, with copies of the tensors that `merged` changes in place."""
    leaves, spec = tree_flatten(state)
    return tree_unflatten(window.owned(leaves), spec)


def observed(window: Window, state: State, index: Tensor) -> State:
    """The part of the state that a batch of these rows sees."""
    leaves, spec = tree_flatten(state)
    return tree_unflatten(window.gather(leaves, window.positions(index)), spec)


def merged(window: Window, state: State, part: State, index: Tensor) -> State:
    """The whole state after a step on those rows."""
    leaves, spec = tree_flatten(state)
    new = tree_leaves(in_order(part, state))
    return tree_unflatten(window.scatter(leaves, new, window.positions(index)), spec)
