"""Print one stored run, and plot its curves and multipliers."""

import argparse
from pathlib import Path

from saddlebench.benchmark.errors import UserError

ENDINGS = (".png", ".pdf", ".svg")


def main(arguments: list[str]) -> int:
    parser = argparse.ArgumentParser("saddlebench show", description=__doc__)
    parser.add_argument(
        "run", nargs="?", metavar="RUN", help="an id or its start; default: the newest"
    )
    parser.add_argument("-o", "--output", type=Path, help="the plot; default: run-ID.png")
    given = parser.parse_args(arguments)
    if given.output and given.output.suffix.lower() not in ENDINGS:
        raise UserError(f"The plot's name must end in one of {', '.join(ENDINGS)}.")

    from saddlebench.benchmark.browsing import one_run
    from saddlebench.benchmark.sweep.lookup import find
    from saddlebench.benchmark.tracking.store import Store, best

    store = Store()
    if not (stored := store.entries()):
        raise UserError(f"The store at {store.location} has no runs. `saddlebench run` makes some.")
    runs = best(stored)
    word = given.run or max(stored, key=lambda run: run.time).record.id
    record = store.fill(runs[find(word, [run.record for run in runs.values()]).id]).record
    print(one_run.describe(record, [run for run in stored if run.record.id == record.id]))
    if one_run.panels(record):
        path = given.output or Path(f"run-{record.id[:8]}.png")
        one_run.plot(record, path)
        print(f"\nWrote {path}")
    return 0
