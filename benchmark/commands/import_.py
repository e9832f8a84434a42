"""Add the runs of archives made by `export` to the store."""

import argparse
from pathlib import Path


def main(arguments: list[str]) -> int:
    parser = argparse.ArgumentParser(prog="saddlebench import", description=__doc__)
    parser.add_argument("archives", nargs="+", type=Path, metavar="ARCHIVE")
    given = parser.parse_args(arguments)

    from saddlebench.benchmark.tracking.store import Store
    from saddlebench.benchmark.tracking.transfer import import_archive

    store = Store()
    for path in given.archives:
        added, present = import_archive(store, path)
        print(f"{path}: {added} added, {present} already in the store.")
    return 0
