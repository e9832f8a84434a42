"""Statistics that a block's constraints share, since each row is seen too seldom for its own."""

import torch
from torch import Tensor

from saddlebench.benchmark.oracle import Oracle


class Pooling:
    """A pooled vector has an entry for each ordinary constraint, and for each column of a block."""

    def __init__(self, oracle: Oracle) -> None:
        self._layout = layout = oracle.problem.row_layout
        parts = layout.parts if layout else [(None, len(oracle.names))]
        self._blocks = [block for block, _ in parts if block]
        #: Which of the constraints belong to a block.
        self.by_row = torch.cat([oracle.equality.new_full((n,), bool(block)) for block, n in parts])
        self.steps_per_visit = layout.all_rows / layout.rows if layout else 1.0

    def mean(self, values: Tensor) -> Tensor:
        """From a vector over the constraints to a pooled one."""
        if not self._layout:
            return values
        ordinary, blocks = self._layout.split(values)
        return torch.cat([ordinary, *(blocks[block.name].mean(0) for block in self._blocks)])

    def repeat(self, pooled: Tensor) -> Tensor:
        """From a pooled vector to one over the constraints."""
        if not self._layout:
            return pooled
        widths, rows = [block.width for block in self._blocks], self._layout.rows
        ordinary, *columns = pooled.split([len(pooled) - sum(widths), *widths])
        pairs = zip(self._blocks, columns, strict=True)
        return self._layout.join(ordinary, {b.name: own.expand(rows, -1) for b, own in pairs})
