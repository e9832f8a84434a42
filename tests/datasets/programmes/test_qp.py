import numpy as np
import pytest
import torch
from made_up import trained

from saddlebench.datasets.programmes.qp import Qp, programme


def test_the_programme_is_the_papers():
    matrices, inputs = programme(100)
    assert matrices["q"][0].item() == pytest.approx(0.2946650027, abs=1e-10)
    assert matrices["h"][0].item() == pytest.approx(5.7494520286, abs=1e-8)
    assert [len(rows) for rows in inputs.values()] == [8334, 833, 833]
    optima = [Qp(convex=c).build(0, None).split("test")["optimum"].item() for c in (True, False)]
    assert optima == pytest.approx([-15.047, -11.592], abs=5e-4)


def test_the_shipped_optimum_is_osqps():
    import osqp
    from scipy.sparse import csc_matrix

    matrices, inputs = programme(20)
    q, p, a, g, h = (matrices[name].numpy() for name in "qpagh")
    values = []
    for x in inputs["test"].numpy():
        solver, bounds = osqp.OSQP(), (np.r_[x, -np.inf * np.ones(10)], np.r_[x, h])
        options = {"verbose": False, "eps_abs": 1e-8, "eps_rel": 1e-8}
        solver.setup(csc_matrix(np.diag(q)), p, csc_matrix(np.vstack([a, g])), *bounds, **options)
        values.append(solver.solve(raise_error=True).info.obj_val)
    shipped = Qp(variables=20).build(0, None).split("test")["optimum"].item()
    assert shipped == pytest.approx(np.mean(values), abs=1e-5)


@pytest.mark.parametrize("convex", [True, False])
def test_values_follow_the_formulas(convex):
    task = Qp(
        convex=convex, variables=20, hidden=(8,), batch_norm=False, dropout=0, loss_penalty=50
    )
    problem, (matrices, inputs) = task.build(0, None), programme(20)
    x = torch.linspace(-1, 1, problem.network.size, dtype=torch.float64).mul(99).sin()
    rows = inputs["train"][:5]
    at = problem.evaluate(x, {"inputs": rows}, {}, False)
    q, p, a, g, h = (matrices[name].numpy() for name in "qpagh")
    objectives, distances = [], []
    for row, y in zip(rows.numpy(), problem.network(x, rows, {}, False)[0].numpy(), strict=True):
        objectives.append(y @ np.diag(q) @ y / 2 + p @ (y if convex else np.sin(y)))
        distances.append(np.linalg.norm(a @ y - row) + np.linalg.norm(np.maximum(g @ y - h, 0)))
    assert at.objective.item() == pytest.approx(np.mean(objectives))
    assert at.loss.item() == pytest.approx(np.mean(objectives) + 50 * np.mean(distances))


def test_multipliers_by_row_come_near_the_optimum():
    words = "task=qp_nonconvex protocol=ranked solver=alm solver.dual_lr=0.1 evaluations=0"
    run = trained(words)
    assert run.metrics["test/optimality_gap"] < 0.05
    assert run.metrics["test/mean_violation"] < 0.1
