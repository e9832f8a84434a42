"""Print the stored runs as JSON or CSV, or write them to an archive for `import`."""

import argparse
import io
import sys
from pathlib import Path
from typing import TextIO

from saddlebench.benchmark.errors import UserError, unknown


def main(arguments: list[str]) -> int:
    parser = argparse.ArgumentParser(prog="saddlebench export", description=__doc__)
    parser.add_argument(
        "--format",
        choices=["json", "csv", "archive"],
        help="default: by the output's ending (.csv, .zip), or else json",
    )
    parser.add_argument("-o", "--output", type=Path, help="a file, in place of standard output")
    parser.add_argument("--task", help="only this task's runs")
    parser.add_argument("--experiment", help="only this experiment's runs")
    parser.add_argument(
        "--table",
        choices=["runs", "metrics", "curves", "trials"],
        help="write this tidy table as CSV, in place of whole records",
    )
    given = parser.parse_args(arguments)

    from saddlebench.benchmark.support import atomic, text
    from saddlebench.benchmark.tracking import export
    from saddlebench.benchmark.tracking.store import Store

    ending = given.output.suffix.lower() if given.output else ""
    form = given.format or {".csv": "csv", ".zip": "archive"}.get(ending, "json")
    if given.table and (given.format or ending in (".json", ".zip")) and form != "csv":
        raise UserError("--table writes CSV. Leave out --format, and name a .csv file.")
    if given.output and given.output.exists() and not given.output.is_file():
        raise UserError(f"{given.output} is not a file. Name a file to write, or leave out -o.")
    store = Store()
    if given.output and given.output.resolve() == store.location.database:
        raise UserError(f"{given.output} is the store itself. Name another file.")
    if form == "archive" and not given.output:
        raise UserError("An archive needs a file. Add `-o runs.zip`.")
    records = store.records(given.task, given.experiment)
    if not records and (stored := store.entries()):
        if given.task and given.task not in (tasks := {run.record.task for run in stored}):
            text.warn(str(unknown("stored task", given.task, sorted(tasks))))
        elif given.experiment not in (names := {run.experiment for run in stored}):
            text.warn(str(unknown("experiment", given.experiment, sorted(names))))

    def write(file: TextIO) -> None:
        if given.table:
            from saddlebench.benchmark.browsing.frames import runs

            export.write_frame(
                runs(given.table, task=given.task, experiment=given.experiment), file
            )
        else:
            (export.write_csv if form == "csv" else export.write_json)(records, file)

    if form == "archive":
        from saddlebench.benchmark.tracking.transfer import export_archive

        export_archive(store, given.output.resolve(), given.task, given.experiment)
    elif given.output:
        with atomic.writing(given.output.resolve()) as file:
            wrapper = io.TextIOWrapper(file, "utf-8", "replace", newline="")
            write(wrapper)
            wrapper.detach()
    else:
        write(sys.stdout)
    if given.output:
        text.warn(f"Runs written to {given.output}: {len(records)}.")
    return 0
