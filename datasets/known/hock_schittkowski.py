"""Classical test problems of nonlinear programming, with optional noise in the gradient."""

import json
from importlib import resources
from pathlib import Path

import torch
from torch import Tensor

from saddlebench.benchmark.errors import UserError
from saddlebench.benchmark.network import Buffers
from saddlebench.benchmark.problem import Batch, Evaluation, Problem, Request, Task
from saddlebench.benchmark.settings import setting
from saddlebench.benchmark.streams import Stream
from saddlebench.benchmark.support.randomness import normal
from saddlebench.datasets.known.formulas import PROBLEMS
from saddlebench.datasets.known.problem import KnownProblem

ANSWERS = "answers.json"


class SideBySide(KnownProblem):
    """Several problems as one. They share no variable, so each keeps its own multipliers."""

    def __init__(self, numbers: tuple[int, ...], noise: float) -> None:
        known = json.loads((resources.files(__package__) / ANSWERS).read_bytes())
        answers = {number: known[str(number)] for number in numbers}
        equalities, inequalities = (
            {f"hs{n}/{kind}/{i}": y for n in numbers for i, y in enumerate(answers[n][kind], 1)}
            for kind in ("equality", "inequality")
        )
        super().__init__(
            [value for number in numbers for value in PROBLEMS[number][0]],
            [answer["optimum"] for answer in answers.values()],
            [*equalities.values(), *inequalities.values()],
        )
        self.equalities, self.inequalities = tuple(equalities), tuple(inequalities)
        self._numbers, self._noisy = numbers, noise > 0
        self.data["noise"] = torch.tensor(noise, dtype=torch.float64)

    def values(self, x: Tensor) -> tuple[Tensor, Tensor]:
        variables, objectives, equalities, inequalities = iter(x.unbind()), [], [], []
        for start, formula in (PROBLEMS[number] for number in self._numbers):
            f, h, c = formula(*(next(variables) for _ in start))
            objectives.append(f)
            equalities += h
            inequalities += c
        return torch.stack(objectives), torch.stack(equalities + inequalities)

    def draw(self, request: Request, stream: Stream, start: int, count: int) -> Batch:
        size = self.network.size
        return {"noise": normal(stream.uniform(start, count, size))} if self._noisy else {}

    def draw_layout(self, request: Request) -> tuple[int, bool]:
        return self.network.size, self._noisy

    def batch(self, request: Request, draw: Batch, sampler: Batch) -> Batch:
        return draw

    def evaluate(self, x: Tensor, batch: Batch, buffers: Buffers, training: bool) -> Evaluation:
        at = super().evaluate(x, batch, buffers, training)
        if "noise" in batch:
            # This term is zero, and its gradient is the noise.
            tilt = self.data["noise"] * (batch["noise"] * (x - x.detach())).sum()
            at.objective = at.loss = at.objective + tilt
        return at


class HockSchittkowski(Task):
    """Solve problems of Hock and Schittkowski's collection, from their standard starting points."""

    based_on = "hock_schittkowski"

    #: A problem's number in the book, or a list of numbers to solve side by side.
    problem: int | tuple[int, ...] = 71
    #: The standard deviation of the normal noise in each entry of the objective's gradient.
    noise: float = setting(0.0, low=0)

    def __post_init__(self) -> None:
        super().__post_init__()
        if not self.numbers or set(self.numbers) - PROBLEMS.keys():
            known = ", ".join(map(str, PROBLEMS))
            raise UserError(f"problem must be one or more of {known}, not {self.problem}.")

    @property
    def numbers(self) -> tuple[int, ...]:
        given = self.problem
        return (given,) if isinstance(given, int) else tuple(dict.fromkeys(given))

    def build(self, split_seed: int, data_dir: Path) -> Problem:
        return SideBySide(self.numbers, self.noise)
