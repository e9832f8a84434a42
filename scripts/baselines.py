"""Regenerate the shipped baselines: results/tuned, results/baselines and the leaderboard.

A task and solver whose records match today's configs are skipped, so the script can be resumed.
"""

import argparse
import os
import time
from pathlib import Path
from types import SimpleNamespace

import torch
from matplotlib.figure import Figure

from saddlebench.benchmark.commands.tune import TRIALS
from saddlebench.benchmark.config.compose import expand
from saddlebench.benchmark.config.plugins import built_in
from saddlebench.benchmark.engine import loop
from saddlebench.benchmark.errors import UserError
from saddlebench.benchmark.plots import charts, drawing
from saddlebench.benchmark.ranking import baselines, board, formats
from saddlebench.benchmark.ranking import leaderboard as tables
from saddlebench.benchmark.record import Record
from saddlebench.benchmark.sweep.identity import identify
from saddlebench.benchmark.sweep.stacks import plan_stacks
from saddlebench.benchmark.sweep.training import train_stack
from saddlebench.benchmark.tuning.study import Study

SEEDS = {
    "compas": 10,
    "acs_ok_race": 10,
    "acs_va_marital": 10,
    "acs_sex_marital": 10,
    "dutch": 10,
    "digits": 10,
    "convection": 5,
}
# Ghost does not stack, and solves four programmes a step. Samples in these units spend the budget
# in about a hundred steps; its default unit of one row would take up to a hundred times as long.
GHOST_UNITS = dict(zip(SEEDS, (32, 64, 32, 8, 16, 4, 128), strict=True))
#: They wrap other libraries' versions of solvers that are ranked already.
ADAPTERS = ("cooper", "humancompatible")
# At these budgets, a compile takes longer than the training that it speeds up.
OPTIONS = ["protocol=ranked", "device=cpu", "compile=false", "workers=1"]
RESULTS = Path("results")


def regenerate(task: str, solver: str, force: bool) -> str:
    words = [f"task={task}", f"solver={solver}", *OPTIONS, f"force={force}"]
    # Switching's default threshold shrinks to zero, where the noise of a batch always exceeds it.
    held = {"ghost": {"batch_size": GHOST_UNITS[task]}, "switching": {"threshold_rule": "constant"}}
    pinned = held.get(solver, {})
    jobs, options = expand(words + [f"solver.{k}={v}" for k, v in pinned.items()], tuned=False)
    try:
        jobs[0].make_solver().check(jobs[0].make_task().build(0, options.data_dir))
    except UserError as error:
        return f"skipped: {error}"
    study = Study(jobs, options, RESULTS, pinned)
    path = RESULTS / "baselines" / f"{task}{baselines.SUFFIX}"
    stored = baselines.read(path) if path.exists() else []

    def finals() -> tuple[list, list[str]]:
        jobs, _ = expand([*words, f"seeds={SEEDS[task]}"])
        return jobs, [identify(job, job.problem(options.data_dir)) for job in jobs]

    if not force and study.output.exists():
        try:
            jobs, ids = finals()
            own = [run for run in stored if run.solver == solver]
            if [run.id for run in own] == ids and own[0].info["tuning"]["trials"] == TRIALS:
                return "up to date"
        except UserError:
            pass  # tuned for older code, so tune again

    study.search(TRIALS)
    jobs, ids = finals()
    runs: list[Record] = []
    for stack in plan_stacks(jobs, options):
        runs += train_stack([jobs[i] for i in stack], [ids[i] for i in stack], options)
    for run in runs:
        # The report maps an equation's first seed. Other weights would only swell the wheel.
        if run.seed or not run.is_equation:
            run.weights = None
    baselines.write(path, [run for run in stored if run.solver != solver] + runs)
    return "done"


def publish() -> None:
    boards, flags = board.boards(baselines.load()), ["--baselines"]
    found = [tables.summary(boards, flags), *(tables.leaderboard(b, flags) for b in boards)]
    text = formats.markdown([table for table in found if table])
    head = (
        "# Leaderboard\n\nMade by `python scripts/baselines.py`. Seconds are CPU time on one core."
    )
    (RESULTS / "leaderboard.md").write_text(f"{head}\n\n{text}", encoding="utf-8")

    panels = {b.task: charts.overview(b) for b in boards} | {"all tasks": charts.profiles(boards)}
    figure, looks, legend = (
        Figure((14, 7), layout="constrained"),
        drawing.looks(panels.values()),
        {},
    )
    for axes, (title, chart) in zip(figure.subplots(2, 4).flat, panels.items(), strict=False):
        legend |= drawing.draw(axes, chart, looks) | legend
        axes.set_title(title)
    figure.suptitle("Tuned baselines under protocol=ranked. Feasible is left of the dashed line.")
    figure.legend(legend.values(), legend, loc="outside lower center", ncols=8, frameon=False)
    figure.savefig(RESULTS / "leaderboard.png", dpi=110)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tasks", nargs="+", choices=SEEDS, default=list(SEEDS))
    solvers = [name for name in built_in("solver") if name not in ADAPTERS]
    parser.add_argument("--solvers", nargs="+", choices=solvers, default=solvers)
    parser.add_argument("--force", action="store_true", help="tune and train everything again")
    given = parser.parse_args()
    os.chdir(Path(__file__).resolve().parents[1])
    torch.set_num_threads(1)
    # Shipped costs must not depend on what else the machine was doing, so count CPU time.
    loop.time = SimpleNamespace(perf_counter=time.process_time)
    for task in given.tasks:
        for solver in given.solvers:
            began = time.process_time()
            outcome = regenerate(task, solver, given.force)
            print(f"{task}, {solver}: {outcome} ({time.process_time() - began:.0f} s)", flush=True)
    publish()


if __name__ == "__main__":
    main()
