"""Write the leaderboards and their charts as one HTML file that works offline."""

import argparse
from pathlib import Path

from saddlebench.benchmark.commands.flags import add_flags
from saddlebench.benchmark.errors import UserError
from saddlebench.benchmark.ranking.selection import select


def main(arguments: list[str]) -> int:
    parser = argparse.ArgumentParser("saddlebench report", description=__doc__)
    add_flags(parser)
    parser.add_argument("--output", type=Path, default="report.html", help="default: %(default)s")
    parser.add_argument("--pdf", type=Path, metavar="FOLDER", help="also save each chart as a PDF")
    options = parser.parse_args(arguments)
    selection = select(options.task, options.protocol, options.experiment, options.baselines)

    from saddlebench.benchmark.plots import report

    sections = report.sections(selection)
    page = report.page(sections)
    try:
        options.output.parent.mkdir(parents=True, exist_ok=True)
        options.output.write_text(page, encoding="utf-8")
        print(f"Wrote {options.output}")
        if options.pdf:
            print(
                f"Wrote {len(report.save_figures(sections, options.pdf))} charts to {options.pdf}"
            )
    except OSError as error:
        raise UserError(
            f"Cannot write {error.filename}: {error.strerror}. Choose another --output or --pdf."
        ) from None
    return 0
