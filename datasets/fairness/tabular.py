"""What the tasks on tables share: their options, the split, the encoding and the model."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

import numpy as np
import torch
from torch import nn

from saddlebench.benchmark.errors import UserError, unknown
from saddlebench.benchmark.network import Network, mlp
from saddlebench.benchmark.problem import Batch, Task
from saddlebench.benchmark.settings import setting
from saddlebench.datasets.fairness.constraints import (
    Comparison,
    Criterion,
    FairnessProblem,
    Term,
    terms_of,
)
from saddlebench.datasets.fairness.encoding import Encoder

if TYPE_CHECKING:
    import pandas as pd

#: Group means take memory in proportion to groups × rows, and pairs to the cube of the groups.
MAX_GROUPS = 50


class Split(NamedTuple):
    """How rows are dealt out. The shares are of all rows."""

    seed: int
    test: float
    val: float
    stratify: bool


class Rows(NamedTuple):
    """Encoded rows by split, and the names of their groups."""

    tables: dict[str, Batch]
    groups: tuple[str, ...]
    #: The training split without repeats, where that is much shorter.
    distinct: Batch | None = None


def names_of(value: str | Sequence[str]) -> tuple[str, ...]:
    return (value,) if isinstance(value, str) else tuple(dict.fromkeys(value))


def cross(columns: "pd.DataFrame") -> tuple[np.ndarray, tuple[str, ...]]:
    """Each row's group, and the groups' names: the combinations of values that occur."""
    grouped = columns.groupby(list(columns), observed=True)
    about = " and ".join(map(repr, columns))
    if not 2 <= grouped.ngroups <= MAX_GROUPS:
        raise UserError(
            f"The values of {about} form {grouped.ngroups:,} group{'s' * (grouped.ngroups != 1)},"
            f" and there must be 2 to {MAX_GROUPS}. Set task.group to columns of a few categories."
        )
    keys = grouped.size().index.to_frame().itertuples(index=False)
    names = tuple("_".join(map(str, key)) for key in keys)
    if len(set(names)) < len(names):
        names = tuple(f"{name}_{index}" for index, name in enumerate(names))
    return grouped.ngroup().to_numpy(), names


def deal(split: Split, groups: np.ndarray, names: tuple[str, ...]) -> dict[str, np.ndarray]:
    """Row numbers by split: scikit-learn's shuffled split, the test rows first."""
    from sklearn.model_selection import train_test_split

    rest, parts = np.arange(len(groups)), {}
    for name, share in (("test", split.test), ("val", split.val / (1 - split.test))):
        if not share:
            continue
        strata = groups[rest] if split.stratify and names else None
        try:
            rest, parts[name] = train_test_split(
                rest, test_size=round(share, 12), random_state=split.seed % 2**32, stratify=strata
            )
        except ValueError as error:
            raise UserError(
                f"Too few rows for a {name} split: {str(error).splitlines()[0]}\n"
                f"Use larger groups, or set task.{name}_share=0."
            ) from None
    return {"train": rest} | dict(reversed(parts.items()))


def encode(
    frame: "pd.DataFrame", categorical: Sequence[str], parts: dict[str, np.ndarray]
) -> dict[str, torch.Tensor]:
    """As the census papers do it: one-hot columns are standardised too."""
    encoder = Encoder(frame, categorical, parts["train"], scale_all=True)
    return {split: encoder(frame, rows) for split, rows in parts.items()}


def assemble(
    inputs: dict[str, torch.Tensor],
    labels: np.ndarray,
    groups: np.ndarray,
    names: tuple[str, ...],
    parts: dict[str, np.ndarray],
) -> Rows:
    tables = {}
    for split, rows in parts.items():
        tables[split] = {"inputs": inputs[split], "labels": torch.tensor(labels[rows]).float()}
        if names:
            tables[split]["groups"] = torch.tensor(groups[rows]).long()
    return Rows(tables, names)


def _model(widths: list[int]) -> nn.Module:
    model = mlp(widths)
    if len(widths) == 2:
        # Logistic regression has no symmetry to break, and the papers start it at zero.
        for parameter in model.parameters():
            nn.init.zeros_(parameter)
    return model


class TabularTask(Task, ABC):
    #: Widths of the ReLU layers; none makes it logistic regression.
    hidden: tuple[int, ...] = setting((64, 32), low=1)
    test_share: float = setting(0.2, low=0, high=0.9)
    val_share: float = setting(0.0, low=0, high=0.9)
    #: The batch of a solver that does not choose its own; 0 is the whole training split.
    batch_size: int = setting(32, low=0)

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.test_share + self.val_share >= 1:
            raise UserError("test_share and val_share leave no training rows. Lower one of them.")

    @abstractmethod
    def rows(self, split_seed: int, data_dir: Path) -> Rows: ...

    def network(self, rows: Rows) -> Network:
        return Network(partial(_model, [rows.tables["train"]["inputs"].shape[1], *self.hidden, 1]))


class GroupedTask(TabularTask, ABC):
    #: Whether each split keeps the groups' proportions.
    stratify: bool = True
    #: Whether a batch holds equally many rows of each group, unless the solver says otherwise.
    balanced: bool = False
    #: Whether balanced batches are weighted back to the groups' real shares.
    reweight: bool = True
    #: The decision p > ½ is relaxed to sigmoid(sharpness · (p − ½)), or to p itself if None.
    sharpness: float | None = setting(None, low=1e-3)

    @abstractmethod
    def terms(self, groups: tuple[str, ...]) -> list[Term]: ...

    def split(self, seed: int) -> Split:
        return Split(seed, self.test_share, self.val_share, self.stratify)

    def build(self, split_seed: int, data_dir: Path) -> FairnessProblem:
        rows = self.rows(split_seed, data_dir)
        options: dict[str, Any] = {
            name: getattr(self, name)
            for name in ("batch_size", "balanced", "reweight", "sharpness")
        }
        return FairnessProblem(self.terms(rows.groups), self.network(rows), *rows, **options)


class FairnessTask(GroupedTask, ABC):
    numeric = ("tolerance",)

    criterion: Criterion | tuple[Criterion, ...] = "parity"
    #: The bound on each gap, 0 being equality: one for all criteria, or one for each by name.
    tolerance: float | dict[str, float] = setting(0.0, low=0)
    compare: Comparison = "overall"

    def __post_init__(self) -> None:
        super().__post_init__()
        criteria = names_of(self.criterion)
        if not criteria:
            raise UserError("criterion is empty. Name at least one, or use solver=erm for none.")
        if isinstance(self.tolerance, dict):
            for name in self.tolerance.keys() - set(criteria):
                raise unknown("criterion in tolerance", name, criteria)
            for name in set(criteria) - self.tolerance.keys():
                raise UserError(f"tolerance has no entry for {name!r}. Add one; 0 is equality.")

    def terms(self, groups: tuple[str, ...]) -> list[Term]:
        terms = []
        for name in names_of(self.criterion):
            bound = self.tolerance[name] if isinstance(self.tolerance, dict) else self.tolerance
            terms += terms_of(name, bound, self.compare)  # type: ignore[arg-type]
        return terms
