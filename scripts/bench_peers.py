"""The benchmark's work as people write it today: one run at a time, on `torch.optim`.

Each function takes a run and returns its module and a function that takes one step. The batches
are the run's own, drawn beforehand, so the peers pay nothing for sampling or for a DataLoader.
"""

import math
from collections.abc import Callable

import torch
from torch import Tensor, nn
from torch.nn.functional import binary_cross_entropy_with_logits as cross_entropy

from saddlebench.benchmark.engine.run import Run
from saddlebench.benchmark.problem import Batch

Peer = tuple[nn.Module, Callable[[Batch], None]]


def _module(run: Run, like: Tensor) -> nn.Module:
    x, buffers = run.problem.network.init(run.init_seed)
    return run.problem.network.module(x.to(like), buffers).train()


def _loss_gap(run: Run, model: nn.Module, draw: Batch) -> tuple[Tensor, Tensor]:
    train, index = run.problem.data["train"], draw["index"]
    losses = cross_entropy(
        model(train["inputs"][index]).squeeze(1), train["labels"][index], reduction="none"
    )
    first, second = losses.chunk(2)  # a balanced batch lists one group, then the other
    gap = first.mean() - second.mean()
    return losses.mean(), torch.stack([gap, -gap]) - run.problem.facts["bound"]


def humancompatible_acs(run: Run) -> Peer:
    from humancompatible.train.dual_optim import ALM

    like = run.problem.data["train"]["inputs"]
    model = _module(run, like)
    primal = torch.optim.Adam(model.parameters(), lr=run.solver.lr)
    start = like.new_zeros(2)
    dual = ALM(lr=run.solver.dual_lr, init_duals=start, is_ineq=True, device=like.device)

    def step(draw: Batch) -> None:
        dual.forward_update(*_loss_gap(run, model, draw)).backward()
        primal.step()
        primal.zero_grad()

    return model, step


def plain_acs(run: Run) -> Peer:
    like = run.problem.data["train"]["inputs"]
    model, multipliers = _module(run, like), like.new_zeros(2)
    primal = torch.optim.Adam(model.parameters(), lr=run.solver.lr)

    def step(draw: Batch) -> None:
        loss, gaps = _loss_gap(run, model, draw)
        multipliers.add_(gaps.detach(), alpha=run.solver.dual_lr).clamp_(min=0)
        (loss + multipliers @ gaps).backward()
        primal.step()
        primal.zero_grad()

    return model, step


def _parity(run: Run, model: nn.Module) -> Callable[[], tuple[Tensor, Tensor]]:
    # The task merges equal rows, which is no merit of the engine, so the peers get that too.
    rows = run.problem.data["distinct"]
    inputs, labels, shares = rows["columns"].T.contiguous(), rows["labels"], rows["shares"]
    contrasts = rows["members"] / rows["members"].sum(1, keepdim=True) - shares

    def values() -> tuple[Tensor, Tensor]:
        logits = model(inputs).squeeze(1)
        loss = cross_entropy(logits, labels, shares, reduction="sum")
        return loss, contrasts @ (8 * (logits.sigmoid() - 0.5)).sigmoid()

    return values


def cooper_compas(run: Run) -> Peer:
    import cooper

    like = run.problem.data["train"]["inputs"]
    model = _module(run, like)
    values = _parity(run, model)

    class Parity(cooper.ConstrainedMinimizationProblem):
        def __init__(self) -> None:
            super().__init__()
            self.parity = cooper.Constraint(
                multiplier=cooper.multipliers.DenseMultiplier(
                    4, device=like.device, dtype=like.dtype
                ),
                constraint_type=cooper.ConstraintType.EQUALITY,
                formulation_type=cooper.formulations.Lagrangian,
            )

        def compute_cmp_state(self) -> cooper.CMPState:
            loss, gaps = values()
            observed = {self.parity: cooper.ConstraintState(violation=gaps)}
            return cooper.CMPState(loss=loss, observed_constraints=observed)

    problem = Parity()
    optimizer = cooper.optim.SimultaneousOptimizer(
        cmp=problem,
        primal_optimizers=torch.optim.Adam(model.parameters(), lr=run.solver.lr),
        dual_optimizers=torch.optim.Adam(
            problem.dual_parameters(), lr=run.solver.dual_lr, maximize=True
        ),
    )
    return model, lambda draw: optimizer.roll()


def _descent_ascent(
    run: Run, model: nn.Module, count: int, values: Callable[[Batch], tuple[Tensor, Tensor]]
) -> Peer:
    multipliers = next(model.parameters()).new_zeros(count).requires_grad_()
    primal = torch.optim.Adam(model.parameters(), lr=run.solver.lr)
    dual = torch.optim.Adam([multipliers], lr=run.solver.dual_lr, maximize=True)

    def step(draw: Batch) -> None:
        objective, constraints = values(draw)
        (objective + multipliers @ constraints).backward()
        for optimizer in (primal, dual):
            optimizer.step()
            optimizer.zero_grad()

    return model, step


def plain_compas(run: Run) -> Peer:
    model = _module(run, run.problem.data["train"]["inputs"])
    values = _parity(run, model)
    return _descent_ascent(run, model, 4, lambda draw: values())


def plain_convection(run: Run) -> Peer:
    model, beta = _module(run, run.problem.data["low"]), run.problem.task.beta

    def values(draw: Batch) -> tuple[Tensor, Tensor]:
        x, t = 2 * math.pi * draw["shares"][0], draw["shares"][1]
        points = torch.stack([x, t], 1).requires_grad_()
        (slopes,) = torch.autograd.grad(model(points).sum(), points, create_graph=True)
        zero = torch.zeros_like(x)
        edges = [(x, zero), (zero, t), (zero + 2 * math.pi, t)]
        initial, left, right = (model(torch.stack(edge, 1)).squeeze(1) for edge in edges)
        residuals = [slopes[:, 1] + beta * slopes[:, 0], initial - x.sin(), left - right]
        return x.new_zeros(()), torch.stack([r.square().mean() for r in residuals])

    return _descent_ascent(run, model, 3, values)
