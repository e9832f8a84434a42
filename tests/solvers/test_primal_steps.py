"""The shared primal steps against PyTorch's optimisers and pytorch-optimizer's SOAP."""

import pytest
import torch
from peers import ADAM, assert_same, minimise, written

from saddlebench.solvers import Erm, soap


@pytest.mark.parametrize(("name", "peer"), [("adam", "Adam"), ("adamw", "AdamW")])
def test_betas_decay_clipping_and_warm_up_follow_torch(name, peer):
    clipped = []

    def setup(parameters):
        options = {"lr": 0.05, "betas": (0.8, 0.9), "weight_decay": 0.3}
        optimizer = getattr(torch.optim, peer)(parameters, **options)
        warm_up = torch.optim.lr_scheduler.LambdaLR(optimizer, lambda t: min((t + 1) / 6, 1))
        return parameters, optimizer, warm_up

    def update(evaluate, parameters, optimizer, warm_up):
        optimizer.zero_grad()
        evaluate().objective.backward()
        clipped.append(bool(torch.nn.utils.clip_grad_norm_(parameters, 2.0) > 2))
        optimizer.step()
        warm_up.step()

    fields = {"optimizer": name, "adam_beta1": 0.8, "adam_beta2": 0.9, "weight_decay": 0.3}
    solver = Erm(**ADAM | fields, max_gradient_norm=2.0, lr_warmup_steps=6)
    assert_same(solver, written(setup, update))
    assert set(clipped) == {False, True}


@pytest.mark.parametrize("seed", range(3))
def test_soap_follows_pytorch_optimizer(seed):
    """The matrices are square: the first basis of any other is arbitrary in its null space."""
    from pytorch_optimizer import SOAP

    generator = torch.Generator().manual_seed(seed)
    shapes = [(4, 4), (3, 3)]
    parameters = [torch.nn.Parameter(torch.randn(s, generator=generator)) for s in shapes]
    targets = [torch.randn(shape, generator=generator) for shape in shapes]
    peer = SOAP(parameters, lr=0.01, weight_decay=0.0)
    x = torch.nn.utils.parameters_to_vector(parameters).detach().double()
    start, moments = x, soap.init(x, shapes)
    for _ in range(35):
        noise = [torch.randn(shape, generator=generator) for shape in shapes]
        pulls = zip(parameters, targets, noise, strict=True)
        minimise(sum((p - target + n).square().sum() / 2 for p, target, n in pulls), peer)
        gradient = x + torch.cat([(n - t).flatten() for n, t in zip(noise, targets, strict=True)])
        move, moments = soap.direction(moments, gradient, soap.BETA, soap.BETA)
        x = x - 0.01 * move
    theirs = torch.nn.utils.parameters_to_vector(parameters).detach().double()
    assert (x - start).abs().max() > 0.1
    torch.testing.assert_close(x, theirs, atol=2e-5, rtol=0)
