"""Why a run ended infeasible, and what to try."""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
from torch import Tensor

from saddlebench.benchmark.engine.run import Result

#: How many violated constraints are named.
SHOWN = 3
CAUSES = {
    "growing": "Multipliers that still grow mean that the run is too short or that the constraints "
    "conflict",
    "oscillating": "Oscillating multipliers mean steps that are too large or too noisy",
    "settled": "The multipliers have settled, so batches look feasible or a multiplier is at its "
    "cap",
    "surrogate": "A surrogate is met but its true value is not",
    "none": "This solver has no multipliers to adapt",
    "unknown": "The run has too few evaluations to show how its multipliers moved",
}


def trend(multipliers: list[float]) -> str:
    """How a multiplier moved over the second half of its curve."""
    late = np.array(multipliers[(len(multipliers) - 1) // 2 :])
    moves = np.diff(late)
    travel = np.abs(moves).sum()
    if travel <= 0.02 * np.abs(late).max():
        return "settled"
    if abs(late[-1]) - abs(late[0]) > 0.6 * travel:
        return "growing"
    return "oscillating" if (moves[1:] * moves[:-1] < 0).any() else "settled"


def conflict(names: Sequence[str], flags: Tensor | None) -> str | None:
    """Word a solver's finding that the flagged constraints cannot be met, if it flags any."""
    found = [] if flags is None else [n for n, f in zip(names, flags.tolist(), strict=True) if f]
    if not found:
        return None
    shown = found[: 2 * SHOWN] + [f"{len(found) - 2 * SHOWN} more"] * (len(found) > 2 * SHOWN)
    alone = "cannot be met" + ", alone or beside the others" * (len(names) > 1)
    cause = f"{_listed(shown, 'and')} {'conflict' if found[1:] else alone}"
    return (
        f"The problem seems infeasible for this model and budget: {cause}. "
        "Try looser bounds, a larger model or more steps."
    )


def diagnose(
    result: Result, feasibility: float, keys: Mapping[str, Any] | None = None
) -> str | None:
    """None if every true constraint is met on the training split.

    `keys` holds the run's config, with the solver's name as `solver`. The advice then names only
    keys that the run has, and values that it does not have yet.
    """
    problem, at, keys = result.problem, result.evaluation("train"), keys or {}
    true = problem.violations(at.true).tolist()
    violated = [index for index, violation in enumerate(true) if violation > feasibility]
    if not violated:
        return None
    surrogate = problem.violations(at.constraints).tolist()
    multipliers = None if result.multipliers is None else result.multipliers.tolist()
    curve, findings, kinds = result.curves.get("multipliers", []), [], []
    for index in sorted(violated, key=lambda index: -true[index])[:SHOWN]:
        # With `proxy` the true values drive the multipliers, so their trend says more.
        if surrogate[index] <= feasibility and not keys.get("solver.proxy"):
            kind, detail = "surrogate", " (surrogate met)"
        elif multipliers is None:
            kind, detail = "none", ""
        elif len(curve) <= 2:
            kind, detail = "unknown", ""
        else:
            kind = trend([point[index] for point in curve])
            detail = f" (multiplier {multipliers[index]:.3g}, {kind})"
        kinds.append(kind)
        findings.append(f"{problem.constraints[index]} by {true[index]:.3g}{detail}")
    advice = [f"{CAUSES[k]}. Try {_listed(_cures(k, keys))}." for k in dict.fromkeys(kinds)]
    if found := conflict(problem.constraints, result.summary.get("conflict")):
        advice = [found]
    head = f"{len(violated)} of {len(true)} constraints are violated by more than {feasibility:g}"
    return " ".join([f"{head} on the training split: {'; '.join(findings)}.", *advice])


def diagnose_blocks(metrics: Mapping[str, float], feasibility: float) -> str | None:
    """None if every constraint by row is met on the training split."""
    prefix = "train/max_violation/"
    worst = {key.removeprefix(prefix): v for key, v in metrics.items() if key.startswith(prefix)}
    findings = [
        f"{name} by up to {value:.3g} (mean over the rows "
        f"{metrics[f'train/mean_violation/{name}']:.3g})"
        for name, value in worst.items()
        if value > feasibility
    ]
    if not findings:
        return None
    return (
        f"Constraints by row are violated by more than {feasibility:g} on the training split: "
        f"{'; '.join(findings)}. A row's multiplier moves once an epoch, so try more epochs, "
        "solver=alm, solver.schedule=cosine or a larger model."
    )


def _cures(kind: str, keys: Mapping[str, Any]) -> list[str]:
    def change(key: str, how: str) -> list[str]:
        present = any(name == key or name.startswith(f"{key}.") for name in keys)
        return [f"a {how} {key}"] if present else []

    def switch(*solvers: str) -> list[str]:
        return [f"solver={name}" for name in solvers if name != keys.get("solver")]

    steadier = ["larger batches"] * (keys.get("solver.batch_size") != 0)
    steadier += ["solver.schedule=cosine"] * (keys.get("solver.schedule") == "constant")
    if kind == "growing":
        looser = change("task.tolerance", "wider") or ["looser bounds"]
        return ["more steps", *change("solver.dual_lr", "larger"), *looser, *switch("resilient")]
    if kind == "oscillating":
        return [*change("solver.dual_lr", "smaller"), *steadier, *switch("nupi", "alm")]
    if kind == "settled":
        return [*change("solver.max_multiplier", "larger"), *steadier, "more steps"]
    if kind == "surrogate":
        other = "" if "solver.proxy" in keys else "solver=dual_ascent "
        return [f"{other}solver.proxy=true", *change("task.sharpness", "larger")]
    if kind == "none":
        return [*change("solver.weight", "larger"), "a solver that has some, such as dual_ascent"]
    return ["evaluations=10", "more steps"]


def _listed(items: list[str], word: str = "or") -> str:
    return items[0] if len(items) == 1 else f"{', '.join(items[:-1])} {word} {items[-1]}"
