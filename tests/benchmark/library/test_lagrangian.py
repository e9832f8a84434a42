import copy
import io
import pickle
import warnings
from functools import partial

import cooper
import pytest
import torch
from torch import nn
from torch.utils.checkpoint import checkpoint

from saddlebench import solvers
from saddlebench.benchmark import Lagrangian, Report, Stepper, Terms, UserError, fit
from saddlebench.solvers import Alm, DualAscent, PrimalSolver

pytestmark = pytest.mark.filterwarnings("ignore:Lagrangian ignores", "ignore:Each position")
INPUTS = torch.randn(12, 16, 3, dtype=torch.float64, generator=torch.Generator().manual_seed(0))


def network():
    torch.manual_seed(0)
    return nn.Sequential(nn.Linear(3, 4), nn.Tanh(), nn.Linear(4, 1)).double()


def terms(model, inputs):
    """Means over the batch. Each inequality is met on some batches and violated on others."""
    outputs, targets = model(inputs).squeeze(1), inputs.sum(1) + 1
    moments = (outputs[:, None] * inputs[:, :2]).mean(0) - 0.05
    extras = {"scores": outputs.sigmoid(), "labels": targets > 1, "groups": (inputs[:, 0] > 0) * 1}
    return Terms(
        (outputs - targets).square().mean(),
        inequalities={"moment": moments},
        equalities={"mean": outputs.mean() - 0.5},
        true={"mean": (outputs > 0).to(outputs).mean() - 0.5},
        extras=extras,
        groups=2,
    )


def flat(model):
    return nn.utils.parameters_to_vector(model.parameters()).detach()


def train(model, lagrangian, batches=INPUTS, optimizer=None, parts=1, function=terms):
    optimizer = optimizer or torch.optim.Adam(model.parameters(), lr=0.05)
    for batch in batches:
        for part in batch.chunk(parts):
            (lagrangian(function(model, part)) / parts).backward()
        optimizer.step()
        optimizer.zero_grad()
        lagrangian.step()
    return flat(model), lagrangian.multipliers


def assert_same(first, second, limit=1e-12):
    torch.testing.assert_close(first[0], second[0], atol=limit, rtol=0)
    assert first[1] == pytest.approx(second[1], abs=limit)


SERVED = [
    ("Alm", {"dual_lr": 0.3}),
    ("Alm", {"form": "quadratic", "proxy": True}),
    ("DualAscent", {"dual_lr": 0.3, "dual_schedule": "cosine", "primal_steps": 2}),
    ("DualAscent", {"dual_optimizer": "adam", "updates": "alternating"}),
    ("DualAscent", {"dual_schedule": "milestones", "milestones": (1,)}),
    ("Erm", {}),
    ("Fairret", {}),
    ("GradientBalance", {"every": 5, "memory": 0.5}),
    ("LogBarrier", {"steepness": 1.0}),
    ("NuPi", {"nu": 0.5}),
    ("Penalty", {"weights": {"moment/1": 3.0}, "power": 2}),
    ("ProxyLagrangian", {"dual_lr": 3.0}),
    ("Resilient", {}),
    ("Spbm", {"min_multiplier": 0.1}),
    ("SslAlmAdam", {}),
]


@pytest.mark.parametrize(("name", "fields"), SERVED)
def test_it_follows_the_benchmarks_solver_step_for_step(name, fields):
    solver = getattr(solvers, name)(optimizer="adam", lr=0.05, **fields)
    ours, theirs, fitted = network(), network(), network()
    loader = [*INPUTS[:4]]
    lagrangian = Lagrangian(solver, steps=12, steps_per_epoch=4, parameters=ours.parameters())
    stepper = Stepper(theirs, terms, solver, steps=12, loader=loader)
    optimizer = torch.optim.Adam(ours.parameters(), lr=0.05)
    for batch in loader * 3:
        stepper.step(batch)
        now = train(ours, lagrangian, [batch], optimizer)
        assert_same(now, (flat(theirs), stepper.multipliers))
    multipliers = fit(fitted, terms, loader, solver, steps=12, evaluations=0).multipliers
    assert_same(now, (flat(fitted), multipliers))


@pytest.mark.parametrize(
    ("solver", "kind"),
    [
        (DualAscent(dual_lr=0.3), "SimultaneousOptimizer"),
        (DualAscent(dual_lr=0.3, updates="alternating"), "AlternatingDualPrimalOptimizer"),
    ],
)
def test_it_follows_cooper_step_for_step(solver, kind):
    ours, theirs = network(), network()

    class Problem(cooper.ConstrainedMinimizationProblem):
        def compute_cmp_state(self, batch):
            at = terms(theirs, batch)
            observed = {
                self.equality: cooper.ConstraintState(at.equalities["mean"][None]),
                self.inequality: cooper.ConstraintState(at.inequalities["moment"]),
            }
            return cooper.CMPState(at.objective, observed)

    problem = Problem()
    for name, size in (("equality", 1), ("inequality", 2)):
        multiplier = cooper.multipliers.DenseMultiplier(size, dtype=torch.float64)
        constraint = cooper.Constraint(cooper.ConstraintType[name.upper()], multiplier=multiplier)
        setattr(problem, name, constraint)
    primal, own = (torch.optim.AdamW(model.parameters(), lr=0.05) for model in (theirs, ours))
    dual = torch.optim.SGD(problem.dual_parameters(), lr=0.3, maximize=True)
    peer, lagrangian = getattr(cooper.optim, kind)(problem, primal, dual), Lagrangian(solver)
    for batch in INPUTS:
        peer.roll(compute_cmp_state_kwargs={"batch": batch})
        x, multipliers = train(ours, lagrangian, [batch], own)
        y = torch.cat([m.weight for m in problem.multipliers()]).tolist()
        assert_same((x, list(multipliers.values())), (flat(theirs), y))
    assert min(map(abs, y)) > 1e-3


def test_it_follows_auto_when_the_optimiser_takes_the_same_steps(monkeypatch):
    """`auto` has a schedule of its own, so both sides are given plain gradient descent."""

    def descend(self, state, gradient, clock):
        return {n: state[n] for n in ("moments", "move", "boosts")} | {
            "x": state["x"] - 0.05 * gradient
        }

    monkeypatch.setattr(solvers.Auto, "descend", descend)
    ours, theirs = network(), network()
    optimizer = torch.optim.SGD(ours.parameters(), lr=0.05)
    ending = train(ours, Lagrangian(solvers.Auto(), steps=len(INPUTS)), optimizer=optimizer)
    fitted = fit(theirs, terms, [*INPUTS], solvers.Auto(), epochs=1, evaluations=0)
    assert_same(ending, (flat(theirs), fitted.multipliers), 1e-9)
    assert any(ending[1].values())


def test_four_accumulated_batches_equal_one_large_batch():
    def run(solver, parts, batches=INPUTS):
        return train(network(), Lagrangian(solver), batches, parts=parts)

    solver = DualAscent(dual_lr=0.3, dual_optimizer="adam")
    assert_same(run(solver, 4), run(solver, 1))
    # A squared penalty sees each part alone, but its dual step is still that of the whole.
    assert run(Alm(), 4, INPUTS[:1])[1] == pytest.approx(run(Alm(), 1, INPUTS[:1])[1], abs=1e-15)
    assert (run(Alm(), 4)[0] - run(Alm(), 1)[0]).abs().max() > 1e-4


def test_gradient_norms_are_kept_for_the_step_after_an_accumulation():
    def run(batches, parts):
        model = network()
        solver = solvers.GradientBalance(every=2, memory=0.5)
        return train(model, Lagrangian(solver, parameters=model.parameters()), batches, parts=parts)

    assert_same(run([batch.repeat(2, 1) for batch in INPUTS], 2), run(INPUTS, 1))


def test_soap_is_told_the_shapes_of_the_weights():
    solver, stepped, fitted = Alm(optimizer="soap", lr=0.05), network(), network()
    stepper = Stepper(stepped, terms, solver)
    for batch in INPUTS:
        stepper.step(batch)
    multipliers = fit(fitted, terms, [*INPUTS], solver, epochs=1, evaluations=0).multipliers
    assert stepper.state_dict()["state"]["moments"]["matrices"]
    assert_same((flat(stepped), stepper.multipliers), (flat(fitted), multipliers))
    assert_same(train(network(), Lagrangian(solver)), train(network(), Lagrangian(Alm())))


def own_step(parent):
    """A user's subclass that overrides `step`, and so is traced."""

    class Own(parent):
        def step(self, state, oracle):
            return super().step(state, oracle)

    return Own


@pytest.mark.parametrize(("name", "fields"), SERVED)
def test_a_stated_rule_is_not_traced_and_equals_its_traced_step(name, fields, monkeypatch):
    def run(cls):
        model, clock = network(), {"steps": 6, "steps_per_epoch": 2}
        lagrangian = Lagrangian(cls(**fields), parameters=model.parameters(), **clock)
        return train(model, lagrangian, INPUTS[:6], parts=2)

    traced = run(own_step(cls := getattr(solvers, name)))
    monkeypatch.setattr(cls, "step", None)
    assert_same(run(cls), traced)


def test_a_subclass_that_overrides_step_does_not_get_its_parents_rule():
    class Doubled(DualAscent):
        def step(self, state, oracle):
            new, report = super().step(state, oracle)
            return new | {"multipliers": 2 * new["multipliers"]}, report

    class Tripled(DualAscent):
        def dual_step(self, state, at, oracle):
            new, used = super().dual_step(state, at, oracle)
            return new | {"multipliers": 3 * new["multipliers"]}, used

    for cls, expected in ((Doubled, 2), (Tripled, 3)):
        x, lagrangian = torch.ones((), requires_grad=True), Lagrangian(cls(dual_lr=1.0))
        lagrangian(Terms(x, {"c": x})).backward(), lagrangian.step()
        assert lagrangian.multipliers == {"c": expected}


class Scaled(PrimalSolver):
    def init(self, x, oracle):
        return self.start(x)

    def direction(self, pull, y):
        return (y.sum() * pull(y, 0.0, again=True) + pull(0 * y) * 3) / 2

    def step(self, state, oracle):
        at, pull = oracle.linearise(state["x"])
        gradient = self.direction(pull, oracle.zeros() + 1)
        return self.descend(state, gradient, oracle.clock), Report(at.objective, at)


class Normalised(Scaled):
    def direction(self, pull, y):
        return pull(y) / torch.linalg.norm(pull(y))


def test_a_users_solver_may_combine_gradients():
    model, solver = network(), Scaled(lr=0.05)
    fit(model, terms, [*INPUTS], solver, steps=len(INPUTS), evaluations=0)
    assert_same(train(network(), Lagrangian(solver)), (flat(model), {}))


@pytest.mark.parametrize(
    ("solver", "reason"),
    [
        (solvers.Extragradient(), "as one gradient"),
        (own_step(solvers.Extragradient)(), "at two points"),
        (solvers.Ghost(), "as one gradient"),
        (solvers.GaussNewton(), "as one gradient"),
        (solvers.Sqp(), "as one gradient"),
        (solvers.GradientBalance(), "norms of gradients. Pass parameters="),
        (solvers.LogBarrier(), "Pass steps_per_epoch="),
        (solvers.Cooper(), "as one gradient"),
        (own_step(solvers.Switching)(), "optimiser's settings"),
        (solvers.SslAlm(), "of one batch"),
        (own_step(solvers.SslAlm)(prox=0), "further batches"),
        (DualAscent(constraint_batch=4), "further batches"),
        (DualAscent(iterate="average"), "such as a mean"),
        (own_step(DualAscent)(iterate="average"), "such as a mean"),
        (Normalised(), "gradients themselves"),
        (solvers.Spbm(), "Pass parameters="),
        (DualAscent(dual_schedule="cosine"), "Pass steps="),
        (DualAscent(dual_schedule="milestones", milestones=(1,)), "Pass steps_per_epoch="),
        (solvers.Penalty(weights={"maen": 2.0}), "Did you mean 'mean'"),
        (Alm, "an instance"),
    ],
)
def test_a_solver_that_cannot_be_served_is_refused_with_the_reason(solver, reason):
    with pytest.raises(UserError, match=reason):
        Lagrangian(solver)(terms(network(), INPUTS[0]))


def test_mistakes_are_named():
    x, lagrangian = torch.ones(3, requires_grad=True), Lagrangian(Alm())
    with pytest.raises(UserError, match="no batch to step on"):
        lagrangian.step()
    with pytest.raises(UserError, match="no gradient"):
        lagrangian(Terms(x.sum(), {"c": x.detach()}))
    with pytest.raises(UserError, match="same constraints"):
        lagrangian(Terms(x.sum(), {"d": x}))
    with pytest.raises(UserError, match="Return Terms"):
        lagrangian(x.sum())
    with pytest.warns(UserWarning, match="ignores the solver's lr, schedule"):
        Lagrangian(Alm(lr=0.1, schedule="step"))(Terms(x.sum(), {"c": x}))
    with warnings.catch_warnings(action="error"):  # here the step size moves the slacks
        Lagrangian(solvers.SslAlmAdam(lr=0.1, prox=0))(Terms(x.sum(), {"c": x.sum()}))
    with pytest.warns(UserWarning, match="Call lagrangian.step"):
        for _ in range(1025):
            lagrangian(Terms(x.sum(), {"c": x})).backward()


def test_it_resumes_from_its_state_and_ignores_evaluations():
    solver, file = solvers.Spbm(min_multiplier=0.1), io.BytesIO()

    def parts(model):
        return Lagrangian(solver, parameters=model.parameters()), torch.optim.SGD(
            model.parameters(), lr=0.05
        )

    lagrangian, optimizer = parts(whole := network())
    expected = train(whole, lagrangian, INPUTS, optimizer)
    lagrangian, optimizer = parts(model := network())
    with torch.inference_mode():
        lagrangian(terms(model, INPUTS[-1]))
    train(model, lagrangian, INPUTS[:5], optimizer)
    torch.save(lagrangian.state_dict(), file)
    file.seek(0)
    resumed, optimizer = parts(other := copy.deepcopy(model))
    resumed.load_state_dict(saved := torch.load(file, weights_only=True))
    assert resumed.multipliers == pickle.loads(pickle.dumps(lagrangian)).multipliers != {}
    assert_same(train(other, resumed, INPUTS[5:], optimizer), expected, 0)
    with pytest.raises(UserError, match="that of a Spbm"):
        Lagrangian(Alm()).load_state_dict(saved)


@pytest.mark.parametrize("reentrant", [False, True])
def test_checkpointing_changes_nothing(reentrant):
    def recomputed(model, batch):
        return terms(lambda x: checkpoint(model[1:], model[0](x), use_reentrant=reentrant), batch)

    plain = train(network(), Lagrangian(Alm()))
    assert_same(train(network(), Lagrangian(Alm()), function=recomputed), plain)


def test_a_compiled_step_changes_nothing_and_compiles_once():
    graphs, model, lagrangian = [], network(), Lagrangian(Alm())
    optimizer = torch.optim.Adam(model.parameters(), lr=0.05)
    loss = torch.compile(
        lambda batch: lagrangian(terms(model, batch)),
        backend=lambda graph, inputs: graphs.append(graph) or graph,
    )
    for batch in INPUTS:
        loss(batch.clone()).backward()
        optimizer.step(), optimizer.zero_grad(), lagrangian.step()
    assert len(graphs) == 1
    assert_same((flat(model), lagrangian.multipliers), train(network(), Lagrangian(Alm())))


def test_half_precision_does_not_round_the_dual_step_away():
    x = torch.ones(1, dtype=torch.bfloat16, requires_grad=True)
    lagrangian = Lagrangian(DualAscent(dual_lr=1.0))
    for value in [1.0] + [2**-10] * 8:  # bfloat16 has nothing between 1 and 1 + 2⁻⁷
        with torch.autocast("cpu", torch.bfloat16):
            loss = lagrangian(Terms(0 * x.sum(), {"c": x.sum() * value}))
        loss.backward()
        lagrangian.step()
    assert loss.dtype == torch.float32 and lagrangian.multipliers == {"c": 1 + 2**-7}


@pytest.mark.parametrize("fused", [False, True])
def test_a_step_that_the_scaler_skips_moves_no_multiplier(fused):
    model, lagrangian = network().float(), Lagrangian(DualAscent(dual_lr=0.3))
    optimizer = torch.optim.Adam(model.parameters(), lr=0.05, fused=fused)
    scaler, moved = torch.amp.GradScaler("cpu", init_scale=2.0**19), []
    lagrangian.follow(optimizer)
    for _ in range(8):
        before = flat(model), lagrangian.multipliers.get("mean", 0)
        with torch.autocast("cpu", torch.float16):
            loss = lagrangian(terms(model, INPUTS[0].float()))
        scaler.scale(loss).backward()
        scaler.step(optimizer), scaler.update(), optimizer.zero_grad()
        moved.append(not torch.equal(flat(model), before[0]))
        assert moved[-1] == (lagrangian.multipliers["mean"] != before[1])
    assert not moved[0] and moved[-1]
    plain = train(network(), Lagrangian(DualAscent(dual_lr=0.3)), [INPUTS[0]] * sum(moved))
    assert_same((flat(model).double(), lagrangian.multipliers), plain, 5e-3)


def test_a_batch_that_is_not_finite_does_not_reach_the_multipliers():
    x, lagrangian = torch.ones((), requires_grad=True), Lagrangian(DualAscent(dual_lr=1.0))
    for value in (2.0, torch.nan, 4.0):
        lagrangian(Terms(x, {"fine": x, "gap": x * value})).backward()
    with pytest.warns(RuntimeWarning, match="'gap' is not finite"):
        lagrangian.step()
    assert lagrangian.figures() == {
        "objective": 1, "max_violation": 3, "constraint/fine": 1, "constraint/gap": 3,
        "multiplier/fine": 1, "multiplier/gap": 3,
    }  # fmt: skip


def disc(x):
    return Terms((x - x.new_tensor([3, 4])).square().sum(), {"disc": x @ x - 1})


def test_only_a_batch_that_was_differentiated_counts():
    x, lagrangian = torch.ones((), requires_grad=True), Lagrangian(DualAscent(dual_lr=1.0))
    lagrangian(Terms(x, {"c": 10 * x}))
    scalar = lagrangian(Terms(x, {"c": x}))
    scalar.backward(retain_graph=True), scalar.backward()
    lagrangian(Terms(x, {"c": 3 * x})).backward()
    lagrangian(Terms(x, {"c": 10 * x}))
    lagrangian.step()
    assert lagrangian.multipliers == {"c": 2}
    # A dual step may come before the backward pass, but not in place of it.
    scalar = lagrangian(Terms(x, {"c": x}))
    lagrangian.step(), scalar.backward()
    lagrangian(Terms(x, {"c": 10 * x})), lagrangian.step()
    with pytest.warns(UserWarning, match="no backward pass"):
        lagrangian(Terms(x, {"c": x}))
    assert lagrangian.multipliers == {"c": 3}


@pytest.mark.parametrize("clone", [copy.deepcopy, lambda parts: pickle.loads(pickle.dumps(parts))])
def test_a_copy_follows_the_copy_of_its_optimiser(clone):
    x, lagrangian = torch.zeros(2, requires_grad=True), Lagrangian(Alm(dual_lr=0.1))
    hooks = lagrangian.follow(optimizer := torch.optim.SGD([x], lr=0.01))

    def run(lagrangian, x, optimizer, steps):
        for _ in range(steps):
            optimizer.zero_grad(), lagrangian(disc(x)).backward(), optimizer.step()
        return lagrangian.multipliers["disc"]

    before = run(lagrangian, x, optimizer, 20)
    copied = run(*clone((lagrangian, x, optimizer)), 20)
    assert before < copied == run(lagrangian, x, optimizer, 20)
    hooks.remove()
    assert run(*clone((lagrangian, x, optimizer)), 1) == run(lagrangian, x, optimizer, 1) == copied


@pytest.mark.parametrize("rest", [0, 1])
def test_a_state_keeps_the_batches_that_await_a_dual_step(rest):
    def run(resume):
        model, file = network(), io.BytesIO()
        made = [Lagrangian(solvers.Spbm(), parameters=model.parameters()) for _ in range(2)]
        train(model, lagrangian := made[0], INPUTS[:2])
        lagrangian(terms(model, INPUTS[2])).backward()
        if resume:
            torch.save(lagrangian.state_dict(), file), file.seek(0)
            (lagrangian := made[1]).load_state_dict(torch.load(file, weights_only=True))
        for batch in INPUTS[3 : 3 + rest]:
            lagrangian(terms(model, batch)).backward()
        lagrangian.step()
        return train(model, lagrangian, INPUTS[4:6])

    assert_same(run(True), run(False), 0)


def test_the_solver_can_be_replaced_only_before_it_has_a_state():
    x, lagrangian = torch.ones((), requires_grad=True), Lagrangian(solvers.Spbm())
    lagrangian.solver = DualAscent(dual_lr=2.0)
    lagrangian(Terms(x, {"c": x})).backward(), lagrangian.step()
    with pytest.raises(UserError, match="Make a new Lagrangian"):
        lagrangian.solver = DualAscent(dual_lr=5.0)
    (other := Lagrangian(DualAscent(dual_lr=5.0))).load_state_dict(lagrangian.state_dict())
    other(Terms(x, {"c": x})).backward(), other.step()
    assert other.multipliers == {"c": 7}


@pytest.mark.parametrize("cls", [Alm, solvers.SslAlmAdam, solvers.Spbm])
def test_each_loop_warns_of_a_multiplier_at_its_cap(cls):
    def function(model, batch):
        return Terms(model.bias.sum(), {"far": model.bias.sum() + 1000})

    model, solver = nn.Linear(1, 1), cls(max_multiplier=0.002)
    for loop in (
        lambda: fit(model, function, [INPUTS], solver, steps=2, evaluations=0),
        lambda: Stepper(model, function, solver).step(INPUTS),
        lambda: train(model, Lagrangian(solver, parameters=model.parameters()), function=function),
    ):
        with pytest.warns(RuntimeWarning, match="'far' has reached max_multiplier=0.002") as given:
            loop()
        assert len(given) == 1


def test_gradient_norms_that_cannot_be_measured_are_refused():
    model, solver = network(), solvers.GradientBalance()
    whole = partial(checkpoint, model, use_reentrant=True)
    with pytest.raises(UserError, match="use_reentrant=False"):
        Lagrangian(solver, parameters=model.parameters())(
            terms(whole, INPUTS[0].clone().requires_grad_())
        )
    with pytest.raises(UserError, match="do not depend on the Lagrangian's parameters"):
        Lagrangian(solver, parameters=network().parameters())(terms(model, INPUTS[0]))
