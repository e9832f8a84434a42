"""Rank the solvers of each task, feasibility first, with intervals and an audit."""

import argparse

from saddlebench.benchmark.commands.flags import add_flags
from saddlebench.benchmark.ranking.selection import select


def main(arguments: list[str]) -> int:
    parser = argparse.ArgumentParser("saddlebench leaderboard", description=__doc__)
    add_flags(parser)
    parser.add_argument(
        "--format", choices=["table", "md", "csv", "json", "latex"], default="table"
    )
    options = parser.parse_args(arguments)
    selection = select(options.task, options.protocol, options.experiment, options.baselines)

    from saddlebench.benchmark.ranking import board, formats
    from saddlebench.benchmark.ranking import leaderboard as tables

    boards = board.boards(selection.records)
    found = [tables.leaderboard(each, selection.flags) for each in boards]
    if summary := tables.summary(boards, selection.flags):
        found.append(summary)
    print(formats.FORMATS[options.format](found), end="")
    return 0
