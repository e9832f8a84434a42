"""Turns a command line into jobs. Hydra reads the overrides and composes the config groups."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import product
from pkgutil import resolve_name
from typing import Any

from hydra import compose, initialize_config_module
from hydra.core.config_store import ConfigStore
from omegaconf import OmegaConf

from saddlebench.benchmark.certificate.options import Certify
from saddlebench.benchmark.config import (
    defaults,
    editions,
    families,
    folds,
    inheritance,
    own_metrics,
    plugins,
)
from saddlebench.benchmark.config import overrides as grammar
from saddlebench.benchmark.config.fields import layered, names
from saddlebench.benchmark.config.job import Job, Options, Seeds, flatten
from saddlebench.benchmark.config.overrides import MAX_RUNS, TOO_MANY
from saddlebench.benchmark.config.plugins import Recipe
from saddlebench.benchmark.config.tuned import Tuned, for_table
from saddlebench.benchmark.config.user_files import UserFile
from saddlebench.benchmark.engine.run import Plan
from saddlebench.benchmark.engine.selection import RULES
from saddlebench.benchmark.errors import UserError, unknown
from saddlebench.benchmark.record import BUDGETS, TUNED
from saddlebench.benchmark.settings import declaring_class, idle
from saddlebench.benchmark.support.text import warn

GROUPS = ("task", "solver", "protocol", "metrics")
#: The groups that have fields, and that users can extend.
KINDS = ("task", "solver")
_UNDOTTED = ("protocol.", "metrics.", "folds.", "start_from.", "edition.")
_UNASKED = list(Certify().values().items())
_SEALED_WERE_SEEN = "Tuning saw the rows that certify seals, so the solver is untuned."
#: The contents of the config files that have been composed, by group and name.
_options: dict[tuple[str, str], Any] = {}


def expand(
    overrides: list[str], multirun: bool = False, tuned: bool = True
) -> tuple[list[Job], Options]:
    """Make a job for each config and seed. `tuned=False` leaves tuned hyperparameters out."""
    choices = {key: _values(key, text, multirun) for key, text in grammar.by_key(overrides).items()}
    known = [
        *GROUPS,
        "seeds",
        "edition",
        "folds",
        "start_from",
        *names(Plan, Seeds, Options, Certify),
    ]
    for key in choices:
        if key.partition(".")[0] not in known or key.startswith(_UNDOTTED):
            raise unknown("key", key, known)
    fixed = {key: choices.pop(key)[0] for key in list(choices) if _is_fixed(key)}
    seeds = _seeds(fixed.pop("seeds", 1))
    options = Options(**layered(Options, [fixed]))
    if len(seeds) * math.prod(map(len, choices.values())) > MAX_RUNS:
        raise UserError(TOO_MANY)

    jobs: list[Job] = []
    pairings: dict[tuple[str, ...], _Pairing] = {}
    said: set[str] = set()
    for values in product(*choices.values()):
        typed = _with_solver(dict(zip(choices, values, strict=True)), said)
        typed = {"protocol": "paper", "metrics": "auto"} | typed
        metrics = typed["metrics"]
        chosen = {group: str(typed.pop(group)) for group in GROUPS if group in typed}
        edition = editions.checked(typed.pop("edition", None))
        # A user's solver may have a field of this name.
        built_in = chosen.get("solver") in plugins.built_in("solver")
        version = typed.pop("solver.version", None) if built_in else None
        if (key_of_pairing := (*chosen.values(), str(edition), str(version))) not in pairings:
            pairings[key_of_pairing] = _Pairing(chosen, metrics, edition, version, seeds, tuned)
        jobs += pairings[key_of_pairing].jobs(typed)
    for warning in dict.fromkeys(w for pairing in pairings.values() for w in pairing.warnings):
        warn(f"warning: {warning}")
    return jobs, options


def _with_solver(typed: dict[str, Any], said: set[str]) -> dict[str, Any]:
    """Give a user's table the solver that suits it, if none is named, and say so once."""
    if "solver" in typed or typed.get("task") != "table":
        return typed
    own = {k.removeprefix("task."): v for k, v in typed.items() if k.startswith("task.")}
    wants_network = bool(own.pop("model", None)) or "hidden" in own
    fields = layered(resolve_name(plugins.built_in_tasks()["table"]), [own], "task.")
    solver, reason = defaults.solver_for(fields, wants_network)
    typed = {"solver": solver, "protocol": "best"} | typed
    if (note := f"Using solver={solver} protocol={typed['protocol']}, since {reason}") not in said:
        said.add(note)
        warn(note)
    return typed


def _is_fixed(key: str) -> bool:
    """Whether the key holds for a whole sweep."""
    return key.partition(".")[0] in ("seeds", *names(Options))


def _values(key: str, text: str, multirun: bool) -> list[Any]:
    if key == "start_from":
        return _run_ids(text, multirun)
    override = grammar.parse(key, text)
    if not override.is_sweep_override():
        return [grammar.single(key, override)]
    if key == "seeds":
        raise UserError("Seeds are not swept. Write seeds=3 for 0, 1 and 2, or seeds=[0,1,2].")
    if _is_fixed(key):
        raise UserError(f"{key} holds for the whole sweep. Give it one value.")
    if not multirun:
        raise UserError(f"{key} has several values. Add -m to sweep, or write a list: {key}=[a,b].")
    return grammar.swept(key, override)


def _run_ids(text: str, multirun: bool) -> list[str | None]:
    """Hydra's grammar would read an id such as 12e4 as a number."""
    words = [word.strip("'\" ") for word in text.split(",")]
    if not all(word.isalnum() for word in words):
        raise UserError("start_from needs a run's id, or its first few characters.")
    if len(words) > 1 and not multirun:
        raise UserError("start_from has several values. Add -m to sweep.")
    return [None if word == "null" else word for word in words]


def _seeds(value: Any) -> range | list[int]:
    if type(value) is int and 1 <= value <= MAX_RUNS:
        return range(value)
    if isinstance(value, list) and value and all(type(s) is int and 0 <= s < 2**32 for s in value):
        return list(dict.fromkeys(value))
    raise UserError(
        f"seeds must be a count from 1 to {MAX_RUNS:,} or a list of seeds, not {value!r}. "
        "For seed 0 alone, write seeds=1 or seeds=[0]."
    )


class _Pairing:
    """A task with a solver under a protocol. Its files are read once for all of its configs."""

    def __init__(
        self,
        chosen: dict[str, str],
        metrics: Any,
        edition: int | None,
        version: Any,
        seeds: Sequence[int],
        tuned: bool,
    ) -> None:
        name, own = own_metrics.chosen(metrics)
        self.metrics_name = name or "auto"
        task, solver, config = _recipes(chosen | {"metrics": self.metrics_name})
        self.protocol, self.seeds = chosen["protocol"], seeds
        solver = solver.at_version(version)
        self.tuned_file = None
        if self.protocol in TUNED:
            config["ranked"] = _compose({"protocol": "ranked"})["protocol"]
            given = self.protocol, task, solver, edition, tuned
            config, self.tuned_file = editions.resolve(config, *given)
        self.metrics = (*config["metrics"]["functions"], *own)
        self.setup = _setup(config, task, solver, self.protocol)
        self.trials = self.setup[1].pop("trials", config["protocol"].get("trials", {}))
        self.tunes_table = tuned and (task.name, self.protocol) == ("table", "best")
        layers = [inheritance.inherited(task.load(), one.pop("task", {})) for one in self.setup]
        self.task = _with_layers(task, layers)
        self.settings = _settings(self.setup)
        # Feasibility first would pick an undertrained reference, and hide what constraints cost.
        # The first edition did so, and stays as it was.
        rule = RULES[self.settings["select"]]
        if solver.role == "reference" and rule.score and self.settings.get("edition") != 1:
            self.setup.append({"select": "metric" if rule.needs_validation else "last"})
            self.settings = _settings(self.setup)

        self.solver, sections = solver, config.get("hp") or {}
        self.untuned = defaults.hyperparameters(sections, solver.name, solver.load(), self.protocol)
        #: The solver before any typed field, for each tuned setting that has been used.
        self.solvers: dict[Tuned | None, Recipe] = {}
        self.models: dict[str, UserFile] = {}
        self.warnings: list[str] = []

    def jobs(self, typed: dict[str, Any]) -> list[Job]:
        """A job for each seed, with the keys that the user typed."""
        typed = folds.as_task_keys(typed, self.task, self.protocol)
        start, model = typed.pop("start_from", None), self._take_model(typed)
        task, task_changes = self._configured(self.task, typed)
        if model:
            task = replace(task, model=model)
            task_changes["task.model"] = f"{model.name}@{model.digest[:8]}"
        seeds = folds.seeds_of(task, self.seeds)
        rest = {key: value for key, value in typed.items() if key.partition(".")[0] not in KINDS}
        settings = _settings([*self.setup, rest])
        if "certify" not in settings and (
            unused := rest.keys() & {"certify_sealed", "certify_share"}
        ):
            raise UserError(f"{min(unused)} needs a confidence. Add certify=0.95.")
        if start and "certify" in settings:
            raise UserError(
                "The run that start_from names has seen the rows that certify would seal. Drop "
                "one of the two, or judge the model on new rows with `saddlebench certify`."
            )
        if start:
            settings["start_from"] = start
        other_changes = _changes(self.settings, settings)
        settings["metrics"] = self.metrics_name

        if self.tunes_table:
            typed = self._tuned_for_table(task, settings) | typed
        jobs = {}
        found = self.tuned_file.for_seeds(seeds, typed) if self.tuned_file else None
        if found and "certify" in settings and self.protocol in ("ranked", "long"):
            self.warnings.append(_SEALED_WERE_SEEN)
            found = None
        tuned: Sequence[Tuned | None] = found or [None] * len(seeds)
        for one in dict.fromkeys(tuned):
            if one not in self.solvers:
                layers = [*self.untuned, one.solver] if one else self.untuned
                self.solvers[one] = _with_layers(self.solver, layers)
            solver, solver_changes = self._configured(self.solvers[one], typed)
            changes = task_changes | solver_changes | other_changes
            tuning, own = (one.provenance, settings | one.settings) if one else (None, settings)
            jobs[one] = Job(
                task,
                solver,
                self.protocol,
                0,
                own,
                self.metrics,
                changes,
                tuning,
                trials=self.trials,
            )
            jobs[one].plan()
        pairs = zip(tuned, seeds, strict=True)
        return [replace(jobs[one], seed=seed) for one, seed in pairs]

    def _tuned_for_table(self, task: Recipe, settings: dict[str, Any]) -> dict[str, Any]:
        """Return the keys that `tune` found for this table and split, as if they were typed."""
        if not (file := for_table(task, self.solver, settings["split_seed"])):
            return {}
        if "certify" in settings:
            self.warnings.append(_SEALED_WERE_SEEN)
            return {}
        file.check(task, self.solver)
        return {f"solver.{name}": value for name, value in file.solver.items()}

    def _take_model(self, typed: dict[str, Any]) -> UserFile | None:
        """Remove `task.model` from the typed keys if it names a file, and return that file."""
        word, cls = typed.get("task.model"), self.task.load()
        is_file = isinstance(word, str) and word.endswith(".py")
        if "model" in names(cls):
            # A field of a user's own task means whatever that task makes of it.
            if not (
                is_file and declaring_class(cls, "model").__module__.startswith("saddlebench.")
            ):
                return None
        elif word is not None and not is_file:
            raise UserError(f"task.model must be a Python file, as in ./net.py, not {word!r}.")
        if (word := typed.pop("task.model", None)) and word not in self.models:
            self.models[word] = UserFile.at(word, "model")
        return self.models.get(word)

    def _configured(self, standard: Recipe, typed: dict[str, Any]) -> tuple[Recipe, dict]:
        """The recipe with the typed fields, and those of them that depart from the standard."""
        prefix = f"{standard.kind}."
        own = {k.removeprefix(prefix): value for k, value in typed.items() if k.startswith(prefix)}
        recipe = _with_layers(standard, [own])
        if missing := [prefix + name for name in names(recipe.load()) if name not in recipe.fields]:
            raise UserError(f"{recipe.kind}={recipe.name} needs {', '.join(missing)}.")
        self.warnings += [prefix + text for n, text in idle(recipe.make()).items() if n in own]
        return recipe, flatten(_changes(standard.fields, recipe.fields), prefix)


def _recipes(chosen: dict[str, str]) -> tuple[Recipe, Recipe, dict[str, Any]]:
    """The task, the solver, and the config that Hydra composes from the built-in groups."""
    for group in GROUPS:
        if group not in chosen:
            raise UserError(f"Choose a {group} with {group}=NAME. `saddlebench list` shows them.")
        if group not in KINDS and chosen[group] not in plugins.built_in(group):
            raise unknown(group, chosen[group], plugins.built_in(group))
    outside = {kind: plugins.outside(kind, chosen[kind]) for kind in KINDS}
    groups = {group: name for group, name in chosen.items() if not outside.get(group)}
    if (own := outside["task"]) and (parent := inheritance.parent_of(own.load())):
        groups["task"] = parent
    if "task" in groups:
        groups |= dict.fromkeys(families.GROUPS, groups["task"])
    config = _compose(groups)
    task, solver = (outside[kind] or _built_in(kind, chosen[kind], config) for kind in KINDS)
    if own and "task" in groups:
        fields = _built_in("task", groups["task"], config).fields
        task = replace(own, fields=inheritance.inherited(own.load(), fields))
    return task, solver, config


def built_in_metrics(name: str) -> list[str]:
    """The dotted names of the functions in a built-in set."""
    return _compose({"metrics": name})["metrics"]["functions"]


def _compose(groups: dict[str, str]) -> dict[str, Any]:
    # Composing takes a tenth of a second. No group refers to another, so each option is kept.
    if new := [option for option in groups.items() if option not in _options]:
        for group, name in new:
            if group in families.GROUPS:
                ConfigStore.instance().store(name, families.members()[name][group], group)
        with initialize_config_module("saddlebench.conf", version_base="1.3"):
            composed = compose("config", [f"{group}={name}" for group, name in new])
        config: Any = OmegaConf.to_container(composed, resolve=True)
        _options.update({(group, name): config.get(group) for group, name in new})
    return {group: _options[group, name] for group, name in groups.items()}


def _built_in(kind: str, name: str, config: dict[str, Any]) -> Recipe:
    fields = dict(config[kind])
    target, role = fields.pop("_target_"), fields.pop("_role_", None)
    return Recipe(kind, name, target, fields=fields, given_role=role)


def _with_layers(recipe: Recipe, layers: list[dict]) -> Recipe:
    fields = layered(recipe.load(), [recipe.fields, *layers], f"{recipe.kind}.")
    return replace(recipe, fields=fields)


def _setup(config: dict[str, Any], task: Recipe, solver: Recipe, protocol: str) -> list[dict]:
    """The protocol's settings for all solvers, and then those for this solver."""
    protocols = config.get("setup") or {protocol: config["protocol"]}
    if protocol not in protocols:
        offered = ", ".join(name for name in protocols if name in plugins.built_in("protocol"))
        raise UserError(f"{task.name} has no protocol {protocol!r}. Choose from: {offered}.")
    common = dict(protocols[protocol])
    return [common, dict(common.pop("per_solver", {}).get(solver.name, {}))]


def _settings(layers: list[dict]) -> dict[str, Any]:
    merged: dict[str, Any] = {}
    for layer in layers:
        # A later budget replaces an earlier one, whatever its unit.
        merged |= (dict.fromkeys(BUDGETS) if layer.keys() & BUDGETS else {}) | layer
    seeds = {name: merged.pop(name) for name in names(Seeds) if name in merged}
    edition = {"edition": merged.pop("edition")} if "edition" in merged else {}
    asked = {name: merged.pop(name) for name in list(merged) if name.startswith("certify")}
    certify = Certify(**layered(Certify, [asked]))
    edition |= certify.values() if certify.certify else {}
    return layered(Plan, [merged]) | edition | Seeds(**layered(Seeds, [seeds])).values()


def _changes(standard: Mapping[str, Any], actual: Mapping[str, Any]) -> dict[str, Any]:
    changes = {k: v for k, v in actual.items() if k not in standard or standard[k] != v}
    # A certificate's keys are there only while one is asked for.
    changes = {k: v for k, v in changes.items() if k in standard or (k, v) not in _UNASKED}
    return changes | dict.fromkeys({"certify"} & standard.keys() - actual.keys())
