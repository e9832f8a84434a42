"""ProPublica's COMPAS table, prepared as in Barthakur and Chamon (arXiv 2511.14320)."""

import csv
from dataclasses import replace
from functools import lru_cache
from pathlib import Path
from typing import Literal

import numpy as np
import torch

from saddlebench.benchmark.errors import UserError, unknown
from saddlebench.benchmark.settings import setting
from saddlebench.datasets.fairness.binary import distinct_rows
from saddlebench.datasets.fairness.constraints import Term
from saddlebench.datasets.fairness.encoding import Columns, mean_and_deviation
from saddlebench.datasets.fairness.prepared import Rows, assemble, shared
from saddlebench.datasets.fairness.splitting import Split, deal
from saddlebench.datasets.fairness.tabular import FairnessTask, GroupedTask
from saddlebench.datasets.files import File, fetch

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
#: These counts are one-hot encoded. Values at or above the cap share the last input.
_CAPS = {"priors_count": 5, "juv_misd_count": 2, "juv_other_count": 2}


@lru_cache(maxsize=2)
def _read(path: Path) -> Columns:
    """The people who were screened within 30 days of their arrest, as in ProPublica's analysis."""
    with path.open(encoding="utf-8", newline="") as stream:
        people = [
            person
            for person in csv.DictReader(stream)
            if abs(float(person["days_b_screening_arrest"] or "inf")) <= 30
        ]
    counts = ("age", "two_year_recid", *_CAPS)
    races = (person["race"] if person["race"] in GROUPS else "Other" for person in people)
    return {name: np.array([int(person[name]) for person in people]) for name in counts} | {
        "group": np.array([GROUPS.index(race) for race in races]),
        "male": np.array([person["sex"] == "Male" for person in people]),
        "misdemeanour": np.array([person["c_charge_degree"] == "M" for person in people]),
    }


def _quintiles(values: np.ndarray, train: np.ndarray) -> np.ndarray:
    """One-hot bins between the training rows' quintiles, as `KBinsDiscretizer` makes them."""
    levels = np.linspace(0, 100, 6)
    edges = np.unique(np.percentile(values[train], levels, method="averaged_inverted_cdf"))
    return np.eye(len(edges) - 1)[edges[1:-1].searchsorted(values, side="right")]


@shared
def _rows(path: Path, split: Split, exact_age: bool = False) -> Rows:
    people = _read(path)
    groups, age = people["group"], people["age"]
    parts = deal(split, groups, GROUPS)
    columns = [
        np.eye(len(GROUPS))[groups],
        people["male"],
        people["misdemeanour"],
        *(np.eye(cap + 1)[people[name].clip(max=cap)] for name, cap in _CAPS.items()),
        _quintiles(age, parts["train"]),
    ]
    if exact_age:
        mean, deviation = mean_and_deviation(age[parts["train"]])
        columns.append((age - mean) / deviation)
    inputs = torch.tensor(np.column_stack(columns), dtype=torch.float32)
    by_split = {name: inputs[rows] for name, rows in parts.items()}
    rows = assemble(by_split, people["two_year_recid"], groups, GROUPS, parts)
    if exact_age:
        return rows
    return replace(rows, distinct=distinct_rows(rows.tables["train"], len(GROUPS)))


class _Compas(GroupedTask):
    hidden: tuple[int, ...] | Literal["auto"] = setting((), low=1)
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
    """Predict recidivism within two years, with the gaps in `criterion` between races bounded."""


class CompasRate(_Compas):
    """Predict recidivism within two years, with each group's positive rate prescribed."""

    based_on = "compas_rate"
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
