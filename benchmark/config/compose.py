"""A command line as jobs. Hydra reads the overrides and composes the config groups."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cache
from itertools import islice, product
from typing import Any

from hydra import compose, initialize_config_module
from hydra.core.override_parser.overrides_parser import OverridesParser
from hydra.core.override_parser.types import Override, Transformer
from hydra.errors import HydraException
from omegaconf import OmegaConf

from saddlebench.benchmark.config import plugins
from saddlebench.benchmark.config.fields import layered, names
from saddlebench.benchmark.config.job import Job, Options, Seeds, flatten
from saddlebench.benchmark.config.plugins import Recipe
from saddlebench.benchmark.config.tuned import for_seeds
from saddlebench.benchmark.engine.run import Plan
from saddlebench.benchmark.errors import UserError, unknown
from saddlebench.benchmark.record import BUDGETS

MAX_RUNS = 100_000
GROUPS = ("task", "solver", "protocol", "metrics")


def expand(
    overrides: list[str], multirun: bool = False, tuned: bool = True
) -> tuple[list[Job], Options]:
    """A job for each config and seed. `tuned=False` leaves tuned hyperparameters out."""
    choices = dict(_values(line, multirun) for line in overrides)
    known = [*GROUPS, "seeds", *names(Plan, Seeds, Options)]
    for key in choices:
        if key.partition(".")[0] not in known or key.startswith(("protocol.", "metrics.")):
            raise unknown("key", key, known)
    fixed = {key: choices.pop(key)[0] for key in list(choices) if _is_fixed(key)}
    seeds = _seeds(fixed.pop("seeds", 1))
    options = Options(**layered(Options, [fixed]))
    if len(seeds) * math.prod(map(len, choices.values())) > MAX_RUNS:
        raise UserError(f"A sweep may have {MAX_RUNS:,} runs at most. Split it up.")
    configs = (dict(zip(choices, values, strict=True)) for values in product(*choices.values()))
    return [job for typed in configs for job in _jobs(typed, seeds, tuned)], options


def _is_fixed(key: str) -> bool:
    return key.partition(".")[0] in ("seeds", *names(Options))


def _parse(key: str, text: str) -> Override:
    try:
        # Hydra reads the value alone, since a key may hold any constraint's name.
        return OverridesParser.create().parse_overrides([f"key={text}"])[0]
    except HydraException:
        raise UserError(
            f"Cannot read the value of {key}. Quote one with special characters twice: "
            f"\"{key}='...'\"."
        ) from None


def _values(line: str, multirun: bool) -> tuple[str, list[Any]]:
    key, equals, text = line.lstrip("+").partition("=")
    if not equals:
        raise UserError(f"Cannot read {line!r}. Write key=value.")
    override = _parse(key, text)
    if not override.is_sweep_override():
        return key, [override.value()]
    if key == "seeds":
        raise UserError("Seeds are not swept. Write seeds=3 for 0, 1 and 2, or seeds=[0,1,2].")
    if _is_fixed(key):
        raise UserError(f"{key} holds for the whole sweep. Give it one value.")
    if not multirun:
        raise UserError(
            f"{line} has several values. Add -m to sweep, or write a list: {key}=[a,b]."
        )
    if not (override.is_choice_sweep() or override.is_range_sweep()):
        raise UserError(f"{line} is not a list of values. Write a,b,c or range(start,stop,step).")
    words = islice(override.sweep_iterator(Transformer.encode), MAX_RUNS + 1)
    if override.is_range_sweep():
        return key, list(words)
    return key, [_parse(key, str(word)).value() for word in words]


def _seeds(value: Any) -> range | list[int]:
    if type(value) is int and 1 <= value <= MAX_RUNS:
        return range(value)
    if isinstance(value, list) and value and all(type(s) is int and 0 <= s < 2**32 for s in value):
        return list(dict.fromkeys(value))
    raise UserError(
        f"seeds must be a count from 1 to {MAX_RUNS:,} or a list of seeds, not {value!r}. "
        "For seed 0 alone, write seeds=1 or seeds=[0]."
    )


@cache
def _compose(*groups: str) -> Any:
    with initialize_config_module("saddlebench.conf", version_base="1.3"):
        return OmegaConf.to_container(compose("config", list(groups)), resolve=True)


def _jobs(typed: dict[str, Any], seeds: Sequence[int], tuned: bool) -> list[Job]:
    chosen = {"protocol": "paper", "metrics": "auto"}
    chosen |= {group: str(typed.pop(group)) for group in GROUPS if group in typed}
    for group in GROUPS:
        if group not in chosen:
            raise UserError(f"Choose a {group} with {group}=NAME. `saddlebench list` shows them.")
        if group in ("protocol", "metrics") and chosen[group] not in plugins.built_in(group):
            raise unknown(group, chosen[group], plugins.built_in(group))
    outside = {kind: plugins.outside(kind, chosen[kind]) for kind in ("task", "solver")}
    groups = {group: name for group, name in chosen.items() if not outside.get(group)}
    if "task" in groups:
        groups |= {"setup": groups["task"], "hp": groups["task"]}
    config = _compose(*(f"{group}={name}" for group, name in groups.items()))
    task, solver = (outside[kind] or _built_in(kind, chosen[kind], config) for kind in outside)

    protocol = chosen["protocol"]
    setup = _setup(config, task, solver, protocol)
    hyperparameters = _hyperparameters(config.get("hp") or {}, solver, protocol)
    found = for_seeds(task, solver, protocol, seeds) if tuned else [None] * len(seeds)
    task, task_changes = _configured(task, [layer.pop("task", {}) for layer in setup], typed)

    rest = {key: value for key, value in typed.items() if key.partition(".")[0] not in outside}
    standard, settings = _settings(setup), _settings([*setup, rest])
    other_changes = _changes(standard, settings)
    settings["metrics"] = chosen["metrics"]
    metrics = tuple(config["metrics"]["functions"])

    jobs = {}
    for one in dict.fromkeys(found):
        layers = [*hyperparameters, one.solver] if one else hyperparameters
        recipe, solver_changes = _configured(solver, layers, typed)
        changes = task_changes | solver_changes | other_changes
        tuning = one.provenance if one else None
        jobs[one] = Job(task, recipe, protocol, 0, settings, metrics, changes, tuning)
        jobs[one].plan()
    return [replace(jobs[one], seed=seed) for one, seed in zip(found, seeds, strict=True)]


def _built_in(kind: str, name: str, config: dict[str, Any]) -> Recipe:
    fields = dict(config[kind])
    return Recipe(kind, name, fields.pop("_target_"), fields=fields)


def _setup(config: dict[str, Any], task: Recipe, solver: Recipe, protocol: str) -> list[dict]:
    protocols = config.get("setup") or {protocol: config["protocol"]}
    if protocol not in protocols:
        offered = ", ".join(name for name in protocols if name in plugins.built_in("protocol"))
        raise UserError(f"{task.name} has no protocol {protocol!r}. Choose from: {offered}.")
    common = dict(protocols[protocol])
    return [common, dict(common.pop("per_solver", {}).get(solver.name, {}))]


def _hyperparameters(table: dict[str, Any], solver: Recipe, protocol: str) -> list[dict]:
    own, layers = names(solver.load()), []
    for section in (table.get("all") or {}, table.get(protocol) or {}):
        layers.append({k: v for k, v in section.get("default", {}).items() if k in own})
        layers.append(section.get(solver.name) or {})
    return layers


def _configured(recipe: Recipe, layers: list[dict], typed: dict[str, Any]) -> tuple[Recipe, dict]:
    """The recipe with all its fields, and those that the command line changed."""
    cls, prefix = recipe.load(), f"{recipe.kind}."
    own = {
        key.removeprefix(prefix): value for key, value in typed.items() if key.startswith(prefix)
    }
    standard = layered(cls, [recipe.fields, *layers], prefix)
    recipe = replace(recipe, fields=layered(cls, [standard, own], prefix))
    if missing := [prefix + name for name in names(cls) if name not in recipe.fields]:
        raise UserError(f"{prefix[:-1]}={recipe.name} needs {', '.join(missing)}.")
    recipe.make()
    return recipe, flatten(_changes(standard, recipe.fields), prefix)


def _settings(layers: list[dict]) -> dict[str, Any]:
    merged: dict[str, Any] = {}
    for layer in layers:
        # A later budget replaces an earlier one, whatever its unit.
        merged |= (dict.fromkeys(BUDGETS) if layer.keys() & BUDGETS else {}) | layer
    seeds = {name: merged.pop(name) for name in names(Seeds) if name in merged}
    return layered(Plan, [merged]) | Seeds(**layered(Seeds, [seeds])).values()


def _changes(standard: Mapping[str, Any], actual: Mapping[str, Any]) -> dict[str, Any]:
    return {k: value for k, value in actual.items() if k not in standard or standard[k] != value}
