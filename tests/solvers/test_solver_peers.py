"""Our solvers against other implementations, step for step in float64."""

from pathlib import Path
from runpy import run_path

import pytest
import torch
from humancompatible.train.dual_optim import ALM, MoreauEnvelope
from peers import ADAM, SGD, Bent, assert_same, minimise, path, written, zeros
from torch.optim import lr_scheduler

from saddlebench import solvers as ours
from saddlebench.benchmark import Request
from saddlebench.solvers.cooper import Cooper
from saddlebench.solvers.humancompatible import HumanCompatible


@pytest.mark.parametrize("updates", ["simultaneous", "alternating"])
@pytest.mark.parametrize("dual_optimizer", ["sgd", "adam"])
@pytest.mark.parametrize("primal", [SGD, ADAM])
def test_dual_ascent_follows_cooper(primal, dual_optimizer, updates):
    fields = primal | {"dual_optimizer": dual_optimizer, "updates": updates, "dual_lr": 0.1}
    assert_same(ours.DualAscent(**fields), Cooper(**fields))


def test_proxy_constraints_and_momentum_follow_cooper():
    options = {"momentum": 0.9, "nesterov": True, "weight_decay": 0.1}
    assert_same(
        ours.DualAscent(**SGD, **options, proxy=True), Cooper(**SGD, options=options, proxy=True)
    )


def test_pure_imperative_and_cooper_agree():
    example = run_path(str(Path(__file__).parents[2] / "examples/imperative_ascent.py"))
    fields = {"lr": 0.05, "dual_lr": 0.1}
    assert_same(ours.DualAscent(**fields), example["ImperativeAscent"](**fields))
    assert_same(Cooper(**fields), example["ImperativeAscent"](**fields))


def test_extragradient_follows_cooper():
    fields = SGD | {"dual_lr": 0.1}
    assert_same(
        ours.Extragradient(**fields, momentum=0.5, weight_decay=0.1),
        Cooper(**fields, updates="extrapolation", options={"momentum": 0.5, "weight_decay": 0.1}),
    )
    # Cooper's Adam adds ε before the bias correction, so the two meet only as its ε shrinks.
    fields, small = ADAM | {"dual_lr": 0.1, "dual_optimizer": "adam"}, {"eps": 1e-10}
    peer = Cooper(**fields, updates="extrapolation", options=small, dual_options=small)
    assert_same(ours.Extragradient(**fields), peer, limit=1e-6)


def test_nupi_follows_cooper():
    from cooper.optim import nuPIInitType

    gains = {"Ki": 0.1, "Kp": 0.5, "ema_nu": 0.25, "init_type": nuPIInitType.ZEROS}
    gains |= {name: torch.tensor(gains[name], dtype=torch.float64) for name in ("Ki", "Kp")}
    peer = Cooper(**ADAM, updates="alternating", dual_optimizer="nupi", dual_lr=1.0)
    solver = ours.NuPi(**ADAM, dual_lr=0.1, kp=0.5, nu=0.25)
    assert_same(solver, peer.substitute({"dual_options": gains}))


@pytest.mark.parametrize(("form", "rho"), [("hpr", 2.0), ("quadratic", 2.0), ("hpr", 0.0)])
@pytest.mark.parametrize("equalities", [0, 3])
def test_alm_follows_humancompatible(form, rho, equalities):
    options = {"lr": 0.3, "penalty": rho, "augmentation": form if rho else None}
    options |= {"is_ineq": not equalities, "dual_range": (-0.6, 0.6)}
    solver = ours.Alm(**ADAM, dual_lr=0.3, rho=rho, form=form, max_multiplier=0.6)
    assert_same(solver, HumanCompatible(**ADAM, options=options), Bent(equalities), Bent(0))


def test_alm_follows_cooper_on_equalities():
    fields = SGD | {"dual_lr": 0.1, "rho": 2.0}
    assert_same(ours.Alm(**fields), Cooper(**fields, updates="alternating"), Bent(3))


@pytest.mark.parametrize("phi", ["logarithmic", "reciprocal"])
@pytest.mark.parametrize(
    ("rule", "theirs"), [("constant", "const"), ("linear", "dimin"), ("adaptive", "dimin_adapt")]
)
def test_spbm_follows_humancompatible(phi, rule, theirs):
    shared = ADAM | {"prox": 1.0, "weight_decay": 0.01, "equality_slack": 0.05}
    options = {"gamma": 0.5, "penalty_mult": 0.9, "delta": 1.5, "penalty_update": theirs}
    options |= {"pbf": f"quadratic_{phi}", "dual_range": (0.05, 100.0)}
    options |= {"gamma_annealing": False, "penalty_annealing": False}
    fields = {"gamma": 0.5, "kappa": 0.9, "delta": 1.5, "min_multiplier": 0.05, "uses": "old"}
    assert_same(
        ours.Spbm(**shared, **fields, phi=phi, penalty_rule=rule),
        HumanCompatible(**shared, method="PBM", options=options),
    )


def test_switching_follows_humancompatible():
    solver = ours.Switching(**SGD, constraint_lr=0.1, threshold=0.7, threshold_rule="constant")
    options = {"constraint_tol": 0.7, "constraint_scale": 2.0}
    assert_same(solver, HumanCompatible(**SGD, method="SSG", options=options, equality_slack=0.01))
    assert 0.2 < path(solver, Bent()).summary["objective_share"] < 0.8


# Where no library has the method, the peer is its formula, left to autograd and torch.optim.


@pytest.mark.parametrize(
    ("fields", "scheduler", "period"),
    [
        ({"schedule": "cosine"}, lambda o: lr_scheduler.CosineAnnealingLR(o, 24), 1),
        ({"schedule": "cosine_epoch"}, lambda o: lr_scheduler.CosineAnnealingLR(o, 3), 8),
        ({"schedule": "step", "decay_every": 7}, lambda o: lr_scheduler.StepLR(o, 7), 1),
        (
            {"schedule": "milestones", "milestones": [1, 2]},
            lambda o: lr_scheduler.MultiStepLR(o, [1, 2]),
            8,
        ),
    ],
)
def test_erm_and_its_schedules_follow_torch(fields, scheduler, period):
    def setup(parameters):
        optimizer = torch.optim.Adam(parameters, lr=0.05, weight_decay=0.1)
        return optimizer, scheduler(optimizer), iter(range(1, 100))

    def update(evaluate, optimizer, schedule, steps):
        minimise(evaluate().loss, optimizer)
        if next(steps) % period == 0:
            schedule.step()

    assert_same(ours.Erm(**ADAM, weight_decay=0.1, **fields), written(setup, update))


def test_ssl_alm_follows_its_formula():
    resets = []

    def setup(parameters):
        s = zeros().requires_grad_()
        return (
            MoreauEnvelope(torch.optim.SGD([*parameters, s], lr=0.05), mu=2, beta=0.5),
            s,
            zeros(),
        )

    def update(evaluate, optimizer, s, y):
        objective = evaluate().objective
        first, second = (evaluate(Request(per_group=2, copy=k)).constraints + s for k in (1, 2))
        y += 0.2 * first.detach()
        if y.norm() >= 1.5:
            resets.append(y.zero_())
        minimise(objective + (y + 0.7 * second.detach()) @ first, optimizer)
        s.data.clamp_(min=0)[0] = 0
        return y

    solver = ours.SslAlm(lr=0.05, dual_lr=0.2, rho=0.7, reset=1.5, constraint_batch=2)
    a, b = path(solver, Bent()), path(written(setup, update), Bent())
    torch.testing.assert_close((a.x, a.multipliers), (b.x, b.multipliers), atol=1e-11, rtol=0)
    assert resets
    assert a.rows == 24 * (8 + 4)  # ζ₂ is evaluated, but not differentiated


@pytest.mark.parametrize("variant", ["slack", "max"])
def test_ssl_alm_adam_follows_its_parts_in_humancompatible(variant):
    def setup(parameters):
        s = zeros().requires_grad_()
        primal, slack = (torch.optim.Adam(p, lr=0.05, weight_decay=0.1) for p in (parameters, [s]))
        dual = ALM(3, 0.1, zeros(), 0.7, dual_range=(0, 100), augmentation="quadratic")
        return MoreauEnvelope(primal, mu=1), slack, s, dual

    def update(evaluate, primal, slack, s, dual):
        at = evaluate()
        s.data.clamp_(min=0)
        residual = at.constraints + s if variant == "slack" else at.constraints.relu()
        minimise(dual.forward_update(at.objective, residual), primal, slack)
        return dual.duals

    solver = ours.SslAlmAdam(**ADAM, weight_decay=0.1, dual_lr=0.1, rho=0.7, variant=variant)
    assert_same(solver, written(setup, update), Bent(0))


def test_spbm_uses_the_new_multipliers_and_penalties():
    from humancompatible.train.dual_optim import PBM

    def setup(parameters):
        fixed = {"gamma_annealing": False, "penalty_annealing": False, "dual_range": (0.05, 100)}
        dual = PBM(3, 0.9, 0.5, init_duals=zeros() + 0.05, init_penalties=zeros() + 1, **fixed)
        return MoreauEnvelope(torch.optim.Adam(parameters, lr=0.05), mu=1), dual

    def update(evaluate, primal, dual):
        at = evaluate()
        dual.update(at.constraints.detach())
        minimise(dual.forward(at.objective, at.constraints), primal)
        return dual.duals

    solver = ours.Spbm(**ADAM, gamma=0.5, kappa=0.9, min_multiplier=0.05)
    assert_same(solver, written(setup, update), Bent(0))


@pytest.mark.parametrize("fresh", [True, False])
def test_switching_with_two_adams_and_separate_batches(fresh):
    def setup(parameters):
        lower = torch.optim.Adam(parameters, lr=0.05, weight_decay=0.1)
        return lower, torch.optim.Adam(parameters, lr=0.02), iter(range(1, 100))

    def update(evaluate, lower, safer, steps):
        k, objective = next(steps), evaluate().objective
        first, second = (evaluate(Request(per_group=2, copy=c)).constraints for c in (1, 1 + fresh))
        safer.param_groups[0]["lr"] = 0.02 / k**0.5
        if first.max() <= 0.9 ** max(k - 1 - 10, 0):
            minimise(objective, lower)
        else:
            minimise(second.max(), safer)

    fields = {"threshold": 1.0, "threshold_decay": 0.9, "threshold_after": 10, "fresh": fresh}
    fields |= {"constraint_lr": 0.02, "constraint_lr_rule": "sqrt", "constraint_batch": 2}
    a = path(ours.Switching(**ADAM, weight_decay=0.1, **fields), Bent(0))
    torch.testing.assert_close(a.x, path(written(setup, update), Bent(0)).x, atol=1e-11, rtol=0)
    assert 0.2 < a.summary["objective_share"] < 0.8


def test_resilient_follows_its_formula():
    def update(evaluate, optimizer, u, y):
        at = evaluate()
        minimise(at.objective + y @ at.constraints, optimizer)
        new_u = (u - 0.1 * (2 * 3 * u - y)).relu()
        y.copy_((y + 0.2 * (at.constraints.detach() - u)).relu())
        u.copy_(new_u)
        return y

    peer = written(lambda p: (torch.optim.SGD(p, lr=0.05), zeros(), zeros()), update)
    assert_same(ours.Resilient(**SGD, dual_lr=0.2, cost=3), peer, Bent(0))


@pytest.mark.parametrize("statistic", ["accuracy", "rate"])
def test_fairret_follows_its_formula_with_groups_absent(statistic):
    def update(evaluate, optimizer):
        at = evaluate(Request(2))
        q, groups = at.extras["scores"], at.extras["groups"]
        if statistic == "accuracy":
            q = torch.where(at.extras["labels"] == 1, q, 1 - q)
        gaps = [(q[groups == g].mean() / q.mean() - 1).abs() for g in groups.unique()]
        minimise(at.loss + 0.5 * sum(gaps), optimizer)

    solver = ours.Fairret(batch_size=2, balanced=False, statistic=statistic)
    assert_same(solver, written(lambda p: [torch.optim.SGD(p, lr=0.05)], update))
