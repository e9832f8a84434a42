"""The tasks on ACSIncome, from arXiv 2507.04033 and arXiv 2605.18618."""

from pathlib import Path
from typing import Literal, Self

import numpy as np
import torch
from torch import Tensor

from saddlebench.benchmark.errors import UserError, unknown
from saddlebench.benchmark.network import Network
from saddlebench.benchmark.problem import Batch
from saddlebench.benchmark.settings import setting
from saddlebench.datasets.fairness import acs
from saddlebench.datasets.fairness.binary import BinaryProblem, Constraints
from saddlebench.datasets.fairness.encoding import Columns
from saddlebench.datasets.fairness.grouping import Attribute, cross, named
from saddlebench.datasets.fairness.prepared import Rows, assemble, encode, shared
from saddlebench.datasets.fairness.splitting import Split, deal
from saddlebench.datasets.fairness.tabular import FairnessTask, TabularTask, names_of

#: Each protected attribute's Census column and the names of its codes. Other codes are `other`.
ATTRIBUTES = {
    "race": ("RAC1P", {1: "white"}),
    "sex": ("SEX", {1: "male", 2: "female"}),
    "marital": ("MAR", {1: "married", 2: "widowed", 3: "divorced", 4: "separated", 5: "single"}),
    "marital3": ("MAR", {1: "married", 3: "divorced"}),
}


def _attribute(columns: Columns, name: str) -> Attribute:
    if name in ATTRIBUTES:
        column, names = ATTRIBUTES[name]
        return named(columns[column], lambda code: names.get(code, "other"))
    return named(columns[name], lambda code: f"{name}{code}")


@shared
def _rows(
    paths: tuple[Path, ...],
    split: Split,
    group: tuple[str, ...],
    drop: tuple[str, ...],
    encoding: str,
) -> Rows:
    states = [acs.read(path) for path in paths]
    columns = {name: np.concatenate([state[name] for state in states]) for name in states[0]}
    names: tuple[str, ...] = ()
    groups = np.zeros(len(columns[acs.LABEL]), int)
    if group:
        groups, names = cross({name: _attribute(columns, name) for name in group})
    parts = deal(split, groups, names)
    protected = {ATTRIBUTES[name][0] if name in ATTRIBUTES else name for name in group + drop}
    kept = [name for name in acs.FEATURES if name not in protected]
    categorical = [n for n in kept if encoding == "one_hot" and n not in acs.QUANTITIES]
    inputs = encode({name: columns[name] for name in kept}, categorical, parts)
    return assemble(inputs, columns[acs.LABEL], groups, names, parts)


class _Income(TabularTask):
    #: The state's two-letter postal abbreviation, or several whose rows are pooled.
    state: str | tuple[str, ...] = "OK"
    year: int = setting(2018, low=2014)
    #: `codes` feeds the Census codes to the model as numbers.
    encoding: Literal["codes", "one_hot"] = "codes"

    def __post_init__(self) -> None:
        super().__post_init__()
        if not self.state:
            raise UserError("state is empty. Name one, such as OK, or several.")

    def paths(self, data_dir: Path) -> tuple[Path, ...]:
        states = dict.fromkeys(state.upper() for state in names_of(self.state))
        return tuple(acs.locate(state, self.year, data_dir) for state in states)


class AcsFairness(_Income, FairnessTask):
    """Predict an income above 50,000 USD in one `state`, with the gaps in `criterion` between the
    values of `group` bounded. The protected columns are not inputs.
    """

    #: One or several of `race`, `sex`, `marital`, `marital3`, or Census columns such as `RAC1P`.
    group: str | tuple[str, ...] = "race"

    def __post_init__(self) -> None:
        super().__post_init__()
        if not self.group:
            raise UserError(f"group is empty. Choose from: {', '.join(ATTRIBUTES)}.")
        for name in set(names_of(self.group)) - {*ATTRIBUTES, *acs.FEATURES}:
            raise unknown("group", name, [*ATTRIBUTES, *acs.FEATURES])

    def rows(self, split_seed: int, data_dir: Path) -> Rows:
        return _rows(
            self.paths(data_dir), self.split(split_seed), names_of(self.group), (), self.encoding
        )


def _norm_names(network: Network) -> tuple[str, ...]:
    return tuple(f"norm/{name}" for name in network.shapes)


class NormProblem(BinaryProblem):
    """The Frobenius norm of each weight matrix and each bias is at most `bound`."""

    def __init__(self, network: Network, rows: Rows, batch_size: int, bound: float) -> None:
        super().__init__(network, rows.tables, batch_size=batch_size)
        self.source = rows
        self.inequalities = _norm_names(network)
        self.data["bound"] = torch.tensor(bound, dtype=torch.float64)
        self.facts["bound"] = bound

    def with_network(self, network: Network) -> Self:
        clone = super().with_network(network)
        clone.inequalities = _norm_names(network)
        return clone

    def constrain(self, x: Tensor, batch: Batch, rows: Batch) -> Constraints:
        norms = [torch.linalg.vector_norm(part) for part in self.network.unflatten(x).values()]
        values = torch.stack(norms) - self.data["bound"]
        return Constraints(values, values)


class AcsWeightNorm(_Income):
    """Predict an income above 50,000 USD, with each layer's norm bounded. Sex is not an input."""

    based_on = "acs_weight_norm"
    numeric = ("tolerance",)

    tolerance: float = setting(2.0, low=0)

    def rows(self, split_seed: int, data_dir: Path) -> Rows:
        return _rows(self.paths(data_dir), self.split(split_seed), (), ("sex",), self.encoding)

    def build(self, split_seed: int, data_dir: Path) -> NormProblem:
        rows = self.rows(split_seed, data_dir)
        return NormProblem(self.network(rows), rows, self.batch_size, self.tolerance)
