"""Why a run ended infeasible, and what to try."""

import numpy as np

from saddlebench.benchmark.engine.run import Result

SHOWN = 3
ADVICE = {
    "growing": "Multipliers that still grow mean that the run is too short or that the constraints "
    "conflict: train longer or raise the dual step; if they never settle, relax task.tolerance or "
    "try solver=resilient.",
    "oscillating": "Oscillating multipliers mean steps that are too large or too noisy: lower the "
    "dual step, use larger batches or a decaying schedule, or try solver=nupi or solver=alm.",
    "settled": "The multipliers have settled, so batches look feasible or a multiplier is at its "
    "cap: use larger batches, a decaying schedule or a higher cap.",
    "surrogate": "A surrogate is met but its true value is not: try solver=dual_ascent "
    "solver.proxy=true, or a tighter tolerance.",
    "none": "This solver has no multipliers to adapt: raise its weight on the constraints, if it "
    "has one, or try solver=dual_ascent.",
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


def diagnose(result: Result, feasibility: float) -> str | None:
    """None if every true constraint is met on the training split."""
    problem, at = result.problem, result.evaluation("train")
    true, surrogate = problem.violations(at.true), problem.violations(at.constraints)
    count = int((true > feasibility).sum())
    if not count:
        return None
    curve, findings, kinds = result.curves.get("multipliers", []), [], []
    for index in true.topk(min(count, SHOWN)).indices.tolist():
        detail = ""
        if surrogate[index] <= feasibility:
            kinds.append("surrogate")
            detail = " (surrogate met)"
        elif result.multipliers is None:
            kinds.append("none")
        elif len(curve) > 2:
            kinds.append(trend([point[index] for point in curve]))
            detail = f" (multiplier {float(result.multipliers[index]):.3g}, {kinds[-1]})"
        findings.append(f"{problem.constraints[index]} by {float(true[index]):.3g}{detail}")
    advice = [ADVICE[kind] for kind in dict.fromkeys(kinds)]
    head = f"{count} of {len(true)} constraints are violated by more than {feasibility:g}"
    return " ".join([f"{head} on the training split: {'; '.join(findings)}.", *advice])
