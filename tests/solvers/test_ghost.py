from itertools import product

import numpy as np
import pytest
import torch
from scipy.optimize import linprog, minimize

from saddlebench.benchmark import Evaluation, Network, Oracle, RowProblem
from saddlebench.benchmark.checks.known import Projection
from saddlebench.benchmark.engine.loop import train
from saddlebench.benchmark.engine.run import Plan, Run
from saddlebench.benchmark.oracle import Clock, Noise
from saddlebench.solvers import Ghost
from saddlebench.solvers.ghost_subproblems import best_direction, least_violation

VALUES = (-1.0, 1.5)


class Cube(RowProblem):
    """Minimise −x subject to x + (the rows' mean)³ ≤ 0: a sample's direction is biased."""

    inequalities = ("cube",)

    def __init__(self):
        super().__init__({"train": {"b": torch.tensor(VALUES * 4, dtype=torch.float64)}})
        self.network = Network(lambda: torch.nn.Linear(1, 1, bias=False))

    def evaluate(self, x, batch, buffers, training):
        return Evaluation(-x[0], x + batch["b"].mean() ** 3)


def mean_direction(size):
    """At x = 0, over all samples of that size, from the closed form in one dimension."""
    c = np.array([np.mean(rows) ** 3 for rows in product(VALUES, repeat=size)])
    kappa = 0.5 * np.maximum(c, 0) + 0.5 * np.maximum(c - 0.8, 0)
    return np.minimum(1, kappa - c).mean()


def test_the_direction_is_unbiased():
    """Its exact mean, over every level and sample, is that of the largest sample's direction."""
    solver, x = Ghost(), torch.zeros(1, dtype=torch.float64)

    def estimate(uniform, rows):
        def draws(request):
            if isinstance(request, Noise):
                return {"uniform": x + uniform}
            assert request.size in (1, len(rows))
            return {"index": torch.tensor(rows[: request.size])}

        return solver.estimate(x, Oracle(Cube(), solver, draws, Clock(*x.new_zeros(4)), {}, {}))[1]

    chances = np.array([1, 0.6, 0.36]) / 1.96
    mean = 0
    for level, (chance, end) in enumerate(zip(chances, chances.cumsum(), strict=True)):
        samples = list(product((0, 1), repeat=2 ** (level + 1)))
        mean += chance * np.mean([estimate(end - 1e-9, rows) for rows in samples])
        estimate(end - chance + 1e-9, samples[0])  # the level's whole interval draws this size
    assert mean == pytest.approx(mean_direction(8), abs=1e-12)
    assert abs(mean_direction(1) - mean_direction(8)) > 0.05


@pytest.mark.parametrize("seed", range(12))
def test_subproblems_match_direct_solves(seed):
    """With boxes that bind and that do not, and with constraints that conflict."""
    random = np.random.default_rng(seed)
    m, n, box = (1, 3, 9)[seed % 3], 6, (0.2, 10.0)[seed % 2]
    g, c, jacobian = random.normal(size=n), random.normal(size=m), random.normal(size=(m, n))
    if seed >= 6:
        c, jacobian = np.r_[c, 0.5 - c], np.r_[jacobian, -jacobian]

    bounds = [(-box / 2, box / 2)] * n + [(0, None)]
    t = linprog([0] * n + [1], np.c_[jacobian, -np.ones(len(c))], -c, bounds=bounds).fun
    assert least_violation(c, jacobian, box / 2) == pytest.approx(t, abs=1e-9)

    room = (max(c.max(), 0) + t) / 2 - c
    direct = minimize(
        lambda d: (g @ d + d @ d, g + 2 * d),
        np.zeros(n),
        jac=True,
        method="SLSQP",
        bounds=[(-box, box)] * n,
        constraints={"type": "ineq", "fun": lambda d: room - jacobian @ d},
        tol=1e-13,
    )
    assert best_direction(g, jacobian, room, 2.0, box)[0] == pytest.approx(direct.x, abs=1e-5)


def test_noisy_samples_lead_to_the_solution_within_a_budget_of_rows():
    plan = Plan(rows=8000, evaluations=0)
    (result,) = train([Run(Projection(noise=0.3), Ghost(lr=0.2, lr_decay=0.5), plan)])
    assert result.x.tolist() == pytest.approx([0.25, 0.75, 0.5], abs=0.05)
    assert 8000 <= result.rows < 8300


def test_values_that_are_not_finite_end_the_run_as_diverged():
    problem = Cube()
    problem.data["train"]["b"][:] = torch.nan
    assert train([Run(problem, Ghost(), Plan(steps=5))])[0].outcome == "diverged"
