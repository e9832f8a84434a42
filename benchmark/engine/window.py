"""The part of a solver's state that one batch observes, for a problem with constraints by row.

A run keeps its multipliers, and whatever else it has for each constraint, for all the rows. A step
is given only the entries of its batch, so it costs by the batch and moves no other entry.
"""

from collections.abc import Sequence
from typing import Any

import torch
from torch import Tensor

from saddlebench.benchmark.blocks import Layout, opaque_state
from saddlebench.benchmark.errors import UserError
from saddlebench.benchmark.support.torch_private import keystr, tree_flatten_with_path, tree_leaves


class Window:
    """`whole` and `part` are a solver's state for all the rows, and for one batch of `layout`.

    Its tensors over the constraints are those whose shapes differ. `paired` says that the solver
    sees each equality twice.
    """

    def __init__(self, layout: Layout, paired: bool, whole: Any, part: Any) -> None:
        leaves = tree_flatten_with_path(whole)[0]
        if not all(isinstance(leaf, Tensor | int | float | None) for _, leaf in leaves):
            raise opaque_state("This solver")
        device = next(leaf.device for _, leaf in leaves if isinstance(leaf, Tensor))
        self._layout, self._paired = layout, paired
        self._offsets = _offsets(layout.whole(), device)
        self._equalities = [len(one.names[0]) for one in (layout, layout.whole())]
        sizes = [
            sum(size for _, size in one.parts) + paired * count
            for one, count in zip((layout, layout.whole()), self._equalities, strict=True)
        ]
        #: The places of the tensors over the constraints, among the state's leaves.
        self.places: list[int] = []
        for place, ((path, big), small) in enumerate(zip(leaves, tree_leaves(part), strict=True)):
            if not isinstance(big, Tensor):
                continue
            # A batch of all the rows in another order changes no shape, so the length must tell.
            shuffled = big.shape[-1:] == (sizes[0],) == (sizes[1],) and not _of_weights(path)
            if shuffled or big.shape != small.shape:
                if [small.shape, big.shape] != [(*small.shape[:-1], size) for size in sizes]:
                    raise UserError(
                        f"With constraints by row, state{keystr(path)} must have the constraints "
                        "as its last dimension only, as oracle.zeros() has."
                    )
                self.places.append(place)

    def positions(self, index: Tensor) -> Tensor:
        """Where the constraints of the rows `index` lie. Leading dimensions are runs."""
        pieces = [
            (index[..., None] * block.width + offset).flatten(-2)
            if block
            else offset.expand(*index.shape[:-1], -1)
            for (block, _), offset in zip(self._layout.parts, self._offsets, strict=True)
        ]
        positions = torch.cat(pieces, -1)
        if not self._paired:
            return positions
        # A user's loader may give batches of several sizes.
        parts = zip(self._layout.parts, pieces, strict=True)
        seen = len(self._layout.equalities)
        seen += sum(piece.shape[-1] for (block, _), piece in parts if block and block.equality)
        every = self._equalities[1]
        return torch.cat([positions[..., :seen], positions + every], -1)

    def gather(self, leaves: Sequence[Any], positions: Tensor) -> list[Any]:
        """The leaves of the state that the batch sees."""
        part = list(leaves)
        for place in self.places:
            part[place] = leaves[place].gather(-1, _like(positions, leaves[place]))
        return part

    def scatter(self, leaves: Sequence[Any], part: Sequence[Any], positions: Tensor) -> list[Any]:
        """The leaves of the whole state after a step. Its large tensors are changed in place."""
        whole = list(part)
        for place in self.places:
            new = part[place].detach()
            whole[place] = leaves[place].scatter_(-1, _like(positions, new), new)
        return whole

    def owned(self, leaves: Sequence[Any]) -> list[Any]:
        """With copies of the tensors that `scatter` changes, which may be shared so far."""
        return [t.clone() if place in self.places else t for place, t in enumerate(leaves)]


def _of_weights(path: Sequence[Any]) -> bool:
    """Whether a leaf belongs to the model or its optimiser, by the names that those have."""
    keys = [getattr(entry, "key", None) for entry in path]
    top = keys[keys[0] == "solver"]
    return top in ("x", "moments", "centre", "average", "buffers", "sampler", "watch")


def _offsets(layout: Layout, device: torch.device) -> list[Tensor]:
    """For each part of the layout, the positions of its ordinary constraints or its first row."""
    start, offsets = 0, []
    for block, size in layout.parts:
        offsets.append(torch.arange(start, start + (block.width if block else size), device=device))
        start += size
    return offsets


def _like(positions: Tensor, leaf: Tensor) -> Tensor:
    runs, count = positions.shape[:-1], positions.shape[-1]
    between = [1] * (leaf.ndim - positions.ndim)
    return positions.view(*runs, *between, count).expand(*leaf.shape[:-1], count)
