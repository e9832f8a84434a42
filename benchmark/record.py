"""One run as plain data: what workers hand back, the store keeps and tables read."""

from dataclasses import dataclass, field
from typing import Any, Literal

Outcome = Literal["finished", "converged", "diverged", "failed", "interrupted"]


@dataclass
class Record:
    #: A hash of what the run computes. Two records with one id are the same run.
    id: str
    task: str
    solver: str
    seed: int
    protocol: str
    outcome: Outcome
    reason: str = ""
    steps: int = 0
    rows: int = 0
    seconds: float = 0.0
    #: Flat, with dotted keys: `task.*`, `solver.*`, the budget and the seeds.
    config: dict[str, Any] = field(default_factory=dict)
    #: The keys of `config` that depart from the protocol and its hyperparameters.
    overrides: dict[str, Any] = field(default_factory=dict)
    #: By `<split>/<name>`. A diverged or failed run has none.
    metrics: dict[str, float] = field(default_factory=dict)
    multipliers: dict[str, float] = field(default_factory=dict)
    #: `Problem.describe()`, with `headline`, `versions`, `device`, `diagnosis`, `tuning` and more.
    info: dict[str, Any] = field(default_factory=dict)

    # The rest is bulky: the store keeps it as artifacts, and reads it back only on request.

    #: `names`, `equalities` (how many of them lead), and lists `<split>/true`, `<split>/surrogate`.
    constraints: dict[str, Any] = field(default_factory=dict)
    #: As `Result.curves`.
    curves: dict[str, list] = field(default_factory=dict)
    #: `torch.save` of `{"format": 1, "x": ..., "buffers": ...}`.
    weights: bytes | None = field(default=None, repr=False)
