"""Delete stored runs, or an experiment's, after saying what will go."""

import argparse
import sys
from collections import Counter
from typing import TYPE_CHECKING

from saddlebench.benchmark.errors import UserError, unknown
from saddlebench.benchmark.support.text import printable

if TYPE_CHECKING:
    from saddlebench.benchmark.tracking.stored_run import StoredRun


def main(arguments: list[str]) -> int:
    parser = argparse.ArgumentParser("saddlebench delete", description=__doc__)
    parser.add_argument("runs", nargs="*", metavar="RUN", help="an id or its start")
    parser.add_argument("--experiment", help="only from this experiment")
    parser.add_argument("--task", help="only this task's runs")
    parser.add_argument("--solver", help="only this solver's runs")
    parser.add_argument("--yes", action="store_true", help="do not ask")
    given = parser.parse_intermixed_args(arguments)
    if not (given.runs or given.experiment or given.task or given.solver):
        raise UserError("Say what to delete: the ids of runs, --experiment, --task or --solver.")

    from saddlebench.benchmark.sweep.checkpoint_folder import CheckpointFolder
    from saddlebench.benchmark.tracking import deletion
    from saddlebench.benchmark.tracking.store import Store

    store = Store()
    stored = store.entries()
    chosen = _chosen(stored, given)
    print(f"Runs to delete from {store.location}: {len(chosen)}")
    kinds = Counter((r.experiment, r.record.task, r.record.solver) for r in chosen)
    for (experiment, task, solver), count in sorted(kinds.items()):
        print(printable(f"{count:>7} of {solver} on {task}, in the experiment {experiment}"))
    if not given.yes and not _confirmed():
        print("Nothing was deleted. With --yes, the command does not ask.")
        return 1
    deletion.delete(store, chosen)
    # A run that is typed again must start afresh, unless another experiment still has it.
    left = Counter(run.record.id for run in stored) - Counter(run.record.id for run in chosen)
    for id in {run.record.id for run in chosen} - set(left):
        for folder in (store.location.folder, store.location.shared):
            CheckpointFolder(folder / "checkpoints").discard(id)
    print("Deleted. MLflow can restore them until you run `mlflow gc`, which frees their space.")
    return 0


def _chosen(stored: list["StoredRun"], given: argparse.Namespace) -> list["StoredRun"]:
    from saddlebench.benchmark.sweep.lookup import find

    if given.runs:
        records = list({run.record.id: run.record for run in stored}.values())
        ids = {find(word, records).id for word in given.runs}
        stored = [run for run in stored if run.record.id in ids]
    for kind in ("experiment", "task", "solver"):
        if (word := getattr(given, kind)) is not None:
            names = [getattr(run if kind == "experiment" else run.record, kind) for run in stored]
            if word not in names:
                raise unknown(f"stored {kind}", word, sorted(set(names)))
            stored = [run for run, name in zip(stored, names, strict=True) if name == word]
    return stored


def _confirmed() -> bool:
    if not sys.stdin.isatty():
        return False
    print("Delete them? [y/N] ", end="", flush=True)
    return sys.stdin.readline().strip().lower() in ("y", "yes")
