import numpy as np
import pytest
import torch
from made_up import trained

from saddlebench.benchmark import Request, UserError
from saddlebench.benchmark.streams import Stream
from saddlebench.datasets.known.formulas import PROBLEMS
from saddlebench.datasets.known.hock_schittkowski import HockSchittkowski
from saddlebench.datasets.known.svm import Svm


def test_there_are_at_least_twenty_problems():
    assert len(PROBLEMS) >= 20


@pytest.mark.parametrize("number", PROBLEMS)
def test_each_problem_agrees_with_s2mpj(number):
    from optiprofiler.problem_libs.s2mpj import s2mpj_load

    peer, problem = s2mpj_load(f"HS{number}"), HockSchittkowski(problem=number).build(0, None)
    assert PROBLEMS[number][0] == pytest.approx(peer.x0.tolist())
    x = peer.x0 + np.random.default_rng(number).uniform(-0.5, 0.5, peer.n)
    f, c = (value.numpy() for value in problem.values(torch.tensor(x)))
    g, jacobian = torch.autograd.functional.jacobian(problem.values, torch.tensor(x))
    assert [*f, *g[0]] == pytest.approx([peer.fun(x), *peer.grad(x)], rel=1e-7)

    def rows(*parts):
        return np.vstack([np.column_stack([c, np.reshape(j, (len(c), peer.n))]) for c, j in parts])

    eye, count = np.eye(peer.n), len(problem.equalities)
    equalities = rows((peer.ceq(x), peer.jceq(x)), (peer.aeq @ x - peer.beq, peer.aeq))
    bounds = (peer.xl - x, -eye), (x - peer.xu, eye)
    others = rows((peer.cub(x), peer.jcub(x)), (peer.aub @ x - peer.bub, peer.aub), *bounds)
    ours = np.column_stack([c, jacobian.numpy()])
    # The two may list their constraints in different orders.
    for mine, theirs in (ours[:count], equalities), (ours[count:], others):
        theirs = theirs[np.isfinite(theirs[:, 0])]
        np.testing.assert_allclose(
            mine[mine[:, 0].argsort()], theirs[theirs[:, 0].argsort()], rtol=1e-7, atol=1e-9
        )


def test_noise_is_in_the_gradient_alone():
    problem = HockSchittkowski(problem=6, noise=0.5).build(0, None)
    x = torch.tensor([1.0, 1.0], dtype=torch.float64, requires_grad=True)
    draws = problem.draw(Request(), Stream(0), 0, 400)["noise"]
    seen = [problem.evaluate(x, {"noise": draw}, {}, True).objective for draw in draws]
    gradients = torch.stack([torch.autograd.grad(f, x)[0] for f in seen])
    assert {f.item() for f in seen} == {0.0}
    assert gradients.std().item() == pytest.approx(0.5, abs=0.05)


def test_an_unknown_problem_is_refused():
    with pytest.raises(UserError, match="one or more of 6, 7"):
        HockSchittkowski(problem=5)


@pytest.mark.parametrize("number", [6, 14, 43])
def test_sqp_finds_the_shipped_answers(number):
    """Problem 6 has an optimum of zero, where a relative gap would not be finite."""
    run = trained(f"task=hock_schittkowski task.problem={number} solver=sqp steps=300")
    assert run.metrics["train/optimality_gap"] < 1e-4
    assert run.metrics["train/multiplier_error"] < 1e-3


def test_the_svm_has_its_published_answer():
    data = Svm().build(0, None).data
    assert data["optima"].item() == pytest.approx(0.596115, abs=1e-6)
    support = {19: 0.188767, 64: 0.407348, 14: 0.353808, 54: 0.242308}
    expected = [support.get(row, 0) for row in range(70)]
    assert data["multipliers"].tolist() == pytest.approx(expected, abs=2e-6)


def test_nupi_reaches_the_svms_multipliers():
    run = trained("task=svm solver=nupi solver.dual_lr=0.03")
    assert run.metrics["train/multiplier_error"] < 1e-4


def test_only_a_damped_solver_settles_on_the_concave_problem():
    damped, plain = (trained(f"task=concave solver={name}") for name in ("nupi", "dual_ascent"))
    assert damped.multipliers["level"] == pytest.approx(0.5 / 0.75**0.5, abs=1e-4)
    assert damped.metrics["train/optimality_gap"] < 1e-4
    assert plain.metrics["train/max_violation"] > 0.01
