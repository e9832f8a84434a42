"""One run's evaluations along the way, and the iterate that it finally returns."""

import copy
import math
from typing import Any

import torch
from torch import Tensor

from saddlebench.benchmark.engine.run import Result, Run, Snapshot
from saddlebench.benchmark.engine.selection import RULES
from saddlebench.benchmark.engine.step import CONVERGED, DIVERGED, Carry
from saddlebench.benchmark.oracle import from_pairs
from saddlebench.benchmark.problem import Evaluation
from saddlebench.benchmark.record import Outcome
from saddlebench.benchmark.support.torch_private import tree_leaves, tree_map_only


class History:
    def __init__(self, run: Run, device: torch.device) -> None:
        saved = tree_map_only(Tensor, lambda t: t.to(device), run.resume or {})
        self.run = run
        self.seconds: float = saved.get("seconds", 0.0)
        self._curves: dict[str, list] = saved.get("curves", {})
        self._best: dict[str, Any] | None = saved.get("best")
        self._last: dict[str, Evaluation] = {}

    def _iterate(self, carry: Carry) -> dict[str, Any]:
        solver, problem, state = self.run.solver, self.run.problem, carry["solver"]
        multipliers = solver.multipliers(state)
        iterate = {
            "x": solver.solution(state),
            "buffers": carry["buffers"],
            "multipliers": None if multipliers is None else from_pairs(multipliers, problem),
            "summary": solver.summary(state),
        }
        # An imperative solver goes on writing to its tensors.
        return tree_map_only(Tensor, lambda t: t.detach().clone(), iterate)

    def evaluate(self, carry: Carry, rows: int) -> None:
        problem, plan = self.run.problem, self.run.plan
        iterate, step = self._iterate(carry), int(carry["watch"]["steps"])
        point: dict[str, Any] = {"step": step, "rows": rows, "seconds": self.seconds}
        self._last = {
            s: problem.measure(iterate["x"], iterate["buffers"], s) for s in problem.splits
        }
        for split, at in self._last.items():
            point[f"{split}/objective"] = float(at.objective)
            point[f"{split}/loss"] = float(at.loss)
            point[f"{split}/max_violation"] = float(problem.worst(at.true))
            point[f"{split}/surrogate_violation"] = float(problem.worst(at.constraints))
        point["constraints"] = self._last["train"].true.tolist()
        if iterate["multipliers"] is not None:
            point["multipliers"] = iterate["multipliers"].tolist()
        for name, value in point.items():
            self._curves.setdefault(name, []).append(value)

        # An untrained model meets most fairness constraints, and must not win for that.
        if step and (rule := RULES[plan.select].score):
            score = rule(point, plan.feasibility * plan.margin)
            if math.isfinite(sum(score)) and (self._best is None or score < self._best["score"]):
                self._best = {"score": score, "step": step, "iterate": iterate}

    def snapshot(self, carry: Carry, step: int, rows: int) -> Snapshot | None:
        """None if the solver keeps objects in its state, which cannot be saved safely."""
        if not all(isinstance(leaf, Tensor | int | float | None) for leaf in tree_leaves(carry)):
            return None
        tensors = {"carry": carry, "best": self._best}
        saved = tree_map_only(Tensor, lambda t: t.detach().to("cpu", copy=True), tensors)
        curves = {name: copy.copy(values) for name, values in self._curves.items()}
        return saved | {"step": step, "rows": rows, "seconds": self.seconds, "curves": curves}

    def result(self, carry: Carry, rows: int, interrupted: bool = False) -> Result:
        status, steps = int(carry["watch"]["status"]), int(carry["watch"]["steps"])
        iterate, evaluations = self._iterate(carry), {}
        outcome: Outcome
        if interrupted:
            outcome, reason = "interrupted", f"stopped from outside at step {steps}"
        elif status == DIVERGED or not self._finite(iterate):
            outcome = "diverged"
            reason = f"values were no longer finite by step {steps}; try smaller step sizes"
        else:
            outcome, reason = "finished", f"the budget was spent at step {steps}"
            if status == CONVERGED:
                outcome, reason = "converged", f"the stopping rule was met at step {steps}"
            evaluations = self._last
            if self._best is not None:
                judge = (
                    "validation"
                    if RULES[self.run.plan.select].needs_validation
                    else "its violation"
                )
                reason += f"; {judge} chose the iterate of step {self._best['step']}"
                if self._best["step"] != steps:
                    iterate, evaluations = self._best["iterate"], {}
        return Result(
            self.run.problem, outcome, reason, steps, rows, self.seconds,
            **iterate, curves=self._curves, _evaluations=evaluations,
        )  # fmt: skip

    def _finite(self, iterate: dict[str, Any]) -> bool:
        train = self._last["train"]
        values = [iterate["x"], iterate["multipliers"], train.objective, train.constraints]
        return all(bool(t.isfinite().all()) for t in values if t is not None)
