"""A run's id: a hash of what it computes, and of nothing else."""

import dataclasses
import json
import sys
from functools import cache
from typing import TYPE_CHECKING, Any

from torch.utils.weak import WeakIdKeyDictionary

from saddlebench.benchmark.problem import Problem
from saddlebench.benchmark.support.plain import key, plain
from saddlebench.benchmark.sweep import fingerprint

if TYPE_CHECKING:
    from saddlebench.benchmark.config.job import Job
    from saddlebench.benchmark.config.plugins import Recipe

FORMAT = 1
# Many runs share a problem, so each problem is hashed once.
_checksums: WeakIdKeyDictionary = WeakIdKeyDictionary()
_parts: WeakIdKeyDictionary = WeakIdKeyDictionary()


def identify(job: "Job", problem: Problem) -> str:
    recipes = job.task_recipe, job.solver_recipe
    ignored = tuple(f"{r.kind}.{name}." for r in recipes for name in _ignored_fields(r.load()))
    config = job.config.items()
    content = {
        "format": FORMAT,
        "protocol": job.protocol,
        "seed": job.seed,
        "config": {name: _canonical(v) for name, v in config if not f"{name}.".startswith(ignored)},
        "code": {recipe.kind: _code(recipe) for recipe in recipes},
        "data": checksum(problem),
    }
    # The parts below are left out where they are empty, which keeps the ids of earlier releases.
    more: dict[str, Any] = {
        f"{r.kind} constants": _constants(r.load()) for r in recipes if r.source is not None
    }
    if job.task_recipe.runs_users_code:
        more |= _users_problem(problem)
    if model := job.task_recipe.model:
        more["model constants"] = fingerprint.of_numbers(vars(model.load()))
    if job.start:
        # A forced run keeps its id, and may end with other weights.
        more["start"] = fingerprint.of_data([job.start.tensors, job.start.unnamed], "start_from")
    if "cosine_epoch" in job.solver_recipe.fields.values():
        # The first release decayed this schedule at every step under these budgets.
        alone = not (job.solver_recipe.load().stacks and problem.stacks)
        more["epochs"] = bool(job.settings["seconds"] or (job.settings["rows"] and alone))
    content |= {name: part for name, part in more.items() if part}
    return key(json.dumps(content, sort_keys=True))


def _users_problem(problem: Problem) -> dict[str, Any]:
    if problem not in _parts:
        own = not type(problem).__module__.startswith("saddlebench.")
        _parts[problem] = {
            "weights": fingerprint.of_weights(problem.network),
            "attributes": own and fingerprint.of_attributes(problem),
        }
    return _parts[problem]


@cache
def _constants(cls: type) -> dict[str, Any]:
    """The numbers at the top of a user's file, which it may have read from another file."""
    return fingerprint.of_numbers(vars(sys.modules[cls.__module__]))


def checksum(problem: Problem) -> str:
    """A hash of all the problem's data, as it was split and prepared."""
    if problem not in _checksums:
        parts = ["data", "held_out", "constraints"] + ["row_constraints"] * bool(
            problem.row_constraints
        )
        content = [fingerprint.of_data(getattr(problem, part), part) for part in parts]
        _checksums[problem] = key(json.dumps(content, sort_keys=True))
    return _checksums[problem]


@cache
def _ignored_fields(cls: type) -> list[str]:
    return [f.name for f in dataclasses.fields(cls) if not f.metadata.get("identity", True)]


def _code(recipe: "Recipe") -> list:
    """A user's file counts by its text, wherever it lies and whatever it is called."""
    code = [recipe.source or recipe.name, recipe.fields.get("version", recipe.load().version)]
    return _canonical([*code, recipe.code()["helpers"]] if recipe.helpers else code)


def _canonical(value: Any) -> Any:
    """The value in JSON's types, with `1` and `1.0` as one setting."""
    if value is None or type(value) in (str, int, bool):
        return value
    value = plain(value, str)
    if isinstance(value, dict):
        return {name: _canonical(item) for name, item in value.items()}
    if isinstance(value, list):
        return [_canonical(item) for item in value]
    return int(value) if isinstance(value, float) and value.is_integer() else value
