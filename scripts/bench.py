"""Time saddlebench's steps beside other libraries', and its whole commands beside a plain loop.

    python scripts/bench.py [device=cuda] [only=PART,PART] [work=acs|compas|convection]

The parts are steps, operations, startup, sweep, large, memory and release. The first two need the
engine and the data, but neither Hydra nor MLflow. docs/speed.md explains each.
"""

import os
import statistics
import sys
import time
from collections.abc import Callable
from functools import partial

import bench_commands
import bench_operations
import bench_peers as peers
import torch
from torch import Tensor

from saddlebench.benchmark.engine.budget import Budget
from saddlebench.benchmark.engine.feed import Feed
from saddlebench.benchmark.engine.host import tuned_host
from saddlebench.benchmark.engine.loop import train
from saddlebench.benchmark.engine.run import Plan, Run
from saddlebench.benchmark.engine.speedup import Speedups
from saddlebench.benchmark.engine.stack import Stack
from saddlebench.benchmark.engine.step import start
from saddlebench.benchmark.problem import place
from saddlebench.benchmark.support.locations import data_folder
from saddlebench.datasets.equation.convection import Convection
from saddlebench.datasets.fairness.acs_income import AcsFairness
from saddlebench.datasets.fairness.compas import Compas
from saddlebench.solvers.dual_ascent import DualAscent

GIVEN = dict(word.split("=", 1) for word in sys.argv[1:] if "=" in word)
DEVICE = torch.device(GIVEN.get("device", "cpu"))
ROUNDS = 7
#: The work, its numbers of runs, the steps in a timed round, and who else does it.
WORKS = {
    "acs": ((100, 10, 1), 400, (peers.humancompatible_acs, peers.plain_acs)),
    "compas": ((60,), 100, (peers.cooper_compas, peers.plain_compas)),
    "convection": ((5,), 15, (peers.plain_convection,)),
}


def runs_of(work: str, count: int, plan: Plan) -> list[Run]:
    if work == "acs":
        task = AcsFairness(
            criterion="loss_gap", compare="pairs", tolerance=0.005, balanced=True, reweight=False
        )
        solver, splits = DualAscent(updates="alternating"), [42]
    elif work == "compas":
        task, splits = Compas(), list(range(10))
        solver = DualAscent(lr=0.2, dual_lr=1e-3, dual_optimizer="adam")
    else:
        task, solver, splits = Convection(), DualAscent(dual_lr=1e-4, dual_optimizer="adam"), [0]
    move = partial(place, device=DEVICE, dtype=getattr(torch, plan.precision))
    problems = [task.build(split, data_folder()).moved(move) for split in splits[:count]]
    return [Run(problems[k % len(problems)], solver, plan, k, k, family=work) for k in range(count)]


def draws_of(run: Run, steps: int) -> list[dict[str, Tensor]]:
    feed = Feed([run], DEVICE, getattr(torch, run.plan.precision))
    return [feed(run.problem.resolve(run.solver.request), step) for step in range(steps)]


def peer_steps(peer: Callable, run: Run, steps: int) -> tuple[torch.nn.Module, Callable]:
    (model, step), draws = peer(run), draws_of(run, steps)
    return model, lambda: [step(draw) for draw in draws]


def check(work: str) -> None:
    """Twenty steps in float64 must take both sides to the same weights."""
    runs = runs_of(work, 2, Plan(steps=20, evaluations=0, precision="float64"))
    ours = train(runs, DEVICE, compile=False)[1].x
    for peer in WORKS[work][2]:
        model, advance = peer_steps(peer, runs[1], 20)
        advance()
        gap = float(
            (torch.nn.utils.parameters_to_vector(model.parameters()).detach() - ours).norm()
        )
        print(f"{peer.__name__}: the weights differ from ours by {gap:.1e}")
        if not gap < 1e-7:
            sys.exit("The two sides do not compute the same thing, so no time would mean anything.")


def timed(function: Callable) -> float:
    wait = torch.cuda.synchronize if DEVICE.type == "cuda" else lambda: None
    wait()
    began = time.perf_counter()
    function()
    wait()
    return time.perf_counter() - began


def products_alone(stack: Stack, steps: int) -> Callable:
    """The matrix products that the compiled step leaves to BLAS, with their shapes and strides."""
    aten, calls = torch.ops.aten, []
    for node in stack.accelerator.traced.graph.graph.nodes:
        if node.target in (aten.mm.default, aten.bmm.default, aten.addmm.default):
            shapes = [argument.meta["val"] for argument in node.args[-2:]]
            (m, k), n = shapes[0].shape[-2:], shapes[1].shape[-1]
            if 1 in (m, k, n):
                continue
            if n < min(m, 16):
                shapes = [shapes[1].mT, shapes[0].mT]
            operands = [torch.ones_like(torch.empty_strided(v.shape, v.stride())) for v in shapes]
            a, b = (operand.to(DEVICE) for operand in operands)
            calls.append(partial(torch.matmul, a, b, out=a @ b))
    return lambda: [call() for _ in range(steps) for call in calls]


def steady(work: str, count: int) -> None:
    _, steps, others = WORKS[work]
    runs = runs_of(work, count, Plan(steps=10**6))
    carries = [start(run, lambda request: {}, DEVICE, torch.float32) for run in runs]
    stack, budget, done = Stack(runs, carries, DEVICE, torch.float32), Budget(runs[0].plan, 1, 1), 0
    compiling = timed(lambda: stack.prepare(steps, Speedups(True), print))

    def ours() -> None:
        nonlocal done
        stack.advance(done, budget.clocks(done, steps, 0).to(DEVICE, torch.float32))
        done += steps

    sides = {"ours": (ours, count), "products": (products_alone(stack, steps), count)}
    sides |= {peer.__name__: (peer_steps(peer, runs[0], steps)[1], 1) for peer in others}
    # The sides take turns, so that a busy moment costs them all. The first round warms up.
    rounds = [{n: timed(f) / k / steps for n, (f, k) in sides.items()} for _ in range(ROUNDS + 1)]
    times = {name: 1e6 * statistics.median(r[name] for r in rounds[1:]) for name in sides}
    mine, floor = times.pop("ours"), times.pop("products")
    against = "; ".join(f"{name} {t:,.0f} ({t / mine:.1f}x)" for name, t in times.items())
    print(f"| {work} | {count} | {mine:,.1f} | {against} | {floor:,.1f} | {compiling:.0f} |")


def plain_loop_seconds(steps: int) -> float:
    """One run of the sweeps in `bench_commands.py` as a plain loop, with no evaluation or log."""
    (run,) = runs_of("acs", 1, Plan(steps=steps))
    return statistics.median(timed(peer_steps(peers.plain_acs, run, steps)[1]) for _ in range(3))


def steps() -> None:
    works = [GIVEN["work"]] if "work" in GIVEN else list(WORKS)
    for work in works:
        check(work)
    print("\nA step: microseconds for each run, on one thread\n")
    print("| Work | Runs | Ours | Others | Products alone | Compile (s) |")
    print("|---" * 6 + "|")
    with tuned_host():  # as in saddlebench's commands, and here for every side
        for work in works:
            for count in WORKS[work][0]:
                steady(work, count)


def main() -> None:
    torch.set_num_threads(1)
    if DEVICE.type == "cuda" and not torch.cuda.is_available():
        sys.exit("device=cuda, but PyTorch finds no GPU.")
    name = torch.cuda.get_device_name() if DEVICE.type == "cuda" else f"{os.cpu_count()} cores"
    print(f"torch {torch.__version__}, {name}")
    commands = bench_commands.Commands(DEVICE.type, plain_loop_seconds)
    parts = {
        "steps": steps,
        "operations": lambda: bench_operations.report(data_folder()),
        "startup": commands.startup,
        "sweep": commands.sweep,
        "large": commands.large,
        "memory": commands.memory,
        "release": commands.release,
    }
    for part in GIVEN["only"].split(",") if "only" in GIVEN else parts:
        if part not in parts:
            sys.exit(f"There is no part {part!r}. Choose from: {', '.join(parts)}.")
        parts[part]()


if __name__ == "__main__":
    main()
