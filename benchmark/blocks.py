"""Constraints by row: one or more for each row of a split, of which a batch observes some.

A solver sees a batch's constraints by row as ordinary constraints, each with its own multiplier.
They enter the Lagrangian as a mean over the rows, as a loss does: f + y·c + (1/n) Σᵢ yᵢ·cᵢ.
"""

import copy
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import TYPE_CHECKING, Any

import torch
from torch import Tensor

from saddlebench.benchmark.errors import UserError

if TYPE_CHECKING:
    from saddlebench.benchmark.problem import Evaluation, Problem, Request


@dataclass(frozen=True)
class Block:
    """`width` constraints for each row. A problem lists its blocks in `row_constraints`.

    `evaluate` gives their values as `Evaluation(by_row={name: values})`, a row for each row of
    the batch. A held-out split has rows of its own, unless the block is `training_only`.

    >>> Block("loss")
    Block(name='loss', width=1, equality=False, training_only=False)
    """

    name: str
    width: int = 1
    equality: bool = False
    training_only: bool = False

    def violations(self, values: Tensor) -> Tensor:
        """For each row, how far its worst constraint is from being met."""
        values = values.reshape(-1, self.width)
        return (values.abs() if self.equality else values.clamp(min=0)).amax(1)


@dataclass(frozen=True)
class Layout:
    """All of a problem's constraints on `rows` rows, as one vector.

    The equalities come first. Within each kind, the ordinary constraints precede the blocks.
    """

    equalities: tuple[str, ...]
    inequalities: tuple[str, ...]
    blocks: tuple[Block, ...]
    rows: int
    #: The rows of the whole training split.
    all_rows: int

    @cached_property
    def parts(self) -> list[tuple[Block | None, int]]:
        """Each stretch of the vector: its block, or None for ordinary constraints, and its size."""
        parts: list[tuple[Block | None, int]] = []
        for names, equality in ((self.equalities, True), (self.inequalities, False)):
            parts.append((None, len(names)))
            parts += [(b, self.rows * b.width) for b in self.blocks if b.equality == equality]
        return parts

    @cached_property
    def names(self) -> tuple[tuple[str, ...], tuple[str, ...]]:
        """Of the equalities and of the inequalities. A block's constraints all have its name."""
        found = {True: self.equalities, False: self.inequalities}
        for block in self.blocks:
            found[block.equality] += (block.name,) * (self.rows * block.width)
        return found[True], found[False]

    def join(self, ordinary: Tensor, by_row: Mapping[str, Tensor]) -> Tensor:
        count = len(self.equalities)
        pieces = iter((ordinary[:count], ordinary[count:]))
        return torch.cat([by_row[b.name].reshape(-1) if b else next(pieces) for b, _ in self.parts])

    def split(self, vector: Tensor) -> tuple[Tensor, dict[str, Tensor]]:
        """The reverse of `join`. Each block comes as rows by width."""
        pairs = list(zip(self.parts, vector.split([n for _, n in self.parts]), strict=True))
        ordinary = torch.cat([piece for (block, _), piece in pairs if not block])
        return ordinary, {b.name: piece.view(self.rows, b.width) for (b, _), piece in pairs if b}

    def whole(self) -> "Layout":
        """The layout on the whole training split."""
        return _layout(self.equalities, self.inequalities, self.blocks, *[self.all_rows] * 2)


# Layouts are shared, since their names take long to make.
_layout = lru_cache(maxsize=16)(Layout)


def layout_of(problem: "Problem", request: "Request | None" = None) -> Layout:
    """For the batches of a resolved request, or without one for the whole training split."""
    total = problem.training_rows()
    rows = total if request is None else problem.rows(request)
    names = tuple(problem.equalities), tuple(problem.inequalities)
    return _layout(*names, tuple(problem.row_constraints), rows, total)


def flattened(problem: "Problem", request: "Request") -> "Problem":
    """The problem as a solver sees it on this request's batches: with ordinary constraints only."""
    if not problem.row_constraints:
        return problem
    main = problem.resolve(request)
    layout = layout_of(problem, main)

    def batch(request: "Request", *rest: Any) -> Any:
        if request != main:
            raise second_batch("This solver")
        return problem.batch(request, *rest)

    view: Any = copy.copy(problem)
    view.equalities, view.inequalities = layout.names
    view.row_constraints, view.row_layout, view.batch = (), layout, batch
    view.evaluate = lambda *given: flat_evaluation(problem.evaluate(*given), layout)
    return view


def second_batch(solver: str) -> UserError:
    return UserError(
        f"{solver} draws a second batch, whose rows have other constraints than the first's. "
        "For constraints by row, use a solver with one batch, such as alm."
    )


def opaque_state(solver: str) -> UserError:
    return UserError(
        f"{solver} keeps its state in objects, so the multipliers of a batch's rows cannot be "
        "picked out. For constraints by row, use a solver such as alm."
    )


def flat_evaluation(at: "Evaluation", layout: Layout) -> "Evaluation":
    """The evaluation with its blocks among its `constraints`."""
    for block in layout.blocks:
        shapes = [(layout.rows, block.width), *[(layout.rows,)] * (block.width == 1)]
        for given in (at.by_row, at.true_by_row):
            if block.name not in given or given[block.name].shape not in shapes:
                found = f"shape {tuple(given[block.name].shape)}" if block.name in given else "none"
                raise UserError(
                    f"The block {block.name!r} needs values of shape {shapes[-1]} on this batch, "
                    f"and evaluate gave {found}. Return Evaluation(by_row={{{block.name!r}: ...}})."
                )
    # The values stay whole, and only their gradients are divided by the number of rows.
    means = {n: c.detach() + (c - c.detach()) / layout.rows for n, c in at.by_row.items()}
    flat = copy.copy(at)
    flat.constraints = layout.join(at.constraints, means)
    flat.true = layout.join(at.true, at.true_by_row)
    flat.by_row, flat.true_by_row = {}, {}
    return flat


def row_violations(problem: "Problem", by_row: Mapping[str, Tensor]) -> dict[str, Tensor]:
    """For each block that has values, each row's worst violation."""
    blocks = (block for block in problem.row_constraints if block.name in by_row)
    return {block.name: block.violations(by_row[block.name]) for block in blocks}


def worst_violation(problem: "Problem", ordinary: Tensor, by_row: Mapping[str, Tensor]) -> Tensor:
    """Over the ordinary constraints and the blocks together."""
    worst = problem.worst(ordinary)
    for violations in row_violations(problem, by_row).values():
        worst = worst.maximum(violations.amax())
    return worst


def mean_violation(problem: "Problem", at: "Evaluation") -> Tensor | None:
    """The mean over rows of a row's worst violation. None if the evaluation has no block."""
    found = list(row_violations(problem, at.true_by_row).values())
    return torch.stack(found).amax(0).mean() if found else None
