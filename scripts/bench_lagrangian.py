"""What `Lagrangian` adds to a training step: python scripts/bench_lagrangian.py [small] [lm]

The sides take turns in one process and are timed in CPU seconds, so the ratios hold on a busy
machine. Memory is that of the weights plus the peak of the tensors that a step allocates.
"""

import statistics
import sys
import time
from collections.abc import Callable
from itertools import accumulate
from pathlib import Path
from runpy import run_path
from typing import Any

import cooper
import torch
from torch import Tensor, nn

from saddlebench.benchmark import Lagrangian, Terms
from saddlebench.solvers import Alm, DualAscent

Step = Callable[[], object]
Values = Callable[[], tuple[Tensor, Tensor]]


def fixed(values: Values, optimizer: torch.optim.Optimizer) -> Step:
    def step() -> None:
        loss, constraints = values()
        (loss + 0.5 * constraints.sum()).backward()
        optimizer.step()
        optimizer.zero_grad()

    return step


def ours(values: Values, optimizer: torch.optim.Optimizer, lagrangian: Lagrangian) -> Step:
    def step() -> None:
        loss, constraints = values()
        lagrangian(Terms(loss, inequalities={"c": constraints}, by_row=[])).backward()
        optimizer.step()
        optimizer.zero_grad()
        lagrangian.step()

    return step


def coopers(values: Values, optimizer: torch.optim.Optimizer, rho: float | None) -> Step:
    class Problem(cooper.ConstrainedMinimizationProblem):
        def compute_cmp_state(self) -> cooper.CMPState:
            loss, constraints = values()
            return cooper.CMPState(loss, {self.c: cooper.ConstraintState(constraints)})

    problem, count = Problem(), len(values()[1])
    arguments: dict[str, Any] = {"multiplier": cooper.multipliers.DenseMultiplier(count)}
    if rho:
        coefficient = cooper.penalty_coefficients.DensePenaltyCoefficient(torch.full([count], rho))
        arguments["formulation_type"] = cooper.formulations.AugmentedLagrangian
        arguments["penalty_coefficient"] = coefficient
    problem.c = cooper.Constraint(cooper.ConstraintType.INEQUALITY, **arguments)
    dual = torch.optim.SGD(problem.dual_parameters(), lr=0.01, maximize=True)
    return cooper.optim.SimultaneousOptimizer(problem, optimizer, dual).roll


def take_turns(steps: dict[str, Step], rounds: int, each: int) -> dict[str, list[float]]:
    """Seconds a step, in each round but a first one that warms up."""
    seconds: dict[str, list[float]] = {name: [] for name in steps}
    for turn in range(rounds + 1):
        for name in list(steps)[:: 1 if turn % 2 else -1]:
            start = time.process_time()
            for _ in range(each):
                steps[name]()
            seconds[name].append((time.process_time() - start) / each)
    return {name: times[1:] for name, times in seconds.items()}


def peak_bytes(step: Step) -> int:
    with torch.profiler.profile(profile_memory=True) as profile:
        step()
    events = [e for e in profile.profiler.kineto_results.events() if e.name() == "[memory]"]
    return max(accumulate(e.nbytes() for e in sorted(events, key=lambda e: e.start_ns())))


def small() -> None:
    inputs, labels = torch.randn(128, 16), torch.rand(128).round()

    def side() -> tuple[Values, torch.optim.Optimizer]:
        torch.manual_seed(0)
        model = nn.Sequential(nn.Linear(16, 64), nn.ReLU(), nn.Linear(64, 1))

        def values() -> tuple[Tensor, Tensor]:
            logits = model(inputs).squeeze(1)
            rates = logits.sigmoid().view(4, -1).mean(1)
            loss = nn.functional.binary_cross_entropy_with_logits(logits, labels)
            return loss, rates - rates.mean() - 0.01

        return values, torch.optim.AdamW(model.parameters(), lr=1e-4)

    steps = {
        "fixed weight": fixed(*side()),
        "Lagrangian, dual ascent": ours(*side(), Lagrangian(DualAscent())),
        "Cooper, dual ascent": coopers(*side(), None),
        "Lagrangian, augmented": ours(*side(), Lagrangian(Alm())),
        "Cooper, augmented": coopers(*side(), 1.0),
    }
    seconds = take_turns(steps, rounds=30, each=40)
    base = seconds.pop("fixed weight")
    print(
        f"Small network, 4 constraints: {statistics.median(base) * 1e6:.0f} us with fixed weights"
    )
    for name, times in seconds.items():
        added = statistics.median(a - b for a, b in zip(times, base, strict=True))
        print(f"  {name:<25} adds {added * 1e6:4.0f} us")


def lm() -> None:
    example = run_path(str(Path(__file__).parents[1] / "examples/lora.py"))
    model, tokens = example["lora_model"](), example["passages"]()[:1]
    optimizer = torch.optim.AdamW([p for p in model.parameters() if p.requires_grad], lr=1e-4)

    def values() -> tuple[Tensor, Tensor]:
        loss, kl = example["loss_and_kl"](model, tokens)
        return loss, kl - example["TARGET"]

    steps = {"ours": ours(values, optimizer, Lagrangian(Alm())), "fixed": fixed(values, optimizer)}
    seconds = take_turns(steps, rounds=30, each=1)
    low, middle, high = statistics.quantiles(map(float.__truediv__, *seconds.values()), n=4)
    weights = sum(p.nbytes for p in model.parameters())
    mine, base = (weights + peak_bytes(step) for step in steps.values())
    print(f"distilgpt2 with LoRA, {tokens.numel()} tokens: Lagrangian over a fixed weight")
    step = statistics.median(seconds["fixed"])
    print(f"  time    {middle:.3f} (quartiles {low:.3f} to {high:.3f}) of {step:.2f} s")
    print(f"  memory  {mine / base:.6f} ({mine - base:+} bytes) of {base / 1e6:.0f} MB")


if __name__ == "__main__":
    torch.set_num_threads(1)
    for part in sys.argv[1:] or ("small", "lm"):
        {"small": small, "lm": lm}[part]()
