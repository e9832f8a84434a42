"""Train one stack of jobs, and describe each run as a record. No MLflow here."""

import platform
from collections.abc import Sequence
from functools import cache
from importlib import metadata
from pkgutil import resolve_name
from typing import Any, cast

import torch

from saddlebench.benchmark.config.job import Job, Options
from saddlebench.benchmark.engine.callback import Callback
from saddlebench.benchmark.engine.loop import train
from saddlebench.benchmark.engine.run import Result, Snapshot
from saddlebench.benchmark.metrics.diagnosis import diagnose
from saddlebench.benchmark.record import Info, Outcome, Record
from saddlebench.benchmark.sweep.weights import dump


def train_stack(
    jobs: Sequence[Job],
    ids: Sequence[str],
    options: Options,
    callback: Callback | None = None,
    resume: Sequence[Snapshot | None] | None = None,
    *,
    weights: bool = True,
    stacks: int = 1,
) -> list[Record]:
    snapshots = resume or [None] * len(jobs)
    runs = [job.run(options.data_dir, s) for job, s in zip(jobs, snapshots, strict=True)]
    # An imperative solver trains alone, and may well draw from torch's global generator.
    torch.manual_seed(runs[0].batch_seed)
    results = train(runs, options.torch_device(), options.compile, callback)
    return [_record(*one, weights) for one in zip(jobs, ids, results, strict=True)]


def blank_record(job: Job, id: str, outcome: Outcome, reason: str) -> Record:
    info: Info = {"versions": _versions(), "code": job.code(), "tuning": job.tuning}
    return Record(
        id, job.task, job.solver, job.seed, job.protocol, outcome, reason,
        config=job.config, overrides=job.overrides, info=info,
    )  # fmt: skip


@cache
def _versions() -> dict[str, str]:
    packages = ("saddlebench", "torch", "numpy", "scikit-learn")
    return {"python": platform.python_version()} | {p: metadata.version(p) for p in packages}


def _record(job: Job, id: str, result: Result, weights: bool) -> Record:
    record = blank_record(job, id, result.outcome, result.reason)
    problem, device = result.problem, result.x.device
    record.steps, record.rows, record.seconds = result.steps, result.rows, result.seconds
    record.curves = result.curves
    record.info.update(cast(Info, problem.describe()))
    record.info["headline"] = problem.headline
    cuda = device.type == "cuda"
    record.info["device"] = torch.cuda.get_device_name(device) if cuda else device.type
    record.constraints = {"names": list(problem.constraints), "equalities": len(problem.equalities)}
    if result.outcome not in ("finished", "converged"):
        return record

    for split in problem.splits:
        at = result.evaluation(split)
        record.constraints[f"{split}/true"] = at.true.tolist()
        record.constraints[f"{split}/surrogate"] = at.constraints.tolist()
        for metric in map(resolve_name, job.metrics):
            record.metrics |= {f"{split}/{k}": float(v) for k, v in metric(result, split).items()}
    if result.multipliers is not None:
        record.multipliers = dict(
            zip(problem.constraints, result.multipliers.tolist(), strict=True)
        )
    for name, value in result.summary.items():
        place: Any = record.constraints if value.ndim else record.info
        place[f"solver/{name}"] = value.tolist()
    if diagnosis := diagnose(result, job.settings["feasibility"]):
        record.info["diagnosis"] = diagnosis

    record.weights = dump(result) if weights else None
    return record
