"""`Terms` as the vectors that a solver reads, and those vectors over batches and ranks."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple, cast

import torch
from torch import Tensor, distributed

from saddlebench.benchmark.errors import UserError
from saddlebench.benchmark.library.dual_rule import Named
from saddlebench.benchmark.library.terms import Terms, names_of
from saddlebench.benchmark.problem import Evaluation


class Seen(NamedTuple):
    """The values of one batch, or the mean of several."""

    objective: Tensor
    constraints: Tensor
    true: Tensor
    extras: Mapping[str, Tensor]

    def evaluation(self) -> Evaluation:
        return Evaluation(self.objective, self.constraints, self.true, None, cast(Any, self.extras))

    def detached(self) -> "Seen":
        extras = {name: tensor.detach() for name, tensor in self.extras.items()}
        return Seen(self.objective.detach(), self.constraints.detach(), self.true, extras)

    def packed(self) -> Tensor:
        return torch.cat([self.objective[None], self.constraints, self.true])

    def unpacked(self, values: Tensor) -> "Seen":
        objective, constraints, true = values.split([1, len(self.true), len(self.true)])
        return Seen(objective[0], constraints, true.detach(), self.extras)

    def is_finite(self) -> bool:
        return math.isfinite(self.packed().sum().item())

    def across(self, group: "distributed.ProcessGroup | None") -> "Seen":
        """The mean values of all ranks, with this rank's gradients, which DDP then averages.

        So every rank weights its gradients as one process would on the joint batch.
        """
        own = self.packed()
        total = own.detach().clone()
        distributed.all_reduce(total, group=group)
        return self.unpacked(total / distributed.get_world_size(group) + (own - own.detach()))

    @staticmethod
    def mean(batches: Sequence["Seen"]) -> "Seen":
        if len(batches) == 1:
            return batches[0]
        return batches[-1].unpacked(torch.stack([one.packed() for one in batches]).mean(0))


@dataclass
class Layout:
    """The constraints' names and shapes, which every batch must repeat."""

    equalities: dict[str, tuple[int, ...]]
    inequalities: dict[str, tuple[int, ...]]
    groups: int
    offers: tuple[str, ...]

    @classmethod
    def of(cls, terms: Terms) -> "Layout":
        shapes = map(_shapes, (terms.equalities, terms.inequalities))
        return cls(next(shapes), next(shapes), terms.groups, tuple(terms.extras))

    def plain(self) -> dict[str, Any]:
        return {name: getattr(self, name) for name in self.__dataclass_fields__}

    @cached_property
    def problem(self) -> Named:
        equalities, inequalities = (
            names_of({name: torch.empty(shape, device="meta") for name, shape in part.items()})
            for part in (self.equalities, self.inequalities)
        )
        return Named(equalities, inequalities, self.groups, frozenset(self.offers))

    def __getstate__(self) -> dict[str, Any]:
        return self.plain()

    def read(self, terms: Terms, like: Tensor) -> Seen:
        """In the precision of `like`, and on its device."""
        self._check(_shapes(terms.equalities), self.equalities)
        self._check(_shapes(terms.inequalities), self.inequalities)
        values = {name: terms.equalities[name] for name in self.equalities}
        values |= {name: terms.inequalities[name] for name in self.inequalities}

        def vector(parts: Mapping[str, Tensor]) -> Tensor:
            return torch.cat([like, *(part.to(like).reshape(-1) for part in parts.values())])

        constraints = vector(values)
        true = vector(values | dict(terms.true)) if terms.true else constraints
        return Seen(terms.objective.to(like), constraints, true.detach(), terms.extras)

    @staticmethod
    def _check(now: dict[str, tuple[int, ...]], before: dict[str, tuple[int, ...]]) -> None:
        if now == before:
            return
        if now.keys() != before.keys():
            raise UserError(
                f"Every batch must give the same constraints: {list(before)}, not {list(now)}."
            )
        name = next(name for name in now if now[name] != before[name])
        raise UserError(f"The constraint {name!r} had the shape {before[name]}, not {now[name]}.")

    def figures(self, seen: Seen) -> dict[str, float]:
        values = zip(self.problem.constraints, seen.true.tolist(), strict=True)
        found = {"objective": seen.objective, "max_violation": self.problem.worst(seen.true)}
        return {name: value.item() for name, value in found.items()} | {
            f"constraint/{name}": value for name, value in values
        }

    def not_finite(self, batches: Sequence[Seen]) -> str:
        seen = next(one for one in batches if not one.is_finite())
        flags = (seen.constraints + seen.true).isfinite().tolist()
        names = (name for name, ok in zip(self.problem.constraints, flags, strict=True) if not ok)
        term = next((f"The constraint {name!r}" for name in names), "The objective")
        return (
            f"{term} is not finite on a batch, which the dual step leaves out. Look for an "
            "overflow, or for a mean over a group with no rows."
        )


def _shapes(values: Mapping[str, Tensor]) -> dict[str, tuple[int, ...]]:
    return {name: tuple(value.shape) for name, value in values.items()}
