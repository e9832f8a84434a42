"""The part of `bench.py` that counts what a GPU would be asked to do, as a stack grows.

It trains on the `meta` device, whose tensors have shapes and no values. Each operation there
stands for a kernel launch, and each copy to the host for a wait.
"""

from collections import Counter
from pathlib import Path
from typing import Any

import torch

from saddlebench.benchmark.engine.loop import train
from saddlebench.benchmark.engine.run import Plan, Run
from saddlebench.benchmark.engine.speedup import Speedups
from saddlebench.benchmark.metrics.fairness import fairness
from saddlebench.benchmark.metrics.final import finals
from saddlebench.benchmark.metrics.general import feasibility, optimality
from saddlebench.benchmark.problem import Problem
from saddlebench.benchmark.support.torch_private import TorchDispatchMode, tree_leaves
from saddlebench.solvers.dual_ascent import DualAscent

aten = torch.ops.aten
STEPS, EVALUATIONS = 48, 2


class Counting(TorchDispatchMode):
    """The host reads zeros, which say that every run goes on."""

    def __init__(self) -> None:
        super().__init__()
        self.counts: Counter[str] = Counter()

    def __torch_dispatch__(self, op: Any, types: Any, args: Any = (), kwargs: Any = None) -> Any:
        kwargs = kwargs or {}
        if any(isinstance(t, torch.Tensor) and t.is_meta for t in tree_leaves(args)):
            if op is aten._local_scalar_dense.default:
                self.counts["reads"] += 1
                return 0
            if op is aten._to_copy.default and kwargs.get("device") == torch.device("cpu"):
                self.counts["reads"] += 1
                return torch.zeros(args[0].shape, dtype=args[0].dtype)
            self.counts["operations"] += not op.is_view
        return op(*args, **kwargs)


def count(problem: Problem, runs: int, steps: int = STEPS) -> dict[str, dict[str, float]]:
    """Differences between trainings take out what is done once, such as the initial weights."""

    def counted(steps: int, evaluations: int) -> tuple[Counter[str], list]:
        plan = Plan(steps=steps, evaluations=evaluations, select="violation")
        stack = [Run(problem, DualAscent(), plan, 0, seed) for seed in range(runs)]
        with Counting() as mode:
            results = train(stack, "meta", Speedups(compile=False))
        return mode.counts, results

    base, results = counted(steps, 1)
    longer, oftener = counted(2 * steps, 1)[0], counted(steps, 1 + EVALUATIONS)[0]
    with Counting() as final:
        finals(results, [feasibility, optimality, fairness])
    kinds = ("operations", "reads")
    return {
        "step": {kind: (longer[kind] - base[kind]) / steps for kind in kinds},
        "evaluation": {kind: (oftener[kind] - base[kind]) / EVALUATIONS for kind in kinds},
        "final metrics": {kind: final.counts[kind] for kind in kinds},
    }


def report(data: Path) -> None:
    from saddlebench.datasets.fairness.dutch import Dutch

    task = Dutch(compare="pairs", tolerance=0.1, balanced=True, batch_size=432, val_share=0.2)
    few, many = (count(task.build(0, data), runs) for runs in (10, 1000))
    print("\nOn the meta device: dutch, 10 runs and 1,000\n")
    print("| For each | Operations | Host reads |\n|---|---|---|")
    for part in few:
        cells = (f"{few[part][kind]:,.2f} and {many[part][kind]:,.2f}" for kind in few[part])
        print(f"| {part} | {' | '.join(cells)} |", flush=True)
