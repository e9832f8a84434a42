"""ProPublica's COMPAS table, prepared as in Barthakur and Chamon (arXiv 2511.14320)."""

from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np
import torch

from saddlebench.benchmark.errors import UserError, unknown
from saddlebench.benchmark.settings import setting
from saddlebench.datasets.fairness.binary import distinct_rows
from saddlebench.datasets.fairness.constraints import Term
from saddlebench.datasets.fairness.tabular import (
    FairnessTask,
    GroupedTask,
    Rows,
    Split,
    assemble,
    deal,
)
from saddlebench.datasets.files import File, fetch

if TYPE_CHECKING:
    import pandas as pd

SOURCE = File(
    "compas-scores-two-years.csv",
    "https://raw.githubusercontent.com/propublica/compas-analysis/"
    "bafff5da3f2e45eca6c2d5055faad269defd135a/compas-scores-two-years.csv",
    (
        "c451db85908b2f7fef1d83203bedf6b71ecda0d5af468d82ae62178f91d0cc7d",
        # The same rows with names, birth dates and case numbers blanked.
        "ba3efe7a71a5c2288ae9a116e2fc6f950f0fbc74ff370f92a2008c60ee9cbf3b",
    ),
    tasks=("compas", "compas_rate"),
)
FILES = (SOURCE,)
GROUPS = ("African-American", "Caucasian", "Hispanic", "Other")
#: Counts are one-hot, with everything from this value on in the last column.
_CAPS = {"priors_count": 5, "juv_misd_count": 2, "juv_other_count": 2}


@lru_cache(maxsize=2)
def _read(path: Path) -> "pd.DataFrame":
    import pandas as pd

    frame = pd.read_csv(path)
    return frame[frame["days_b_screening_arrest"].between(-30, 30)]


@lru_cache(maxsize=256)
def _rows(path: Path, split: Split, exact_age: bool = False) -> Rows:
    from sklearn.preprocessing import KBinsDiscretizer, StandardScaler

    frame = _read(path)
    race = frame["race"].where(frame["race"].isin(GROUPS), "Other")
    groups = race.map(GROUPS.index).to_numpy()
    parts = deal(split, groups, GROUPS)
    age = frame[["age"]].to_numpy()
    bins = KBinsDiscretizer(5, encode="onehot-dense", quantile_method="averaged_inverted_cdf")
    columns = [
        np.eye(len(GROUPS))[groups],
        frame["sex"] == "Male",
        frame["c_charge_degree"] == "M",
        *(np.eye(cap + 1)[frame[name].clip(upper=cap)] for name, cap in _CAPS.items()),
        bins.fit(age[parts["train"]]).transform(age),
    ]
    if exact_age:
        columns.append(StandardScaler().fit(age[parts["train"]]).transform(age))
    inputs = torch.tensor(np.column_stack(columns), dtype=torch.float32)
    by_split = {name: inputs[rows] for name, rows in parts.items()}
    rows = assemble(by_split, frame["two_year_recid"].to_numpy(), groups, GROUPS, parts)
    if exact_age:
        return rows
    return rows._replace(distinct=distinct_rows(rows.tables["train"], len(GROUPS)))


class _Compas(GroupedTask):
    hidden: tuple[int, ...] = setting((), low=1)
    test_share: float = setting(0.3, low=0, high=0.9)
    batch_size: int = setting(0, low=0)
    stratify: bool = False
    sharpness: float | None = setting(8.0, low=1e-3)
    #: Whether age in years is an input beside its bins. With bins alone, so many people have equal
    #: inputs that a small group's rate can move only in jumps.
    exact_age: bool = False

    def rows(self, split_seed: int, data_dir: Path) -> Rows:
        return _rows(fetch(SOURCE, data_dir), self.split(split_seed), self.exact_age)


class Compas(_Compas, FairnessTask):
    """Recidivism within two years, under fairness criteria across four groups by race."""


class CompasRate(_Compas):
    """Recidivism within two years, with each group's rate of positive decisions prescribed."""

    numeric = ("rate", "tolerance")

    #: One rate for all groups, or one for each: by name, or as a list in alphabetical order.
    rate: float | tuple[float, ...] | dict[str, float] = setting(0.5, low=0, high=1)
    tolerance: float = setting(0.0, low=0)

    def __post_init__(self) -> None:
        super().__post_init__()
        if isinstance(self.rate, dict):
            for name in self.rate.keys() - set(GROUPS):
                raise unknown("group in rate", name, GROUPS)
        if not isinstance(self.rate, int | float) and len(self.rate) != len(GROUPS):
            raise UserError(f"rate needs one number, or one for each of {', '.join(GROUPS)}.")

    def terms(self, groups: tuple[str, ...]) -> list[Term]:
        if isinstance(self.rate, dict):
            rates = [self.rate[name] for name in groups]
        else:
            rates = np.broadcast_to(self.rate, len(groups)).tolist()
        return [Term("rate", self.tolerance, targets=tuple(rates))]
