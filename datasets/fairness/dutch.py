"""The Dutch Virtual Census of 2001, prepared as in arXiv 2605.18618."""

from functools import lru_cache
from pathlib import Path

import numpy as np

from saddlebench.benchmark.errors import UserError, unknown
from saddlebench.datasets.fairness.encoding import Columns
from saddlebench.datasets.fairness.grouping import Attribute, cross, named
from saddlebench.datasets.fairness.prepared import Rows, assemble, encode, shared
from saddlebench.datasets.fairness.splitting import Split, deal
from saddlebench.datasets.fairness.tabular import FairnessTask, names_of
from saddlebench.datasets.files import File, fetch

SOURCE = File(
    "dutch_census_2001.arff",
    "https://raw.githubusercontent.com/tailequy/fairness_dataset/"
    "abb5a18b822ba56a221c5311082e192e85000b95/Dutch_census/dutch_census_2001.arff",
    ("0e7e3f32668919c239db820f625815e1ea834c71402cdea595e03ef08c8616ef",),
    tasks=("dutch",),
)
FILES = (SOURCE,)


@lru_cache(maxsize=2)
def _read(path: Path) -> Columns:
    """The checksum has fixed the file's form: every value is an integer, except the label's two."""
    header, body = path.read_text().split("@data")
    names = [line.split()[1] for line in header.splitlines() if line.startswith("@attribute")]
    lines = body.replace("5_4_9", "0").replace("2_1", "1").split()
    values = np.loadtxt(lines, int, delimiter=",")
    # The three oldest age bands are too small to fill balanced batches.
    values = values[values[:, names.index("age")] <= 12]
    return dict(zip(names, values.T.copy(), strict=True))


def _attribute(columns: Columns, name: str) -> Attribute:
    sexes = {1: "male", 2: "female"}
    return named(columns[name], lambda code: sexes[code] if name == "sex" else f"{name}{code}")


@shared
def _rows(path: Path, split: Split, group: tuple[str, ...]) -> Rows:
    columns = dict(_read(path))
    labels = columns.pop("occupation")
    for name in set(group) - set(columns):
        raise unknown("group", name, columns)
    groups, names = cross({name: _attribute(columns, name) for name in group})
    parts = deal(split, groups, names)
    inputs = {name: column for name, column in columns.items() if name not in group}
    return assemble(encode(inputs, list(inputs), parts), labels, groups, names, parts)


class Dutch(FairnessTask):
    """Predict a high-level occupation, with the gaps in `criterion` between the values of `group`
    bounded. The protected columns are not inputs.
    """

    based_on = "dutch"

    group: str | tuple[str, ...] = ("sex", "age")

    def __post_init__(self) -> None:
        super().__post_init__()
        if not self.group:
            raise UserError("group is empty. Name one or several columns, such as sex.")

    def rows(self, split_seed: int, data_dir: Path) -> Rows:
        return _rows(fetch(SOURCE, data_dir), self.split(split_seed), names_of(self.group))
