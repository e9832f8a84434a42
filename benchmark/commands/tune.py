"""Search a solver's hyperparameters under protocol=ranked, on validation data."""

import argparse
from collections import defaultdict
from pathlib import Path

from saddlebench.benchmark.errors import UserError

#: What each shipped baseline got.
TRIALS = 24
EXAMPLES = """examples:
  saddlebench tune task=compas solver=./my_solver.py
  saddlebench tune -m task=compas,dutch solver=alm,penalty --trials 48 seeds=2

The result is results/tuned/TASK/SOLVER.yaml, which `saddlebench run protocol=ranked` picks up.
A solver.* key is held at its value. seeds=N trains each trial on N seeds, counted from 1000.
An interrupted study goes on where it stopped; force=true starts it anew."""


def main(arguments: list[str]) -> int:
    parser = argparse.ArgumentParser(
        "saddlebench tune",
        description=__doc__,
        epilog=EXAMPLES,
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("-m", "--multirun", action="store_true", help="tune several pairs")
    parser.add_argument("--trials", type=int, default=TRIALS, help="default: %(default)s")
    parser.add_argument("overrides", nargs="*", metavar="key=value")
    given = parser.parse_intermixed_args(arguments)
    if given.trials < 1:
        raise UserError(f"--trials must be at least 1, not {given.trials}.")

    from saddlebench.benchmark.config.compose import expand
    from saddlebench.benchmark.ranking.board import words
    from saddlebench.benchmark.support.text import printable
    from saddlebench.benchmark.tuning.study import Study

    jobs, options = expand(["protocol=ranked", *given.overrides], given.multirun, tuned=False)
    if any(job.protocol != "ranked" for job in jobs):
        raise UserError("Only protocol=ranked is tuned, so that no reproduction changes. Drop it.")
    if options.executor != "local":
        raise UserError("tune trains in this process. Drop executor=, or submit it as one job.")
    pairs = defaultdict(list)
    for job in jobs:
        pairs[job.task, job.solver].append(job)
    if any(job.config != group[0].config for group in pairs.values() for job in group):
        raise UserError("A task and solver have one tuned file. Sweep over task and solver only.")
    keys = [word.lstrip("+").partition("=")[0].split(".") for word in given.overrides]
    pinned = [key[1] for key in keys if key[0] == "solver" and len(key) > 1]

    for study in [Study(group, options, Path("results"), pinned) for group in pairs.values()]:
        if options.dry_run:
            plan = (
                f"{given.trials} trials on {len(study.jobs)} seed(s) over {', '.join(study.space)}"
            )
            print(printable(f"{study.label}: {plan}; {len(study.scores)} runs are done"))
            continue
        found = study.search(given.trials)
        figures = dict(found["provenance"]["validation"])
        feasible = f"{figures.pop('feasible_seeds')}/{len(study.jobs)} seeds feasible"
        print(printable(f"{study.label}: {words(found['solver'])}"))
        print(f"  on validation data: {feasible}, {words(figures)}")
        print(printable(f"  wrote {study.output}"), flush=True)
    return 0
