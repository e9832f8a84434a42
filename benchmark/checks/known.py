"""A problem whose solution and multipliers are known, for checking solvers."""

from dataclasses import replace

import torch
from torch import Tensor, nn

from saddlebench.benchmark.network import Buffers, Network
from saddlebench.benchmark.problem import Batch, Evaluation, Extras, Request
from saddlebench.benchmark.rows import RowProblem
from saddlebench.benchmark.streams import Stream

SOLUTION = (0.25, 0.75, 0.5)
MULTIPLIERS = (-0.25, 0.5, 0.0)


class Projection(RowProblem):
    """Minimise ½‖x − (0, ½, 1)‖² subject to x₀ + x₁ = 1, x₂ ≤ ½ and x₀ ≤ 2.

    That is an equality with a negative multiplier, an active inequality and an inactive one. Each
    row adds noise of mean 0 to the target and to the constraints. With `noise=0` there is nothing
    to sample, and every batch is the whole split.
    """

    equalities = ("sum",)
    inequalities = ("active", "idle")

    def __init__(self, noise: float = 0.0) -> None:
        draws = Stream(0).uniform(0, 1, 64, 6)[0]
        draws = (draws - draws.mean(0)) * noise
        columns = {
            "targets": draws[:, :3] + draws.new_tensor([0, 0.5, 1]),
            "bounds": draws[:, 3:] + draws.new_tensor([1, 0.5, 2]),
            "groups": torch.arange(64) % 2,
        }
        super().__init__({"train": columns}, ("even", "odd"), batch_size=8)
        self.network, self._noise = Network(lambda: nn.Linear(3, 1, bias=False)), noise

    def resolve(self, request: Request) -> Request:
        if self._noise:
            return super().resolve(request)
        return replace(request, size=0, balanced=False, per_group=None)

    def evaluate(self, x: Tensor, batch: Batch, buffers: Buffers, training: bool) -> Evaluation:
        losses = (x - batch["targets"]).square().sum(1) / 2
        constraints = torch.stack([x[0] + x[1], x[2], x[0]]) - batch["bounds"].mean(0)
        # Stand-ins for a classifier's output, so that solvers which need one can take steps.
        groups = batch["groups"]
        extras: Extras = {
            "scores": losses.sigmoid(),
            "labels": groups.to(x.dtype),
            "groups": groups,
        }
        return Evaluation(losses.mean(), constraints, extras=extras)
