"""The final metrics and constraint values of trained runs, a whole stack at a time."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

import torch
from torch import Tensor

from saddlebench.benchmark.engine.history import read
from saddlebench.benchmark.engine.problems import Problems, join
from saddlebench.benchmark.engine.run import Result
from saddlebench.benchmark.metrics.metric import Metric, as_pairs
from saddlebench.benchmark.problem import Problem


class Final(NamedTuple):
    #: By `<split>/<name>`.
    metrics: dict[str, float]
    #: Lists over the constraints, by `<split>/true` and `<split>/surrogate`.
    constraints: dict[str, list[float]]


def finals(
    results: Sequence[Result], metrics: Sequence[Callable[[Result, str], dict[str, float]]]
) -> list[Final]:
    """For runs that trained as one stack. A function that is no `Metric` sees one run at a time."""
    names: list[str] = []

    def measure(problem: Problem, iterate: dict[str, Any]) -> dict[str, Tensor]:
        # A single run may hold its last evaluations already.
        result = results[0]
        if len(results) > 1:
            result = Result.of(
                problem, iterate["x"], iterate["buffers"], iterate.get("multipliers")
            )
            result.row_multipliers = iterate["row_multipliers"]
        found: dict[str, Tensor] = {}
        pairs: dict[str, tuple[Tensor, Tensor]] = {}
        for split in problem.splits:
            at = result.evaluation(split)
            found[f"{split}/true"], found[f"{split}/surrogate"] = at.true, at.constraints
            for metric in metrics:
                if isinstance(metric, Metric):
                    values = as_pairs(metric.values(result, split))
                    pairs |= {f"{split}/{name}": pair for name, pair in values.items()}
        names[:] = pairs
        if pairs:
            found["values"] = torch.stack([v.double().reshape(()) for v, _ in pairs.values()])
            found["defined"] = torch.stack([d.reshape(()) for _, d in pairs.values()])
        return {name: tensor.detach() for name, tensor in found.items()}

    problems = Problems([result.problem for result in results])
    if not problems.alike:
        return [finals([result], metrics)[0] for result in results]
    iterates = join([_iterate(result) for result in results])
    columns = read(problems.map(measure, iterates, range(len(results)), gradients=True))
    values, defined = (columns.pop(name, [[]] * len(results)) for name in ("values", "defined"))
    found = []
    for n, result in enumerate(results):
        figures = {k: v for k, v, kept in zip(names, values[n], defined[n], strict=True) if kept}
        for metric in metrics:
            for split in () if isinstance(metric, Metric) else result.problem.splits:
                figures |= {f"{split}/{k}": float(v) for k, v in metric(result, split).items()}
        found.append(Final(figures, {name: column[n] for name, column in columns.items()}))
    return found


def _iterate(result: Result) -> dict[str, Any]:
    multipliers = {} if result.multipliers is None else {"multipliers": result.multipliers}
    by_row = {"row_multipliers": result.row_multipliers}
    return {"x": result.x, "buffers": result.buffers, **multipliers, **by_row}
