"""Train one stack of jobs, and describe each run as a record. No MLflow here."""

import io
import platform
from collections.abc import Sequence
from functools import cache
from importlib import metadata
from pkgutil import resolve_name

import torch

from saddlebench.benchmark.engine.loop import train
from saddlebench.benchmark.engine.run import Result, Snapshot
from saddlebench.benchmark.engine.watcher import Watcher
from saddlebench.benchmark.metrics.diagnosis import diagnose
from saddlebench.benchmark.record import Outcome, Record
from saddlebench.benchmark.sweep.job import Job, Options

WEIGHTS_FORMAT = 1


def train_stack(
    jobs: Sequence[Job],
    ids: Sequence[str],
    options: Options,
    watcher: Watcher | None = None,
    resume: Sequence[Snapshot | None] | None = None,
) -> list[Record]:
    snapshots = resume or [None] * len(jobs)
    runs = [job.run(options.data_dir, s) for job, s in zip(jobs, snapshots, strict=True)]
    # An imperative solver trains alone, and may well draw from torch's global generator.
    torch.manual_seed(runs[0].batch_seed)
    results = train(runs, options.torch_device(), options.compile, watcher)
    return [_record(*one) for one in zip(jobs, ids, results, strict=True)]


def blank_record(job: Job, id: str, outcome: Outcome, reason: str) -> Record:
    info = {"versions": _versions(), "code": job.code(), "tuning": job.tuning}
    return Record(
        id, job.task, job.solver, job.seed, job.protocol, outcome, reason,
        config=job.config, overrides=job.overrides, info=info,
    )  # fmt: skip


@cache
def _versions() -> dict[str, str]:
    packages = ("saddlebench", "torch", "numpy", "scikit-learn")
    return {"python": platform.python_version()} | {p: metadata.version(p) for p in packages}


def _record(job: Job, id: str, result: Result) -> Record:
    record = blank_record(job, id, result.outcome, result.reason)
    problem, device = result.problem, result.x.device
    record.steps, record.rows, record.seconds = result.steps, result.rows, result.seconds
    record.curves = result.curves
    record.info |= problem.describe() | {
        "headline": problem.headline,
        "device": torch.cuda.get_device_name(device) if device.type == "cuda" else device.type,
    }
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
        (record.constraints if value.ndim else record.info)[f"solver/{name}"] = value.tolist()
    if diagnosis := diagnose(result, job.settings["feasibility"]):
        record.info["diagnosis"] = diagnosis

    buffers = {name: buffer.cpu() for name, buffer in result.buffers.items()}
    file = io.BytesIO()
    torch.save({"format": WEIGHTS_FORMAT, "x": result.x.cpu(), "buffers": buffers}, file)
    record.weights = file.getvalue()
    return record
