"""What 833,400 constraints by row add to a step: python scripts/bench_rows.py

The solvers take turns on `qp` with the paper's network, and are timed in CPU seconds.
"""

import statistics
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

import torch

from saddlebench.benchmark.engine.budget import Budget
from saddlebench.benchmark.engine.host import tuned_host
from saddlebench.benchmark.engine.run import Plan, Run
from saddlebench.benchmark.engine.speedup import Speedups
from saddlebench.benchmark.engine.stack import Stack
from saddlebench.benchmark.engine.step import start
from saddlebench.benchmark.problem import Problem, place
from saddlebench.benchmark.solver import Solver
from saddlebench.datasets.programmes.qp import Qp
from saddlebench.solvers import Alm, DualAscent, NuPi, Penalty

CPU, DTYPE = torch.device("cpu"), torch.float32
STEPS, ROUNDS = 100, 9
SOLVERS = {
    "penalty": Penalty(),
    "dual_ascent": DualAscent(),
    "dual_ascent with Adam": DualAscent(dual_optimizer="adam"),
    "alm": Alm(),
    "nupi": NuPi(),
}


def timer(problem: Problem, solver: Solver, compile: bool) -> Callable[[], float]:
    """A function that takes the next steps, and gives the milliseconds of each."""
    run = Run(problem, solver, Plan(steps=10**6), 0, 0, family="qp")
    stack = Stack([run], [start(run, lambda request: {}, CPU, DTYPE)], CPU, DTYPE)
    stack.prepare(10**6, Speedups(compile), print)
    budget, starts = Budget(run.plan, 1, 1), iter(range(0, 10**6, STEPS))

    def advance() -> float:
        done, began = next(starts), time.process_time()
        stack.advance(done, budget.clocks(done, STEPS, 0).to(CPU, DTYPE))
        return 1e3 * (time.process_time() - began) / STEPS

    return advance


def main() -> None:
    torch.set_num_threads(1)
    problem = Qp().build(0, Path()).moved(partial(place, device=CPU, dtype=DTYPE))
    with tuned_host():
        for compile in (False, True):
            sides = {name: timer(problem, solver, compile) for name, solver in SOLVERS.items()}
            rounds = [{name: side() for name, side in sides.items()} for _ in range(ROUNDS + 1)]
            for name in sides:  # the first round warms up
                each = statistics.median(r[name] for r in rounds[1:])
                ratio = statistics.median(r[name] / r["penalty"] for r in rounds[1:])
                print(f"compile={compile}, {name}: {each:.2f} ms, {ratio:.2f} times the penalty's")


if __name__ == "__main__":
    main()
