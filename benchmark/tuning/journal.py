"""The trials that have been trained, so that an interrupted or extended search repeats none."""

import json
import math
from pathlib import Path
from typing import Any

from saddlebench.benchmark.engine.selection import Point, validated
from saddlebench.benchmark.errors import UserError
from saddlebench.benchmark.record import Record
from saddlebench.benchmark.support import atomic
from saddlebench.benchmark.tuning.space import Fields

FORMAT = 2


class Journal:
    """For each setting and seed, the few curves by which a trial is judged."""

    def __init__(self, path: Path, fresh: bool = False) -> None:
        self.path = path
        self._runs: dict[str, list[dict[str, float]]] = {}
        self._failed: set[str] = set()
        if fresh or not path.exists():
            return
        try:
            document = json.loads(path.read_bytes())
            self._runs = {
                name: [
                    dict(zip(curves, v, strict=True)) for v in zip(*curves.values(), strict=True)
                ]
                for name, curves in document["runs"].items()
            }
        except (ValueError, KeyError, TypeError, AttributeError):
            raise UserError(f"{path} is damaged. Add force=true to start anew.") from None

    def has(self, fields: Fields, seed: int) -> bool:
        return _name(fields, seed) in self._runs or _name(fields, seed) in self._failed

    def settings(self, seed: int) -> list[Fields]:
        """Those that have been trained on this seed."""
        return [fields for fields, trained in map(json.loads, self._runs) if trained == seed]

    def points(self, fields: Fields, seed: int) -> list[Point]:
        """The run's evaluations after its first step. A run that diverged or failed has none."""
        return list(self._runs.get(_name(fields, seed), ()))

    def fail(self, fields: Fields, seed: int) -> None:
        """This is never saved. The cause may pass, as a lack of memory does."""
        self._failed.add(_name(fields, seed))

    def add(self, fields: Fields, seed: int, run: Record, with_test: bool = False) -> None:
        """Test errors are kept only on request, for a figure that is reported and picks nothing."""
        points = []
        if run.outcome in ("finished", "converged"):
            names = ["train/max_violation", "val/error", *["test/error"] * with_test]
            every = validated(run.curves)
            curves = {name: every[name] for name in names if name in every}
            points = [
                {name: math.nan if curve[i] is None else curve[i] for name, curve in curves.items()}
                for i, step in enumerate(run.curves["step"])
                if step
            ]
        self._runs[_name(fields, seed)] = points

    def save(self) -> None:
        runs: dict[str, Any] = {
            name: {curve: [p[curve] for p in points] for curve in (points[0] if points else ())}
            for name, points in self._runs.items()
        }
        atomic.write(self.path, json.dumps({"format": FORMAT, "runs": runs}).encode())


def _name(fields: Fields, seed: int) -> str:
    return json.dumps([fields, seed], sort_keys=True, default=str)
