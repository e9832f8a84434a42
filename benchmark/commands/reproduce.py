"""Run a paper's table, and print our figures beside the published ones."""

import argparse
import hashlib
import re
import shlex
import sys
from pathlib import Path

from saddlebench.benchmark.errors import UserError


def _key(override: str) -> str:
    return override.partition("=")[0].lstrip("+~")


def _merged(*layers: tuple[str, ...] | list[str]) -> list[str]:
    """The last value of each key. A later budget replaces an earlier one, whatever its unit."""
    from saddlebench.benchmark.record import BUDGETS

    merged: dict[str, str] = {}
    for layer in layers:
        new = {_key(override): override for override in layer}
        if new.keys() & BUDGETS:
            merged = {key: override for key, override in merged.items() if key not in BUDGETS}
        merged |= new
    return list(merged.values())


def _stem(part: str, overrides: list[str]) -> str:
    """A file name of its own for each variant, so that none replaces the paper's table."""
    words = [o.removeprefix("protocol=") for o in sorted(overrides) if o != "protocol=paper"]
    text = "-".join(re.sub(r"[^\w.]+", "_", word).strip("_") for word in words)
    if len(text) > 60:
        text = f"{text[:50]}-{hashlib.sha256(text.encode()).hexdigest()[:8]}"
    return f"{part}-{text}" if text else part


def main(arguments: list[str]) -> int:
    from saddlebench.benchmark.reproduce import parts

    parser = argparse.ArgumentParser(
        prog="saddlebench reproduce",
        description=f"{__doc__} Tables and plots are also written to ./results/TABLE.",
    )
    parser.add_argument("table", metavar="TABLE", help=", ".join(parts.reproductions()))
    parser.add_argument(
        "overrides",
        nargs="*",
        metavar="KEY=VALUE",
        help="only=PART[,PART], or any key of `run`, such as protocol=quick or seeds=3",
    )
    given = parser.parse_args(arguments)
    chosen = every = parts.load(given.table)
    overrides = []
    for override in given.overrides:
        if _key(override) == "only":
            names = [name.strip() for name in override.partition("=")[2].strip("[]").split(",")]
            for name in set(names) - set(every):
                raise UserError(
                    f"{given.table} has no part {name!r}. Choose from: {', '.join(every)}."
                )
            chosen = {name: every[name] for name in names}
        elif _key(override) in ("task", "solver"):
            raise UserError(f"A table fixes its tasks and solvers. For {override}, use `run`.")
        else:
            overrides.append(override)

    from saddlebench.benchmark.config.compose import expand
    from saddlebench.benchmark.sweep.runner import run_jobs

    rows: dict[str, list[parts.Row]] = {name: [] for name in chosen}
    for name, part in chosen.items():
        paper = "protocol=paper" in _merged(["protocol=paper"], part.overrides, overrides)
        common = part.overrides + part.paper_overrides * paper
        for entry in part.rows:
            jobs, options = expand(_merged(common, entry.overrides, overrides))
            rows[name].append(parts.Row(entry, jobs))
    everything = [row for some in rows.values() for row in some]
    folder = Path("results", given.table)
    if not options.dry_run:
        try:
            folder.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise UserError(
                f"Cannot create {folder} ({error.strerror}). Run from another folder."
            ) from None
    # One call, so that the rows' runs stack.
    records = iter(run_jobs([job for row in everything for job in row.jobs], options))
    if options.dry_run:
        return 0
    for row in everything:
        row.records = [next(records) for _ in row.jobs]

    from saddlebench.benchmark.plots.papers import common as plots
    from saddlebench.benchmark.reproduce.summary import Summary

    computed = [o for o in overrides if not hasattr(options, _key(o).partition(".")[0])]
    changes = [o for o in computed if _key(o) not in ("protocol", "seeds")]
    for name, part in chosen.items():
        only = [f"only={name}"] * (len(every) > 1)
        command = shlex.join(["saddlebench", "reproduce", given.table, *only, *computed])
        summary = Summary(part, rows[name], command, changes)
        print(summary.markdown(), flush=True)
        stem = _stem(name, computed)
        written = [folder / f"{stem}.md", folder / f"{stem}.csv"]
        shown = [plot for plot in part.plots if any(row.completed for row in rows[name])]
        images = "".join(f"\n![{plot.name}]({stem}-{plot.name}.png)\n" for plot in shown)
        written[0].write_text(summary.markdown() + images, encoding="utf-8")
        written[1].write_text(summary.csv(), encoding="utf-8")
        for plot in shown:
            caption = f"{part.title}\n{summary.label()}"
            written += plots.save(plot, rows[name], caption, folder / f"{stem}-{plot.name}")
        print(f"Wrote {', '.join(map(str, written))}", file=sys.stderr)
    return int(any(record.outcome == "failed" for row in everything for record in row.records))
