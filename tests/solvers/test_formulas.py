"""Solvers that have no peer library, against their rules written out with plain autograd."""

import math

import numpy as np
import pytest
import torch
from peers import ADAM, SGD, Bent, minimise, path, written, zeros

from saddlebench import solvers as ours
from saddlebench.benchmark.checks.known import Projection
from saddlebench.benchmark.engine.loop import train
from saddlebench.benchmark.engine.run import Plan, Run
from saddlebench.benchmark.metrics.mixture import best_mixture, mixture
from saddlebench.datasets.known.formulas import PROBLEMS
from saddlebench.datasets.known.hock_schittkowski import HockSchittkowski
from saddlebench.solvers import auto_v1

STEPS, EPOCH = 24, 8


def follows(solver, update, problem, optimizer=torch.optim.SGD, limit=1e-10):
    """`update(at, step, optimizer)` takes one step, and returns the multipliers."""
    steps = iter(range(STEPS))
    peer = written(
        lambda parameters: [optimizer(parameters, lr=0.05)],
        lambda evaluate, own: update(evaluate(), next(steps), own),
    )
    a, b = path(solver, problem), path(peer, problem)
    torch.testing.assert_close((a.x, a.multipliers), (b.x, b.multipliers), atol=limit, rtol=0)


def project(y):
    return torch.cat([y[:1], y[1:].relu()])


def test_log_barrier():
    branches = set()

    def update(at, step, optimizer):
        t, terms = min(2 * 1.5 ** (step // EPOCH), 4), []
        for c in at.constraints:
            branches.add(inside := bool(c <= -1 / t**2))
            terms.append(-(-c).log() / t if inside else t * c + (2 * math.log(t) + 1) / t)
        slopes = [-1 / (t * c) if c <= -1 / t**2 else t for c in at.constraints.detach().tolist()]
        minimise(at.objective + sum(terms), optimizer)
        return zeros().new_tensor(slopes)

    follows(ours.LogBarrier(**SGD, steepness=2, growth=1.5, max_steepness=4), update, Bent(0))
    assert branches == {False, True}


def test_proxy_lagrangian():
    matrix = np.tile([[1 - 3 * 0.01], [0.01], [0.01], [0.01]], 4)

    def update(at, step, optimizer):
        values, vectors = np.linalg.eig(matrix / matrix.sum(0))
        weights = vectors[:, values.real.argmax()].real
        weights = torch.tensor(weights / weights.sum())
        minimise(weights[0] * at.objective + weights[1:] @ at.constraints, optimizer)
        matrix[:] *= np.exp(3 * np.outer([0, *at.true.tolist()], weights.numpy()))
        matrix[:] = np.maximum(matrix / matrix.sum(0), 0.01)
        return weights[1:] / weights[0]

    follows(ours.ProxyLagrangian(**SGD, dual_lr=3, floor=0.04), update, Bent(0))


def test_the_best_mixture_meets_what_no_iterate_does():
    problem = Projection()
    (result,) = train([Run(problem, ours.Erm(), Plan(steps=1, precision="float64"))], compile=False)
    # x₀ + x₁ misses 1 by −½, by 1 and by 5. A third of the second makes up for the first.
    result.candidates = result.x.new_tensor([[0, 0.5, 0.5], [1, 1, 0.5], [2, 4, 0.5]])
    chances, iterates = best_mixture(result)
    assert chances.tolist() == pytest.approx([2 / 3, 1 / 3])
    assert iterates.equal(result.candidates[:2])
    found = mixture(result, "train")
    assert found["mixture/max_violation"] == pytest.approx(0, abs=1e-8)
    assert found["mixture/objective"] == pytest.approx(2 / 3 * 0.125 + 1 / 3 * 0.75)


@pytest.mark.parametrize("floor", [0.0, 0.1])
def test_gradient_balance(floor):
    weights = torch.ones(4, dtype=torch.float64)

    def update(at, step, optimizer):
        (x,) = optimizer.param_groups[0]["params"]
        if step % 5 == 0:
            terms = [at.objective, *at.constraints]
            norms = torch.stack(
                [torch.autograd.grad(t, x, retain_graph=True)[0].norm() for t in terms]
            )
            weights.copy_(0.7 * weights + 0.3 * norms.mean() / (norms + floor * norms.mean()))
        minimise(weights[0] * at.objective + weights[1:] @ project(at.constraints).abs(), optimizer)

    follows(ours.GradientBalance(**SGD, every=5, memory=0.7, norm_floor=floor), update, Bent())


def test_dual_restarts():
    y = zeros()

    def update(at, step, optimizer):
        c = at.constraints.detach()
        minimise(at.objective + y.clone() @ at.constraints, optimizer)
        y.add_(0.3 * c)[1:].mul_(c[1:] > 0)
        return y

    follows(ours.DualAscent(**SGD, dual_lr=0.3, dual_restarts=True), update, Bent())


def test_the_method_of_multipliers_with_a_growing_penalty():
    y, rhos, sizes = zeros(), [0.5], [math.inf]

    def update(at, step, optimizer):
        c, rho = at.constraints.detach(), rhos[-1]
        if step and step % 3 == 0:
            new = project(y + rho * c)
            sizes.append(float((new - y).abs().max()) / rho)
            rhos.append(min(2 * rho, 3) if sizes[-1] > 0.9 * sizes[-2] else rho)
            y.copy_(new)
        shifted = project(y + rhos[-1] * at.constraints)
        minimise(at.objective + shifted.square().sum() / (2 * rhos[-1]), optimizer)
        return y

    growth = {"rho_growth": 2, "growth_every": 3, "growth_unless": 0.9, "max_rho": 3}
    follows(ours.Alm(**SGD, rho=0.5, dual_lr=0.5, primal_steps=3, **growth), update, Bent())
    assert len(rhos) > len(set(rhos)) > 2


@pytest.mark.parametrize("version", [1, 2])
def test_auto(version):
    y, means, last = zeros(), {}, []
    own = {"peak": 1.0, "price": 0.0, "boosts": {}, "moves": {}}

    def mean(name, value, step):
        rate = max(min(20 / STEPS, 1), 1 / (step + 1))
        means[name] = (1 - rate) * means.get(name, 0) + rate * value
        return means[name]

    def update(at, step, optimizer):
        f, c = at.objective.detach(), at.true
        # The run's length shows in the clock only once a step has been taken.
        share = 1 / STEPS if step else 0
        s, level = mean("square", c * c, step).sqrt(), mean("level", f, step)
        noise = mean("noise", (c - last[-1]).square() / 2 if last else 0 * c, step)
        sigma = (mean("variance", (f - level) ** 2, step) + (level / 1000) ** 2).sqrt()
        z = (c + {1: 4, 2: 3}[version] * (noise * share).sqrt() * torch.tensor([0, 1, 1])) / s
        p = y.abs() + ((mean("size", y.abs(), step) * s).mean() + sigma / 5 / 3**0.5) / s
        y.copy_(project(y + p * (20 * share * z).clamp(-0.5, 0.5)))
        cosine = (1 + math.cos(math.pi * step / STEPS)) / 2
        group = optimizer.param_groups[0]
        rate = group["lr"] = 0.05 * cosine * min(step / STEPS / 0.02, 1)
        before = [x.detach().clone() for x in group["params"]]
        minimise(at.objective + project(y + p * z.clamp(-3, 3)) @ at.constraints, optimizer)
        last.append(c)
        for n, (x, old) in enumerate(zip(group["params"], before, strict=True)):
            onward = float(-(x.grad * own["moves"].get(n, 0)).sum().sign())
            boost = min(max(own["boosts"].get(n, 1) * math.exp(15 * share * onward), 1), 20)
            if version == 2:
                x.data = (old + boost * (x.data - old)) * (1 - rate * min(own["price"], 1) ** 2)
            own["boosts"][n], own["moves"][n] = boost, x.data - old
        own["peak"] = max(own["peak"], float(sigma + level.abs()))
        own["price"] = float((y.abs() * s)[c != at.constraints].sum()) / own["peak"]
        return y

    def adam(parameters, lr):
        return torch.optim.Adam(parameters, lr, betas={1: (0.9, 0.99), 2: (0.8, 0.95)}[version])

    follows({1: auto_v1, 2: ours}[version].Auto(**ADAM), update, Bent(), adam, 1e-7)
    assert own["price"] > 0 and max(own["boosts"].values()) > 1


@pytest.mark.parametrize("scale", [1 / 1024, 1024])
@pytest.mark.parametrize("term", range(4))
def test_auto_ignores_the_scale_of_each_term(term, scale):
    """Powers of two round alike. Rounding picks SOAP's first basis where a factor is singular."""
    factors = torch.ones(4, dtype=torch.float64)

    class Scaled(Projection):
        def evaluate(self, *arguments):
            at = super().evaluate(*arguments)
            at.objective = at.loss = factors[0] * at.objective
            at.constraints = at.true = factors[1:] * at.constraints
            return at

    plain = path(ours.Auto(), Scaled(noise=1.0), 40).x
    factors[term] = scale
    torch.testing.assert_close(path(ours.Auto(), Scaled(noise=1.0), 40).x, plain, atol=2e-3, rtol=0)


@pytest.mark.parametrize("number", [7, 40, 78])
def test_sqp_on_equalities(number):
    """Least squares and a search by factors of 1.1, where the solver has closed forms."""
    problem = HockSchittkowski(problem=number).build(0, None)
    beta, probe, tau, xi = 0.5, 0.01, 0.1, 1.0

    def derivatives(x):
        g, jacobian = torch.autograd.functional.jacobian(problem.values, torch.tensor(x))
        return g[0].numpy(), jacobian.numpy()

    x = np.array(PROBLEMS[number][0], float)
    for _ in range(6):
        (g, jacobian), h = derivatives(x), problem.values(torch.tensor(x))[1].numpy()
        inverse = np.linalg.pinv(jacobian)
        u, v = inverse @ jacobian @ g - g, -inverse @ h
        d, violation = u + v, np.abs(h).sum()
        if g @ d + u @ u > 0 and tau > (trial := 0.9 * violation / (g @ d + u @ u)):
            tau = min(0.99 * tau, trial)
        gain, kappa = violation - tau * g @ d, tau if u @ u >= 0.1 * v @ v else 1
        if xi > (trial := gain / (kappa * d @ d)):
            xi = min(0.99 * xi, trial)
        near_g, near_jacobian = derivatives(x + probe * d / np.linalg.norm(d))
        bend = tau * np.linalg.norm(near_g - g)
        bend = (bend + np.linalg.norm(near_jacobian - jacobian, axis=1).sum()) / probe
        rate = least = beta * xi * kappa / bend
        while True:
            a = 1.1 * rate
            if (
                abs(1 - a) - 1 + a
            ) * violation - a * beta * gain / 2 + a * a * bend * d @ d / 2 > 0:
                break
            rate = a
        x = x + min(rate, least + 1e4 * beta**2) * d
    plan = Plan(steps=6, precision="float64")
    (result,) = train([Run(problem, ours.Sqp(lr=beta, damping=1e-12), plan)], compile=False)
    assert result.x.tolist() == pytest.approx(x.tolist(), abs=1e-8)
