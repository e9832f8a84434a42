"""Loading a stored run's model as an ordinary module."""

from dataclasses import replace
from importlib import resources
from pathlib import Path
from typing import Any

import yaml
from torch import nn

from saddlebench.benchmark.config import building, plugins
from saddlebench.benchmark.config.fields import layered
from saddlebench.benchmark.errors import UserError
from saddlebench.benchmark.problem import Problem, Task
from saddlebench.benchmark.record import Record
from saddlebench.benchmark.support.locations import data_folder
from saddlebench.benchmark.sweep import weights
from saddlebench.benchmark.tracking.store import Store


def load_model(
    run: str,
    *,
    store: str | None = None,
    data_dir: str | Path | None = None,
    task_file: str | Path | None = None,
) -> tuple[nn.Module, Problem]:
    """The trained module, on the CPU and in evaluation mode, and the problem it was trained on.

    `run` is an `id` from `saddlebench export`, or its start. `store` is an MLflow URI. A run of
    your own task needs its `task_file`: code in a store is never executed. A run of `task=table`
    needs no file: `problem.encode` applies the encoding that was stored with it.

    After `saddlebench run task=digits solver=alm steps=20`:

    >>> from saddlebench.benchmark.tracking.store import Store
    >>> model, problem = load_model(Store().records(task="digits")[0].id)
    >>> model(problem.split("test")["inputs"][:5]).shape
    torch.Size([5, 10])
    """
    runs = Store(store)
    found = [record for record in runs.records() if record.id.startswith(run)]
    if len(found) != 1:
        raise UserError(
            f"{len(found)} runs in {runs.location} have an id that starts with {run!r}. "
            "`saddlebench export --format csv` lists the ids."
        )
    record = runs.details(found[0], weights=True)
    saved = weights.load(record)
    split_seed = record.config["split_seed"]
    task = task_of(record, task_file)
    seed, folder = record.seed if split_seed is None else split_seed, data_folder(data_dir)
    # A task that stores its encoding with the weights can do without its data.
    if restore := getattr(task, "restore_problem", None):
        problem = restore(saved.get("preprocessing"), record.info.get("data"), seed, folder)
    else:
        problem = building.build(task, seed, folder)
    if problem.network.size != len(saved["x"]):
        raise UserError(f"The weights of run {record.id} no longer fit its task: the data changed.")
    return problem.module(saved["x"], saved["buffers"]), problem


def task_of(record: Record, file: str | Path | None) -> Task:
    """The task of a stored run, with the options that it had."""
    if file is None and record.task not in plugins.built_in("task") | plugins.registered("task"):
        raise UserError(f"This run's task came from a file. Pass task_file='{record.task}.py'.")
    recipe = plugins.outside("task", str(file or record.task))
    if recipe is None:
        path = resources.files("saddlebench.conf") / "task" / f"{record.task}.yaml"
        recipe = plugins.Recipe("task", record.task, yaml.safe_load(path.read_bytes())["_target_"])
    if not recipe.is_version(record.info["code"]["task"]):
        raise UserError(f"The code of {record.task} has changed since run {record.id}. Restore it.")
    fields: dict[str, Any] = {}
    for key, value in record.config.items():
        if key.startswith("task."):
            name, _, part = key.removeprefix("task.").partition(".")
            fields[name] = fields.get(name, {}) | {part: value} if part else value
    return replace(recipe, fields=layered(recipe.load(), [fields], "task.")).make()
