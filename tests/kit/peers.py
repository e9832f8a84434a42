"""What the tests need to compare two solvers step for step, in float64."""

import pytest
import torch

from saddlebench.benchmark.checks.known import Projection
from saddlebench.benchmark.engine.loop import train
from saddlebench.benchmark.engine.run import Plan, Run
from saddlebench.solvers import ImperativeSolver

NAMES = ("sum", "active", "idle")
SGD = {"optimizer": "sgd", "lr": 0.05}
ADAM = {"optimizer": "adam", "lr": 0.05}


class Bent(Projection):
    """Not convex, and so noisy that each inequality is sometimes met and sometimes not."""

    def __init__(self, equalities=1):
        super().__init__(noise=8.0)
        self.equalities, self.inequalities = NAMES[:equalities], NAMES[equalities:]

    def evaluate(self, x, *rest):
        at = super().evaluate(x + (2 * x.roll(1)).sin() / 2, *rest)
        at.true = at.constraints.detach().sign() / 2
        return at


def path(solver, problem, steps=24):
    plan = Plan(steps=steps, evaluations=steps // 4, precision="float64")
    (result,) = train([Run(problem, solver, plan, 1, 2)], compile=False)
    assert result.outcome == "finished"
    return result


def assert_same(solver, peer, problem=None, peer_problem=None, limit=1e-11):
    problem = problem or Bent()
    a, b = path(solver, problem), path(peer, peer_problem or problem)
    assert a.x.tolist() == pytest.approx(b.x.tolist(), abs=limit)
    assert a.curves["train/objective"] == pytest.approx(b.curves["train/objective"], abs=limit)
    assert a.rows == b.rows
    if b.multipliers is not None:
        assert a.multipliers.abs().max() > 1e-3
        assert a.multipliers.tolist() == pytest.approx(b.multipliers.tolist(), abs=limit)


def written(setup, update):
    class Written(ImperativeSolver):
        def setup(self, parameters, oracle):
            return setup(parameters)

        def update(self, own, evaluate, oracle):
            return update(evaluate, *own)

    return Written()


def zeros():
    return torch.zeros(3, dtype=torch.float64)


def minimise(loss, *optimizers):
    for optimizer in optimizers:
        getattr(optimizer, "optimizer", optimizer).zero_grad()
    loss.backward()
    for optimizer in optimizers:
        optimizer.step()
