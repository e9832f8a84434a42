"""Time the image tasks' steps against hand-written PyTorch loops.

    python scripts/bench_images.py [--steps N] [overrides, such as task.subset=true]

Contenders take turns step by step, from the same weights and on the same batches. A ratio is the
median over turns. The hand-written loops are channels-last, and get their batches ready-made, off
the clock; ours pay for drawing, augmenting and normalising theirs. Time is CPU time, or wall time
on a GPU. Memory is the peak of all tensors but the data set.
"""

import argparse
import statistics
import sys
import time
from collections.abc import Callable
from dataclasses import replace
from itertools import accumulate

import torch
from torch import Tensor
from torch.nn.functional import cross_entropy

from saddlebench.benchmark.config.compose import expand
from saddlebench.benchmark.engine.budget import Budget
from saddlebench.benchmark.engine.feed import Feed
from saddlebench.benchmark.engine.host import tuned_host
from saddlebench.benchmark.engine.stack import Alone
from saddlebench.benchmark.engine.step import start
from saddlebench.benchmark.errors import UserError
from saddlebench.benchmark.problem import place

WARM_UP = 2


def _flat(model: torch.nn.Module) -> Tensor:
    return torch.cat([p.detach().reshape(-1) for p in model.parameters()])


class Contender:
    def __init__(self, overrides: list[str]) -> None:
        (self.job, *_), options = expand(overrides)
        self.device, self.run = options.torch_device(), self.job.run(options.data_dir)
        self.problem = self.run.problem.moved(lambda t: place(t, self.device, torch.float32))
        self.run = replace(self.run, problem=self.problem)
        self.request = self.problem.resolve(self.run.solver.request)
        self.feed = Feed([self.run], self.device, torch.float32)
        self.times: list[float] = []

    def begin(self) -> None:
        raise NotImplementedError

    def prepare(self, step: int) -> Callable[[], object]:
        """What is to be timed."""
        raise NotImplementedError

    def step(self) -> None:
        work, began = self.prepare(len(self.times)), self._now()
        work()
        self.times.append(self._now() - began)

    def warm_up(self) -> float:
        """Take the first steps, and return the peak of memory in MiB."""

        def work() -> None:
            self.begin()
            for _ in range(WARM_UP):
                self.step()

        if self.device.type == "cuda":
            torch.cuda.reset_peak_memory_stats()
            before = torch.cuda.memory_allocated()
            work()
            return (torch.cuda.max_memory_allocated() - before) / 2**20
        with torch.autograd.profiler.profile(profile_memory=True) as profile:
            work()
        events = [e for e in profile.kineto_results.events() if e.name() == "[memory]"]
        return (
            max(accumulate(e.nbytes() for e in sorted(events, key=lambda e: e.start_ns()))) / 2**20
        )

    def _now(self) -> float:
        if self.device.type != "cuda":
            return time.process_time()
        torch.cuda.synchronize()
        return time.perf_counter()


class Ours(Contender):
    def begin(self) -> None:
        carry = start(self.run, lambda r: self.feed(r, 0), self.device, torch.float32)
        self.runner = Alone(self.run, carry, self.device, torch.float32)
        self.budget = Budget(self.run.plan, self.problem.steps_per_epoch(self.request), None)

    def prepare(self, step: int) -> Callable[[], object]:
        clocks = self.budget.clocks(step, 1, 0).to(self.device, torch.float32)
        return lambda: self.runner.advance(step, clocks)

    def weights(self) -> Tensor:
        carry = self.runner.carry(0)
        return _flat(self.problem.network.module(carry["solver"]["x"], carry["buffers"]))


class PlainAdam(Contender):
    def begin(self) -> None:
        network = self.problem.network
        model = network.module(*network.init(self.run.init_seed)).train()
        self.model = model.to(self.device, memory_format=torch.channels_last)
        self.optimizers, self.losses = self.make_optimizers(), []

    def make_optimizers(self) -> list[torch.optim.Optimizer]:
        return [torch.optim.Adam(self.model.parameters(), 1e-4, weight_decay=0.01)]

    def prepare(self, step: int) -> Callable[[], object]:
        batch = self.problem.batch(self.request, self.feed(self.request, step), {})
        task = self.job.make_task()
        mean, deviation = torch.tensor([task.mean, task.deviation], device=self.device)
        images = ((batch["inputs"] / 255 - mean) / deviation).permute(0, 3, 1, 2)

        def work() -> None:
            self.model.zero_grad()
            with torch.autocast(self.device.type, torch.bfloat16, enabled=task.bf16):
                losses = cross_entropy(self.model(images), batch["groups"], reduction="none")
            self.lagrangian(losses, batch["groups"]).backward()
            for optimizer in self.optimizers:
                optimizer.step()
            self.losses.append(losses.detach().mean())

        return work

    def lagrangian(self, losses: Tensor, labels: Tensor) -> Tensor:
        return losses.mean()

    def weights(self) -> Tensor:
        return _flat(self.model)


class PlainInterpolation(PlainAdam):
    """The paper's first epoch on CIFAR-10."""

    def make_optimizers(self) -> list[torch.optim.Optimizer]:
        self.multipliers = torch.zeros(10, device=self.device)
        return [
            torch.optim.SGD(self.model.parameters(), 0.1, 0.9, weight_decay=5e-4, nesterov=True),
            torch.optim.Adam([self.multipliers], 1e-4, maximize=True),
        ]

    def lagrangian(self, losses: Tensor, labels: Tensor) -> Tensor:
        zeros = losses.new_zeros(10)
        counts = zeros.index_add(0, labels, torch.ones_like(losses)).clamp(min=1)
        means = zeros.index_add(0, labels, losses) / counts
        self.multipliers.grad = means.detach()
        return self.multipliers @ means


def race(title: str, contenders: dict[str, Contender], steps: int) -> None:
    """The first contender is the yardstick."""
    order = list(contenders.values())
    peaks = [contender.warm_up() for contender in order]
    for turn in range(steps):
        for contender in order[:: -1 if turn % 2 else 1]:
            contender.step()
    device = order[0].device
    machine = torch.cuda.get_device_name() if device.type == "cuda" else "CPU"
    print(f"\n{title}; {steps} turns; {machine}, {torch.get_num_threads()} thread(s)\n")
    print("| | Seconds a step | Ratio | Range of ratios | Peak MiB | Ratio |\n" + "|---" * 6 + "|")
    for (name, contender), peak in zip(contenders.items(), peaks, strict=True):
        times = contender.times[WARM_UP:]
        ratios = [a / b for a, b in zip(times, order[0].times[WARM_UP:], strict=True)]
        print(
            f"| {name} | {statistics.median(times):.3g} | {statistics.median(ratios):.2f} "
            f"| {min(ratios):.2f} to {max(ratios):.2f} | {peak:.0f} | {peak / peaks[0]:.2f} |",
            flush=True,
        )


def gaps(overrides: list[str], steps: int) -> None:
    def words(solver: str) -> list[str]:
        return ["task=cifar100_gap", f"solver={solver}", *overrides]

    contenders: dict[str, Contender] = {"hand-written Adam": PlainAdam(words("erm"))}
    contenders |= {solver: Ours(words(solver)) for solver in ("erm", "dual_ascent", "spbm")}
    race("cifar100_gap: 9,900 constraints", contenders, steps)


def interpolation(overrides: list[str], steps: int) -> None:
    words = ["task=cifar10", "solver=dual_ascent", *overrides]
    plain, ours = PlainInterpolation(words), Ours(words)
    race("cifar10: the paper's protocol", {"hand-written": plain, "dual_ascent": ours}, steps)
    end = plain.weights()
    losses = " ".join(f"{loss:.3f}" for loss in plain.losses)
    plain.begin()
    apart = float((ours.weights() - end).norm() / (plain.weights() - end).norm())
    print(f"\nThe two sets of weights differ by {apart:.1e} of the distance that they moved.")
    print(f"Loss on each batch: {losses}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("overrides", nargs="*", metavar="KEY=VALUE")
    parser.add_argument("--steps", type=int, default=8, help="timed steps of each contender")
    parser.add_argument("--only", choices=["gaps", "interpolation"])
    given = parser.parse_intermixed_args()
    if given.steps < 1:
        parser.error("--steps must be at least 1")
    try:
        # As in the training loop. The hand-written loops gain from it too.
        with tuned_host():
            for part in (gaps, interpolation):
                if given.only in (None, part.__name__):
                    part(given.overrides, given.steps)
    except UserError as error:
        sys.exit(str(error))


if __name__ == "__main__":
    main()
