"""The stored and shipped runs that a leaderboard or a report covers."""

from collections.abc import Callable, Collection
from pathlib import Path
from typing import NamedTuple

from saddlebench.benchmark.errors import UserError, unknown
from saddlebench.benchmark.ranking import baselines
from saddlebench.benchmark.ranking.suites import tasks_of
from saddlebench.benchmark.record import Record


class Selection(NamedTuple):
    records: list[Record]
    #: The flags that say where the records came from.
    flags: list[str]
    #: Fills in a record's curves and, if asked, its weights.
    details: Callable[[Record, bool], Record]


def select(
    task: str | None,
    protocol: str | None,
    experiment: str | None,
    with_baselines: bool,
    solver: str | None = None,
    suite: str | None = None,
    edition: int | None = None,
) -> Selection:
    """`task` and `solver` may each be several names or files, separated by commas."""
    from saddlebench.benchmark.tracking.store import Store

    if task and suite:
        raise UserError("Give --task or --suite, not both.")
    store = Store()
    own = store.records(experiment=experiment)
    hint = "" if with_baselines else ", or add --baselines for the shipped ones"
    none = UserError(f"No runs found. Make some with `saddlebench run`{hint}.")
    known = {run.task for run in own}.union(baselines.tasks() * with_baselines)
    if not known:
        raise none
    tasks = tasks_of(suite) if suite else _names("task", task, known)
    own = [run for run in own if run.task in tasks]
    shipped = []
    for name in tasks if with_baselines else ():
        # A user's ranked runs are shown beside the baselines of their own edition.
        editions = {run.edition for run in own if run.task == name and run.edition}
        shipped += baselines.load(name, [edition] if edition else sorted(editions))
    records = [
        run
        for run in own + shipped
        if protocol in (None, run.protocol) and edition in (None, run.edition)
    ]
    if not records:
        raise none
    solvers = _names("solver", solver, {run.solver for run in records})

    def details(run: Record, weights: bool) -> Record:
        return run if id(run) in complete else store.details(run, weights=weights)

    complete = {id(run) for run in shipped}
    records = [run for run in records if run.solver in solvers]
    flags = [f"--experiment={experiment}"] if experiment else []
    flags += [f"--solver={solver}"] if solver else []
    return Selection(records, flags + ["--baselines"] * with_baselines, details)


def _names(kind: str, words: str | None, known: Collection[str]) -> list[str]:
    """The names that a flag means. A file means its stem, as it does for `run`."""
    if not words:
        return sorted(known)
    names = []
    for word in [words] if words in known else words.split(","):
        name = Path(word).stem if word.endswith(".py") and word not in known else word
        if name not in known:
            raise UserError(f"No runs found. {unknown(kind, name, sorted(known))}")
        names.append(name)
    return list(dict.fromkeys(names))
