"""The Dutch Virtual Census of 2001, prepared as in arXiv 2605.18618."""

from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING

from saddlebench.benchmark.errors import UserError, unknown
from saddlebench.datasets.fairness.tabular import (
    FairnessTask,
    Rows,
    Split,
    assemble,
    cross,
    deal,
    encode,
    names_of,
)
from saddlebench.datasets.files import File, fetch

if TYPE_CHECKING:
    import pandas as pd

SOURCE = File(
    "dutch_census_2001.arff",
    "https://raw.githubusercontent.com/tailequy/fairness_dataset/"
    "abb5a18b822ba56a221c5311082e192e85000b95/Dutch_census/dutch_census_2001.arff",
    ("0e7e3f32668919c239db820f625815e1ea834c71402cdea595e03ef08c8616ef",),
    tasks=("dutch",),
)
FILES = (SOURCE,)


@lru_cache(maxsize=2)
def _read(path: Path) -> "pd.DataFrame":
    import pandas as pd
    from scipy.io.arff import loadarff

    frame = pd.DataFrame(loadarff(path)[0])
    labels = frame.pop("occupation") == b"2_1"
    frame = frame.astype(int).assign(occupation=labels)
    # The three oldest bands are too small to fill balanced batches.
    return frame[frame["age"] <= 12]


@lru_cache(maxsize=16)
def _rows(path: Path, split: Split, group: tuple[str, ...]) -> Rows:
    frame = _read(path)
    inputs = frame.drop(columns="occupation")
    for name in set(group) - set(inputs):
        raise unknown("group", name, inputs)
    protected = frame[[]].assign(**{name: name + frame[name].astype(str) for name in group})
    groups, names = cross(protected.replace({"sex1": "male", "sex2": "female"}))
    parts = deal(split, groups, names)
    inputs = inputs.drop(columns=list(group))
    encoded = encode(inputs, list(inputs), parts)
    return assemble(encoded, frame["occupation"].to_numpy(), groups, names, parts)


class Dutch(FairnessTask):
    """A high-level occupation, under fairness criteria. The protected columns are not inputs."""

    group: str | tuple[str, ...] = ("sex", "age")

    def __post_init__(self) -> None:
        super().__post_init__()
        if not self.group:
            raise UserError("group is empty. Name one or several columns, such as sex.")

    def rows(self, split_seed: int, data_dir: Path) -> Rows:
        return _rows(fetch(SOURCE, data_dir), self.split(split_seed), names_of(self.group))
