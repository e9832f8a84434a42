"""Which jobs of a sweep train together."""

import math
from collections import defaultdict
from collections.abc import Hashable, Sequence

import torch
from joblib import cpu_count
from torch import Tensor

from saddlebench.benchmark.config.job import Job, Options
from saddlebench.benchmark.engine.loop import signature, stacks
from saddlebench.benchmark.engine.run import Run
from saddlebench.benchmark.support.torch_private import tree_leaves

#: On a CPU, a larger stack falls out of the caches and gains nothing.
CPU_BYTES, CPU_RUNS = 256 << 20, 100
#: Below this many operations, starting another process takes longer than the work.
WORTH_A_PROCESS = 1e11


def plan_stacks(jobs: Sequence[Job], options: Options) -> list[list[int]]:
    """The jobs' indices, in stacks that fit in memory and keep the workers busy."""
    runs = [job.run(options.data_dir) for job in jobs]
    groups: dict[Hashable, list[int]] = defaultdict(list)
    for index, run in enumerate(runs):
        groups[signature(run) if stacks(run) else index].append(index)

    memory, most, workers = CPU_BYTES, CPU_RUNS, options.workers or cpu_count()
    if options.torch_device().type == "cuda" and torch.cuda.is_available():
        memory, most = torch.cuda.get_device_properties(0).total_memory // 4, 10_000
        workers = torch.cuda.device_count()
    planned = []
    for group in groups.values():
        members = [runs[index] for index in group]
        size = min(max(memory // _bytes_per_run(members), 1), most)
        count = math.ceil(len(group) / size)
        if len(groups) < workers and len(group) * _operations(members[0]) > WORTH_A_PROCESS:
            count = max(count, workers // len(groups))
        # Stacks of one size share their compiled code.
        size = math.ceil(len(group) / count)
        planned += [group[first : first + size] for first in range(0, len(group), size)]
    return planned


def _rows(run: Run) -> int:
    return run.problem.rows(run.problem.resolve(run.solver.request))


def _bytes_per_run(runs: Sequence[Run]) -> int:
    """Roughly: the state and its temporaries, a batch's activations, and data of the run's own."""
    run, network = runs[0], runs[0].problem.network
    widths = sum(shape[0] for shape in network.shapes.values() if len(shape) > 1)
    numbers = 12 * network.size + 6 * _rows(run) * (widths + 8)
    data = zip(*(tree_leaves(run.problem.data) for run in runs), strict=True)
    own: list[Tensor] = [same[0] for same in data if any(t is not same[0] for t in same)]
    return (numbers + sum(t.numel() for t in own)) * getattr(torch, run.plan.precision).itemsize


def _operations(run: Run) -> float:
    plan, problem = run.plan, run.problem
    if plan.plateau is not None:
        return 0
    epoch = problem.steps_per_epoch(problem.resolve(run.solver.request))
    rows = plan.rows or _rows(run) * (plan.steps or (plan.epochs or 0) * epoch)
    return 6.0 * problem.network.size * rows
