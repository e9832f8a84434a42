"""The messages of a sweep: the plan of a dry run, what starts, and how the runs ended."""

from collections import Counter
from typing import get_args

from saddlebench.benchmark.config.job import Job
from saddlebench.benchmark.record import Outcome, Record
from saddlebench.benchmark.support.text import printable, warn
from saddlebench.benchmark.sweep.checkpoint_folder import CheckpointFolder
from saddlebench.benchmark.sweep.work import Work


def _name(run: Job | Record) -> str:
    overrides = "".join(f" {name}={value}" for name, value in run.overrides.items())
    return f"task={run.task} solver={run.solver} protocol={run.protocol}{overrides}"


def _count(number: int, noun: str) -> str:
    return f"{number} {noun}" + "s" * (number != 1)


def plan(
    jobs: dict[str, Job],
    done: dict[str, Record],
    works: list[Work],
    checkpoint_folder: CheckpointFolder,
    force: bool,
) -> None:
    stack_of = {id: number for number, work in enumerate(works, 1) for id in work.ids}
    for id, job in jobs.items():
        state = f"done ({done[id].outcome})" if id in done else f"stack {stack_of[id]}"
        if id not in done and not force and checkpoint_folder.holds(id):
            state += ", resumes"
        print(printable(f"{id[:8]}  {state:<18} {_name(job)} seed={job.seed}"))
    for number, work in enumerate(works, 1):
        print(printable(f"Stack {number}: {work.label}"))
    print(
        f"{_count(len(jobs), 'run')}: {len(done)} done, {len(stack_of)} to train in "
        f"{_count(len(works), 'stack')}. Nothing was written."
    )


def start(works: list[Work]) -> None:
    """A line for each task, solver and protocol, with the keys that override the protocol."""
    groups: dict[tuple[str, str, str], list[Job]] = {}
    for job in (job for work in works for job in work.jobs):
        groups.setdefault((job.task, job.solver, job.protocol), []).append(job)
    for (task, solver, protocol), jobs in groups.items():
        values: dict[str, dict[str, None]] = {}
        for name, value in (pair for job in jobs for pair in job.overrides.items()):
            values.setdefault(name, {})[str(value)] = None
        changes = [
            f"{name}=" + (",".join(texts) if len(texts) <= 4 else f"({len(texts)} values)")
            for name, texts in values.items()
        ]
        overrides = f", overridden by {' '.join(changes)}" if changes else ""
        warn(
            f"Training {_count(len(jobs), 'run')}: {task}, {solver}, protocol {protocol}{overrides}"
        )


def outcomes(records: list[Record], total: int, reused: int) -> None:
    counts = Counter(record.outcome for record in records)
    parts = [f"{counts[outcome]} {outcome}" for outcome in get_args(Outcome) if counts[outcome]]
    if len(records) < total:
        parts.append(f"{total - len(records)} not started")
    lines = [f"{_count(total, 'run')}: {', '.join(parts)}" + f" ({reused} reused)" * bool(reused)]
    seeds: dict[tuple[str, str, str], list[int]] = {}
    for record in records:
        if record.outcome in ("diverged", "failed"):
            seeds.setdefault((record.outcome, _name(record), record.reason), []).append(record.seed)
    for (outcome, name, reason), numbers in seeds.items():
        listed = ",".join(map(str, sorted(numbers)))
        lines.append(f"  {outcome}: {name} seeds=[{listed}]: {reason}")
    if counts["interrupted"] or len(records) < total:
        lines.append("Type the same command to go on from here.")
    warn("\n".join(lines))
