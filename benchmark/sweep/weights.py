"""The file that holds a trained model's weights.

It is a mapping with the keys `format`, `x` and `buffers`. A problem that has `preprocessing`, the
plain data of a fitted encoding, gets that stored too.
"""

import io
from typing import Any

import torch

from saddlebench.benchmark.engine.run import Result
from saddlebench.benchmark.errors import UserError
from saddlebench.benchmark.record import Record

WEIGHTS_FORMAT = 1


def dump(result: Result) -> bytes:
    # Save copies, because a view would bring the storage of its whole stack with it.
    buffers = {name: buffer.to("cpu", copy=True) for name, buffer in result.buffers.items()}
    file = io.BytesIO()
    saved = {"format": WEIGHTS_FORMAT, "x": result.x.to("cpu", copy=True), "buffers": buffers}
    if preprocessing := getattr(result.problem, "preprocessing", None):
        saved["preprocessing"] = preprocessing
    torch.save(saved, file)
    return file.getvalue()


def load(record: Record) -> dict[str, Any]:
    if record.weights is None:
        raise UserError(f"Run {record.id} ({record.outcome}) has no weights. Train it again.")
    saved = torch.load(io.BytesIO(record.weights), weights_only=True)
    if saved.get("format") != WEIGHTS_FORMAT:
        raise UserError(f"Run {record.id} has weights of a newer format. Upgrade saddlebench.")
    return saved
