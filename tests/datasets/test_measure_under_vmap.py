"""The loop evaluates all the runs of a stack in one call, so `measure` must work under vmap."""

import pytest
import torch

from saddlebench.datasets.equation.burgers import Burgers
from saddlebench.datasets.equation.convection import Convection
from saddlebench.datasets.images.digits import Digits


@pytest.mark.parametrize(
    "task",
    [Digits(), Convection(depth=1), Burgers(depth=1, grid=5)],
    ids=lambda t: type(t).__name__,
)
def test_a_stack_measures_what_its_runs_do_alone(task):
    problem = task.build(0, None)
    weights = torch.stack([problem.network.init(seed)[0] for seed in range(2)]).double()
    problem = problem.moved(lambda t: t.double() if t.is_floating_point() else t)

    def measure(x):
        at = problem.measure(x, {}, "train")
        return at.objective, at.constraints, at.loss

    alone = [torch.stack(values) for values in zip(*map(measure, weights), strict=True)]
    torch.testing.assert_close(list(torch.func.vmap(measure)(weights)), alone)
