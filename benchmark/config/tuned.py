"""The hyperparameters that `saddlebench tune` chose, as a layer of a job's config."""

from collections.abc import Sequence
from dataclasses import dataclass
from importlib import resources
from pathlib import Path
from typing import Any

import yaml

from saddlebench.benchmark.config.plugins import Recipe
from saddlebench.benchmark.errors import UserError


@dataclass(frozen=True, eq=False)
class Tuned:
    #: Fields of the solver. They replace its defaults, and the command line replaces them.
    solver: dict[str, Any]
    #: How they were chosen. Each run records this as `info["tuning"]`.
    provenance: dict[str, Any] | None


def for_seeds(
    task: Recipe, solver: Recipe, protocol: str, seeds: Sequence[int]
) -> list[Tuned | None]:
    """Each seed's tuned setting, or None. Seeds with one setting should share one object."""
    return [_read(task, solver) if protocol == "ranked" else None] * len(seeds)


def _read(task: Recipe, solver: Recipe) -> Tuned | None:
    for root in (Path("results"), resources.files("saddlebench.results")):
        path = root / "tuned" / task.name / f"{solver.name}.yaml"
        if not path.is_file():
            continue
        again = f"Run `saddlebench tune` for {task.name} and {solver.name} again, or delete it."
        try:
            found = yaml.safe_load(path.read_bytes())
            made_for = found["provenance"].get("made_for") if found["format"] == 1 else {}
            fields = dict(found["solver"])
        except (yaml.YAMLError, AttributeError, KeyError, TypeError, ValueError):
            raise UserError(f"{path} is not a file of tuned hyperparameters. {again}") from None
        if made_for not in (None, {"solver": solver.code(), "task": task.code()}):
            raise UserError(f"{path} was tuned for another version of the code. {again}")
        return Tuned(fields, found["provenance"] or None)
    return None
