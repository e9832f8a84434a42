"""The stored and shipped runs that a leaderboard or a report covers."""

from collections.abc import Callable
from typing import NamedTuple

from saddlebench.benchmark.errors import UserError, unknown
from saddlebench.benchmark.ranking import baselines
from saddlebench.benchmark.record import Record


class Selection(NamedTuple):
    records: list[Record]
    #: The flags that say where the records came from.
    flags: list[str]
    #: Fills in a record's curves and, if asked, its weights.
    details: Callable[[Record, bool], Record]


def select(
    task: str | None, protocol: str | None, experiment: str | None, with_baselines: bool
) -> Selection:
    from saddlebench.benchmark.tracking.store import Store

    store = Store()
    own = store.records(task=task, experiment=experiment)
    shipped = baselines.load(task) if with_baselines else []
    records = [run for run in own + shipped if protocol in (None, run.protocol)]
    if not records:
        if task and not own + shipped:
            others = store.records(experiment=experiment)
            if tasks := {run.task for run in others + (baselines.load() * with_baselines)}:
                raise UserError(f"No runs found. {unknown('task', task, sorted(tasks))}")
        hint = "" if with_baselines else ", or add --baselines for the shipped ones"
        raise UserError(f"No runs found. Make some with `saddlebench run`{hint}.")

    def details(run: Record, weights: bool) -> Record:
        return run if id(run) in complete else store.details(run, weights=weights)

    complete = {id(run) for run in shipped}
    flags = [f"--experiment={experiment}"] if experiment else []
    return Selection(records, flags + ["--baselines"] * with_baselines, details)
