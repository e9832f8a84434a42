"""How rows are charged, and how schedules follow budgets that are not counted in steps."""

import math
from dataclasses import replace

import pytest
import torch
from regression import Regression, plan

from saddlebench.benchmark import Report, Request, Solver, UserError
from saddlebench.benchmark.engine.budget import Budget
from saddlebench.benchmark.engine.callback import Callback
from saddlebench.benchmark.engine.loop import train
from saddlebench.benchmark.engine.run import Run
from saddlebench.solvers import DualAscent, ImperativeSolver


class ThreePulls(Solver):
    def init(self, x, oracle):
        return {"x": x}

    def step(self, state, oracle):
        at, pull = oracle.linearise(state["x"])
        moves = [pull(oracle.zeros(), again=n < 2) for n in range(3)]
        return {"x": state["x"] - 0.01 * sum(moves)}, Report(at.objective, at)


class ThreeBackwards(ImperativeSolver):
    def setup(self, parameters, oracle):
        return None

    def update(self, own, evaluate, oracle):
        at = evaluate()
        for _ in range(3):
            at.objective.backward(retain_graph=True)


class Growing(Solver):
    """Its batches have 1, 2, 3, ... rows, and x counts its steps."""

    stacks = False

    def init(self, x, oracle):
        return {"x": torch.zeros_like(x)}

    def step(self, state, oracle):
        at, _ = oracle.linearise(state["x"], Request(int(oracle.clock.step) + 1))
        return {"x": state["x"] + 1}, Report(at.objective, at)


@pytest.mark.parametrize("solver", [ThreePulls(), ThreeBackwards()])
@pytest.mark.parametrize(("charge", "steps"), [("batch", 12), ("backward", 4)])
def test_each_backward_pass_is_charged_on_request(solver, charge, steps):
    (result,) = train([Run(Regression(), solver, plan(rows=96, charge=charge))])
    assert (result.steps, result.rows) == (steps, 96)


@pytest.mark.parametrize(("charge", "steps", "rows"), [("batch", 6, 21), ("backward", 5, 15)])
def test_a_step_that_would_overshoot_is_undone(charge, steps, rows):
    (result,) = train([Run(Regression(), Growing(), plan(rows=20, charge=charge))])
    assert (result.outcome, result.steps, result.rows) == ("finished", steps, rows)
    assert result.x[0] == steps and result.curves["step"] == list(range(steps + 1))


def test_a_step_larger_than_the_whole_budget_is_refused():
    with pytest.raises(UserError, match="whole budget"):
        train([Run(Regression(), DualAscent(), plan(rows=7, charge="backward"))])


def test_an_epochs_schedule_is_the_same_alone_stacked_and_resumed():
    class Saving(Callback):
        saved = {}

        def wants_snapshot(self):
            return True

        def snapshot(self, index, snapshot):
            self.saved[snapshot["step"]] = snapshot

    run = Run(Regression(), DualAscent(lr=0.05, schedule="cosine_epoch"), plan(rows=160))
    alone = replace(run, problem=Regression())
    alone.problem.stacks = False
    expected = train([run])[0].x
    torch.testing.assert_close(train([alone], callback=Saving())[0].x, expected)
    torch.testing.assert_close(train([replace(alone, resume=Saving.saved[7])])[0].x, expected)


@pytest.mark.parametrize("evaluations", [0, 3, 50])
def test_the_marks_are_those_of_a_plain_search(evaluations):
    budget, count = Budget(plan(steps=20, evaluations=evaluations), 1, 1), max(evaluations, 1)
    marks = [max(round(k / count * 20), 1) for k in range(1, count + 1)]
    for step in range(20):
        assert budget.marks_passed(step, 0) == sum(step >= mark for mark in marks)
        assert budget.until_mark(step) == min(m - step for m in [*marks, math.inf] if m > step)
