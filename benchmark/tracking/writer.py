"""One entry as one MLflow run, written through MLflow's client."""

import json
import math
import re
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from saddlebench.benchmark.record import Record
from saddlebench.benchmark.support import atomic
from saddlebench.benchmark.support.plain import key, plain
from saddlebench.benchmark.tracking.client import connect
from saddlebench.benchmark.tracking.index import HEAD, KEY, Listed
from saddlebench.benchmark.tracking.location import Location
from saddlebench.benchmark.tracking.stored_run import StoredRun

_STATUS = {"diverged": "FAILED", "failed": "FAILED", "interrupted": "KILLED"}
_TAG_LENGTH, _PARAM_LENGTH = 7000, 6000
# Each metric point costs time and space. The artifacts hold every curve and multiplier in full.
_CURVES, _POINTS, _NAMED = ("objective", "max_violation"), 10, 32


class Writer:
    def __init__(self, location: Location) -> None:
        self.location = location
        self.client = connect(location)
        self._experiments: dict[str, str] = {}

    def write(self, entry: StoredRun, listed: list[Listed]) -> list[Listed]:
        """Leave one run in place of `listed`, those with the entry's id and experiment.

        Stopping anywhere and calling it again is safe. Returns the run that remains.
        """
        for run in listed:
            if not run.entry:
                self.client.delete_run(run.run)
        whole = [(run.entry, run) for run in listed if run.entry]
        old, keep = max(whole, key=lambda pair: (pair[0].rank, pair[1].run), default=(None, None))
        if old is None or keep is None or entry.supersedes(old):
            keep = Listed(self._log(entry), entry.experiment, key(entry.record.id), entry)
        for _, run in whole:
            if run is not keep:
                self.client.delete_run(run.run)
        return [keep]

    def _log(self, entry: StoredRun) -> str:
        from mlflow.entities import Metric, Param

        record, end = entry.record, entry.time // 10**6
        info = self.client.create_run(
            self._experiment(entry.experiment),
            start_time=end - int(1000 * record.seconds),
            tags=_tags(entry),
            run_name=_text(f"{record.task} {record.solver} {record.seed}")[:250],
        ).info
        labels = {name: getattr(record, name) for name in ("task", "solver", "protocol", "seed")}
        params = {mlflow_key(name): _text(v) for name, v in (record.config | labels).items()}
        self.client.log_batch(
            info.run_id,
            # MLflow would hand an infinity back as a finite number. It keeps NaN.
            metrics=[
                Metric(mlflow_key(name), v if math.isfinite(v) else math.nan, end, int(step))
                for name, v, step in _points(record)
                if isinstance(v, int | float)
            ],
            params=[Param(name, value) for name, value in params.items()],
            synchronous=True,
        )
        self._save(info, entry.artifacts())
        self.client.set_terminated(info.run_id, _STATUS.get(record.outcome, "FINISHED"), end)
        return info.run_id

    def _save(self, info: Any, artifacts: dict[str, bytes]) -> None:
        # MLflow remembers an absolute path, which goes stale when the store's folder is moved.
        ours = info.artifact_uri.endswith(f"/artifacts/{info.run_id}/artifacts")
        if self.location.database and ours:
            for name, content in artifacts.items():
                atomic.write(self.location.artifacts / info.run_id / "artifacts" / name, content)
            return
        with tempfile.TemporaryDirectory() as folder:
            for name, content in artifacts.items():
                Path(folder, name).write_bytes(content)
            self.client.log_artifacts(info.run_id, folder)

    def _experiment(self, name: str) -> str:
        from mlflow.exceptions import MlflowException

        if name in self._experiments:
            return self._experiments[name]
        found = self.client.get_experiment_by_name(name)
        if found and found.lifecycle_stage != "active":
            # A deleted experiment blocks its name, and only an active one can be renamed.
            self.client.restore_experiment(found.experiment_id)
            self.client.rename_experiment(found.experiment_id, f"{name} (deleted {time.time_ns()})")
            self.client.delete_experiment(found.experiment_id)
            found = None
        if not found:
            served = self.location.uri.startswith(("http", "databricks"))
            folder = None if served else self.location.artifacts.as_uri()
            try:
                self.client.create_experiment(name, folder)
            except MlflowException as error:
                if error.error_code != "RESOURCE_ALREADY_EXISTS":
                    raise
            found = self.client.get_experiment_by_name(name)
        return self._experiments.setdefault(name, found.experiment_id)


def mlflow_key(name: str) -> str:
    """The name if MLflow takes it as a key; otherwise a likeness, kept distinct by a hash."""
    parts = (re.sub(r"[^\w .-]|^\.+|^$", "_", part) for part in name.split("/"))
    safe = "/".join(parts)[:240]
    return name if safe == name else f"{safe}-{key(name)[:8]}"


def _text(value: Any) -> str:
    text = value if isinstance(value, str) else json.dumps(plain(value, str))
    return text.encode(errors="replace").decode()[:_PARAM_LENGTH]


def _tags(entry: StoredRun) -> dict[str, str]:
    record, head = entry.record, entry.head()
    shown = {name: getattr(record, name) for name in ("id", "outcome", "reason", "overrides")}
    shown |= {name: record.info[name] for name in ("versions", "device") if name in record.info}
    tags = {f"saddlebench.{name}": _text(value) for name, value in shown.items()}
    for part, start in enumerate(range(0, len(head), _TAG_LENGTH)):
        tags[f"{HEAD}{part:04}"] = head[start : start + _TAG_LENGTH]
    return tags | {KEY: key(record.id)}


def _points(record: Record) -> Iterator[tuple[str, Any, int]]:
    final = {"steps": record.steps, "rows": record.rows, "seconds": record.seconds}
    if len(record.multipliers) <= _NAMED:
        final |= {f"multiplier/{name}": value for name, value in record.multipliers.items()}
    for name, value in (final | record.metrics).items():
        yield name, value, record.steps
    steps = record.curves.get("step", [])
    stride = max(math.ceil((len(steps) - 1) / _POINTS), 1)
    for name, values in record.curves.items():
        if name.rpartition("/")[2] in _CURVES:
            for step, value in list(zip(steps, values, strict=False))[::-stride]:
                yield f"curve/{name}", value, step
