"""A tiny task for the tests of sweeps, given as a user's file. It can be told to misbehave."""

import os
import signal
import time
from collections import Counter
from pathlib import Path

import torch

from saddlebench.benchmark.network import Network, mlp
from saddlebench.benchmark.problem import Evaluation, Task
from saddlebench.benchmark.rows import RowProblem
from saddlebench.benchmark.settings import setting

measured = Counter()


class Fit(RowProblem):
    inequalities = ("mean",)

    def __init__(self, tables, bound, trap, seed):
        super().__init__(tables, batch_size=8)
        self.network = Network(lambda: mlp([3, 4, 1], torch.nn.Tanh))
        self.data["bound"] = torch.tensor(bound)
        self.trap, self.seed = trap, seed

    def evaluate(self, x, batch, buffers, training):
        outputs = self.network(x, batch["inputs"], buffers, training)[0][:, 0]
        loss = (outputs - batch["targets"]).square().mean()
        return Evaluation(loss, (outputs.mean() - self.data["bound"])[None])

    def measure(self, x, buffers, split):
        """The file `trap` says how to misbehave.

        `raise SEED` fails that seed's run. `SIGNAL N [PID]` sends one signal at the Nth call.
        `hang SECONDS` writes the process's id to the file `pid`, and sleeps.
        """
        if self.trap and split == "train":
            try:
                self._spring(Path(self.trap))
            except FileNotFoundError:
                measured.clear()
        return super().measure(x, buffers, split)

    def _spring(self, trap):
        action, number, *whom = trap.read_text().split()
        measured[trap] += 1
        if action == "raise" and int(number) == self.seed:
            raise RuntimeError("the trap was sprung")
        if action == "hang":
            trap.with_name("pid").write_text(str(os.getpid()))
            trap.unlink()
            time.sleep(int(number))
        if action.startswith("SIG") and measured[trap] >= int(number):
            trap.unlink()
            os.kill(int(whom[0]) if whom else os.getpid(), getattr(signal, action))
            time.sleep(2 * len(whom))  # That process needs time to tell this one to stop.


class Tiny(Task):
    numeric = ("tolerance",)

    tolerance: float = 0.5
    #: A file whose number is added to the targets.
    path: str = setting("", identity=False)
    trap: str = setting("", identity=False)

    def build(self, split_seed, data_dir):
        inputs = torch.randn(80, 3, generator=torch.Generator().manual_seed(split_seed))
        targets = inputs.sum(1).sin() + (float(Path(self.path).read_text()) if self.path else 1)
        parts = {"train": slice(60), "test": slice(60, None)}
        tables = {name: {"inputs": inputs[p], "targets": targets[p]} for name, p in parts.items()}
        return Fit(tables, self.tolerance, self.trap, split_seed)
