"""Rank the solvers of each task, feasibility first, with intervals and an audit."""

import argparse

from saddlebench.benchmark.commands.flags import add_flags, add_format, selected


def main(arguments: list[str]) -> int:
    parser = argparse.ArgumentParser("saddlebench leaderboard", description=__doc__)
    add_flags(parser)
    add_format(parser)
    options = parser.parse_args(arguments)
    selection = selected(options)

    from saddlebench.benchmark.ranking import formats
    from saddlebench.benchmark.ranking.leaderboard import all_tables

    # Only the rows of tuned solvers need their curves, for the rows to the target.
    records = [selection.details(r, False) if "study" in r.config else r for r in selection.records]
    print(formats.FORMATS[options.format](all_tables(records, selection.flags)), end="")
    return 0
