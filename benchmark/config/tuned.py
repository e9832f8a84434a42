"""The files that `saddlebench tune` writes: where they are, and each seed's setting in them."""

import hashlib
import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from importlib import resources
from pathlib import Path
from typing import Any

import yaml

from saddlebench.benchmark.config.plugins import Recipe
from saddlebench.benchmark.errors import UserError
from saddlebench.benchmark.settings import recorded
from saddlebench.benchmark.support.plain import key, plain

#: A file's format is also the edition of `protocol=ranked` for which it was tuned.
FORMAT = 2
#: Ends the name of a first-edition file once a later edition has taken its place.
FIRST_EDITION = ".edition1.yaml"
LOCAL = Path("results")


@dataclass(frozen=True, eq=False)
class Tuned:
    #: Fields of the solver. They replace its defaults, and the command line replaces them.
    solver: dict[str, Any]
    #: How they were chosen. Each run records this as `info["tuning"]`.
    provenance: dict[str, Any] | None = None
    #: Further keys of the job. `study` gives a tuned run an id that no hand-set run can have.
    settings: dict[str, Any] = field(default_factory=dict)


@dataclass(frozen=True)
class TunedFile:
    path: Path
    edition: int
    #: The one setting to use in practice.
    solver: dict[str, Any]
    provenance: dict[str, Any]
    #: The winner of each study, by the seed of the run that uses it. The first edition has none.
    studies: dict[int, Tuned]

    def check(self, task: Recipe, solver: Recipe) -> None:
        """Refuse a file that was tuned for other code."""
        made_for = self.provenance.get("made_for")
        if made_for is not None and not all(
            recipe.is_version(made_for.get(recipe.kind)) for recipe in (task, solver)
        ):
            raise UserError(
                f"{self.path} was tuned for another version of the code. Run `saddlebench tune` "
                f"for {task.name} and {solver.name} again, or delete it."
            )

    def is_for_another_rule(self, solver: Recipe) -> bool:
        """Whether it was made for another version, in a search that had no field to choose."""
        made_for = (self.provenance.get("made_for") or {}).get("solver")
        return not (self.solver or made_for is None or solver.is_version(made_for))

    @cached_property
    def _common(self) -> Tuned:
        return Tuned(self.solver, (self.provenance or None) if self.edition == 1 else None)

    def for_seeds(self, seeds: Sequence[int], typed: Mapping[str, Any]) -> list[Tuned]:
        """A seed gets its own study's winner, unless it has no study or the run is set by hand."""
        studies = {} if _by_hand(typed, self.provenance.get("held", {})) else self.studies
        return [studies.get(seed, self._common) for seed in seeds]


def _by_hand(typed: Mapping[str, Any], held: Mapping[str, Any]) -> bool:
    """Whether the command line sets a seed or a field, other than as the tuning held it."""
    fields = {k[len("solver.") :]: v for k, v in typed.items() if k.startswith("solver.")}

    def same(dotted: str, value: Any) -> bool:
        name, _, part = dotted.partition(".")
        if name not in held:
            return False
        inside = part and isinstance(held[name], dict)
        return (held[name].get(part) if inside else held[name]) == value

    seeded = any(typed.get(name) is not None for name in ("init_seed", "batch_seed"))
    return seeded or not all(same(*item) for item in fields.items())


def path_of(root: Path, task: str, solver: str, protocol: str = "ranked") -> Path:
    return root / "tuned" / task / f"{solver}{'' if protocol == 'ranked' else f'.{protocol}'}.yaml"


def table_path(root: Path, task: Recipe, solver: str, split_seed: int | None) -> Path:
    """Name the file for a user's table after its contents, its options and its split.

    So a setting is never used on another table, or where the rows that tuned it are test rows.
    """
    with Path(task.fields["path"]).expanduser().open("rb") as file:
        contents = hashlib.file_digest(file, "sha256").hexdigest()
    fields = {k: v for k, v in task.fields.items() if k not in ("path", "tolerance", "per_column")}
    known = [contents, recorded(task.load(), fields), split_seed, task.model and task.model.digest]
    digest = key(json.dumps(plain(known), sort_keys=True))[:8]
    return path_of(root, task.name, solver, f"best-{digest}")


def for_table(task: Recipe, solver: Recipe, split_seed: int | None) -> TunedFile | None:
    """Read the file that `tune` wrote for this table under `protocol=best`, if there is one."""
    any_tuned = any((LOCAL / "tuned" / task.name).glob("*.best-*.yaml"))
    if not (any_tuned and Path(task.fields["path"]).expanduser().is_file()):
        return None
    return read(table_path(LOCAL, task, solver.name, split_seed))


def find(task: str, solver: str, edition: int, protocol: str = "ranked") -> TunedFile | None:
    """Read the file in the current folder, or else the shipped one."""
    for root in (LOCAL, Path(str(resources.files("saddlebench.results")))):
        path = path_of(root, task, solver, protocol)
        for candidate in (path, path.with_suffix(FIRST_EDITION))[: 2 if edition == 1 else 1]:
            if (found := read(candidate)) and found.edition == edition:
                return found
    return None


def read(path: Path) -> TunedFile | None:
    """None if there is no such file."""
    return _parse(path, path.read_bytes()) if path.is_file() else None


def from_document(path: Path, document: dict[str, Any]) -> TunedFile:
    if document["format"] not in range(1, FORMAT + 1):
        raise UserError(f"{path} has format {document['format']}. Upgrade saddlebench to read it.")
    provenance, studies = dict(document["provenance"]), {}
    dict(provenance.get("made_for") or {})
    for study in map(dict, document["studies"] if document["format"] > 1 else ()):
        seed, fields = int(study.pop("seed")), dict(study.pop("solver"))
        settings = {"study": str(provenance["study"])}
        studies[seed] = Tuned(provenance["held"] | fields, provenance | study, settings)
    return TunedFile(path, document["format"], dict(document["solver"]), provenance, studies)


# A sweep asks for the same file once for each of its configs.
@lru_cache(maxsize=256)
def _parse(path: Path, content: bytes) -> TunedFile:
    try:
        return from_document(path, yaml.safe_load(content))
    except (yaml.YAMLError, AttributeError, KeyError, TypeError, ValueError) as error:
        if isinstance(error, UserError):
            raise
        raise UserError(
            f"{path} is not a file of tuned hyperparameters. "
            "Run `saddlebench tune` again, or delete it."
        ) from None
