"""Write the leaderboards and their charts as one HTML file that works offline."""

import argparse
from pathlib import Path

from saddlebench.benchmark.commands.flags import add_flags, selected
from saddlebench.benchmark.errors import UserError
from saddlebench.benchmark.support import atomic


def main(arguments: list[str]) -> int:
    parser = argparse.ArgumentParser("saddlebench report", description=__doc__)
    add_flags(parser)
    parser.add_argument("--output", type=Path, default="report.html", help="default: %(default)s")
    parser.add_argument("--pdf", type=Path, metavar="FOLDER", help="also save each chart as a PDF")
    options = parser.parse_args(arguments)
    selection = selected(options)

    from saddlebench.benchmark.plots import page, report

    words = f"{options.task or ''},{options.solver or ''}".split(",")
    whole = report.build(selection, options.columns, [w for w in words if w.endswith(".py")])
    _write_page(options.output, page.page(whole).encode())
    print(f"Wrote {options.output}")
    if options.pdf:
        paths = report.save_figures(whole, options.pdf, every_solver=bool(options.solver))
        print(f"Wrote {len(paths)} charts to {options.pdf}")
    return 0


def _write_page(path: Path, page: bytes) -> None:
    """A write that fails leaves the earlier report as it was."""
    try:
        if path.exists() and not path.is_file():
            path.write_bytes(page)  # a pipe or a device cannot be replaced by another file
        else:
            atomic.write(path.resolve(), page)
    except BrokenPipeError:
        raise
    except (OSError, atomic.WriteError) as error:
        cause = getattr(error.__cause__ or error, "strerror", error)
        raise UserError(f"Cannot write {path}: {cause}. Choose another --output.") from None
