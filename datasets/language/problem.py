"""What the language problems share: a few numbers for each row, from which the problem is posed."""

from abc import ABC, abstractmethod
from functools import partial
from operator import itemgetter
from typing import Any, cast

import torch
from torch import Tensor, nn

from saddlebench.benchmark.blocks import flat_evaluation, layout_of
from saddlebench.benchmark.errors import UserError
from saddlebench.benchmark.gradients import gradient
from saddlebench.benchmark.network import Buffers
from saddlebench.benchmark.problem import Batch, Evaluation, Extras
from saddlebench.benchmark.record import Facts
from saddlebench.benchmark.rows import RowProblem
from saddlebench.benchmark.support.torch_private import tree_map_only
from saddlebench.datasets.language.adapter import Adapter
from saddlebench.datasets.pretrained.hub import Pretrained

#: A row's columns. `inputs` is a mapping of the adapter's own tensors.
Rows = dict[str, Any]
#: The key among the extras of each row's value whose mean is bounded.
BOUNDED = "bounded"


def take(rows: Rows, index: Tensor | slice) -> Rows:
    return tree_map_only(Tensor, itemgetter(index), rows)


def extras(bounded: Tensor, **metrics: Tensor) -> Extras:
    return cast(Extras, {BOUNDED: bounded, "metrics": metrics})


class LanguageProblem(RowProblem, ABC):
    """The logits of a whole split do not fit in memory, so `values` reduces them piece by piece."""

    network: Adapter
    base: Pretrained
    fixed_network = "it trains an adapter on task.base, which may name any language model"

    def __init__(
        self,
        tables: dict[str, Rows],
        network: Adapter,
        bound: float,
        batch_size: int,
        groups: tuple[str, ...] = (),
    ) -> None:
        super().__init__(tables, groups, batch_size, balanced=bool(groups))
        self.network, self.bound = network, bound
        self.data["bound"] = torch.tensor(bound, dtype=torch.float64)
        self.facts: Facts = {"bound": bound}

    @abstractmethod
    def values(self, x: Tensor, rows: Rows, buffers: Buffers) -> Tensor:
        """Run the model, and give a vector for each row that depends on that row alone."""

    @abstractmethod
    def pose(self, values: Tensor, rows: Rows) -> Evaluation:
        """State the objective and the constraints in terms of those vectors."""

    def evaluate(self, x: Tensor, batch: Batch, buffers: Buffers, training: bool) -> Evaluation:
        at = self.pose(self.values(x, batch, buffers), batch)
        at.buffers = buffers
        return at

    def _pieces(self, rows: Rows) -> list[slice]:
        targets = rows["inputs"]["targets"]
        size = max(self.network.tokens_at_once // targets[0].numel(), 1)
        return [slice(start, start + size) for start in range(0, len(targets), size)]

    def all_values(self, x: Tensor, rows: Rows, buffers: Buffers) -> Tensor:
        with torch.no_grad():
            return torch.cat([self.values(x, take(rows, p), buffers) for p in self._pieces(rows)])

    def measure(self, x: Tensor, buffers: Buffers, split: str) -> Evaluation:
        rows = self.split(split)
        return self.pose(self.all_values(x, rows, buffers), rows)

    def lagrangian_gradient(
        self, x: Tensor, buffers: Buffers, multipliers: Tensor, split: str
    ) -> Tensor:
        """Apply the chain rule in two stages, so that only one piece has a graph at a time."""
        rows = self.split(split)

        def lagrangian(values: Tensor) -> tuple[Tensor, dict]:
            at = self.pose(values, rows)
            if self.row_constraints:
                at = flat_evaluation(at, layout_of(self))
            return at.objective + (multipliers * at.constraints).sum(), {}

        def linearised(piece: slice, x: Tensor) -> tuple[Tensor, dict]:
            return (slopes[piece] * self.values(x, take(rows, piece), buffers)).sum(), {}

        slopes, total = gradient(lagrangian, self.all_values(x, rows, buffers))[0], x.new_zeros(())
        for piece in self._pieces(rows):
            total = total + gradient(partial(linearised, piece), x)[0]
        return total

    def describe(self) -> Facts:
        return super().describe() | self.facts

    def module(self, x: Tensor, buffers: Buffers) -> nn.Module:
        return self.network.language_model(x, buffers)

    @property
    def tokenizer(self) -> Any:
        """The base model's tokeniser, for use with the module that `load_model` gives."""
        return self.base.tokenizer()


class WithoutText(LanguageProblem):
    """The problem of a stored run whose text is gone. It has the model and the tokeniser only."""

    splits = ()

    def __init__(self, network: Adapter, base: Pretrained, reason: str) -> None:
        self.network, self.base, self.facts, self._group_sizes = network, base, {}, {}
        self._refusal = f"This run's passages are not available. {reason}"

    def split(self, name: str) -> Batch:
        raise UserError(self._refusal)

    def values(self, x: Tensor, rows: Rows, buffers: Buffers) -> Tensor:
        raise UserError(self._refusal)

    def pose(self, values: Tensor, rows: Rows) -> Evaluation:
        raise UserError(self._refusal)
