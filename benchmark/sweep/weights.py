"""The file that holds a trained model's weights.

It is a mapping with the keys `format`, `x` and `buffers`. A problem that has `preprocessing`, the
plain data of a fitted encoding, gets that stored too. Constraints by row have their arrays under
`by_row`, and a solver's mixture of iterates is under `mixture`. `shapes` names the parts of `x`,
and a user's model has its `row_shapes`. Release 0.1.0 stored none of these, so each is optional.
"""

import io
from typing import Any

import torch
from torch import Tensor

from saddlebench.benchmark.engine.run import Result
from saddlebench.benchmark.errors import UserError
from saddlebench.benchmark.metrics.mixture import best_mixture
from saddlebench.benchmark.record import Record

WEIGHTS_FORMAT = 1


def attachments(result: Result) -> dict[str, Any]:
    """What only some runs store. It is computed on the run's device."""
    found: dict[str, Any] = {}
    if result.problem.row_constraints:
        found["by_row"] = _block_arrays(result)
    if result.candidates is not None:
        chances, iterates = best_mixture(result)
        found["mixture"] = {"chances": chances.cpu(), "x": iterates.cpu()}
    return found


def _block_arrays(result: Result) -> dict[str, dict[str, Tensor]]:
    """For each block: `multipliers`, and its true values by split. All are rows by width."""
    arrays: dict[str, dict[str, Tensor]] = {}
    for block in result.problem.row_constraints:
        found = {s: result.evaluation(s).true_by_row.get(block.name) for s in result.problem.splits}
        found["multipliers"] = result.row_multipliers.get(block.name)
        arrays[block.name] = {
            name: values.reshape(-1, block.width).to("cpu", torch.float32, copy=True)
            for name, values in found.items()
            if values is not None
        }
    return arrays


def dump(result: Result, attached: dict[str, Any] | None = None) -> bytes:
    # Save copies, because a view would bring the storage of its whole stack with it.
    buffers = {name: buffer.to("cpu", copy=True) for name, buffer in result.buffers.items()}
    file = io.BytesIO()
    saved = {"format": WEIGHTS_FORMAT, "x": result.x.to("cpu", copy=True), "buffers": buffers}
    network = result.problem.network
    saved["shapes"] = {name: list(shape) for name, shape in network.shapes.items()}
    if row_shapes := getattr(network, "row_shapes", None):
        saved["row_shapes"] = list(row_shapes)
    if preprocessing := getattr(result.problem, "preprocessing", None):
        saved["preprocessing"] = preprocessing
    torch.save(saved | (attached or {}), file)
    return file.getvalue()


def load(record: Record) -> dict[str, Any]:
    if record.weights is None:
        raise UserError(f"Run {record.id} ({record.outcome}) has no weights. Train it again.")
    saved = torch.load(io.BytesIO(record.weights), weights_only=True)
    if saved.get("format") != WEIGHTS_FORMAT:
        raise UserError(f"Run {record.id} has weights of a newer format. Upgrade saddlebench.")
    return saved
