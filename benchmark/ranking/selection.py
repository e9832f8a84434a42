"""The flags with which `leaderboard` and `report` choose their runs."""

import argparse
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


def add_flags(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--task", help="only this task")
    parser.add_argument("--protocol", choices=["paper", "quick", "ranked", "best"])
    parser.add_argument("--experiment", help="only the runs of this MLflow experiment")
    parser.add_argument("--baselines", action="store_true", help="add the shipped baselines")


def select(options: argparse.Namespace) -> Selection:
    from saddlebench.benchmark.tracking.store import Store

    store = Store()
    own = store.records(task=options.task, experiment=options.experiment)
    shipped = baselines.load(options.task) if options.baselines else []
    records = [run for run in own + shipped if options.protocol in (None, run.protocol)]
    if not records:
        if options.task and not own + shipped:
            others = store.records(experiment=options.experiment)
            if tasks := {run.task for run in others + (baselines.load() * options.baselines)}:
                raise UserError(f"No runs found. {unknown('task', options.task, sorted(tasks))}")
        hint = "" if options.baselines else ", or add --baselines for the shipped ones"
        raise UserError(f"No runs found. Make some with `saddlebench run`{hint}.")

    def details(run: Record, weights: bool) -> Record:
        return run if id(run) in complete else store.details(run, weights=weights)

    complete = {id(run) for run in shipped}
    flags = [f"--experiment={options.experiment}"] if options.experiment else []
    return Selection(records, flags + ["--baselines"] * options.baselines, details)
