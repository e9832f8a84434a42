"""What the tests of release 0.1.0 share with the script that wrote their expected values.

Everything here uses only what a user of that release could use.
"""

import io
import json
import shlex
import shutil
import sqlite3
from contextlib import closing, redirect_stderr, redirect_stdout
from pathlib import Path

import pytest
import torch
from torch import nn
from torch.utils.data import DataLoader, TensorDataset

from saddlebench import solvers
from saddlebench.benchmark import Stepper, Terms, load_model
from saddlebench.benchmark.cli import main
from saddlebench.benchmark.tracking.store import Store

HERE = Path(__file__).parent
PROGRAMS, SAMPLE = HERE / "programs", HERE / "sample"
#: Stands in the sample's database for the folder that holds the sample.
PLACEHOLDER = "/SAMPLE_FOLDER"
LOCAL = "workers=1 device=cpu compile=false"
BOARD = "--task digits --experiment saddlebench --format json"


def frozen(name):
    return json.loads((SAMPLE / name).read_text("utf-8"))


def saddlebench(line, code=0):
    """Run a command in this process, check its exit code, and return what it printed."""
    out, err = io.StringIO(), io.StringIO()
    with redirect_stdout(out), redirect_stderr(err):
        try:
            got = main(shlex.split(line))
        except SystemExit as stop:
            got = stop.code
    assert got == code, f"saddlebench {line}\n{out.getvalue()}{err.getvalue()}"
    return out.getvalue()


def copy_programs():
    for path in [*PROGRAMS.glob("*.py"), *PROGRAMS.glob("examples/*.py")]:
        shutil.copy(path, path.name)


def use_common_store(tmp_path_factory, monkeypatch):
    """MLflow takes seconds to create a database, so tests that only add runs share one."""
    database = tmp_path_factory.getbasetemp() / "release-store" / "mlflow.db"
    monkeypatch.setenv("MLFLOW_TRACKING_URI", f"sqlite:///{database}")


def replace_folder(database, old, new):
    with closing(sqlite3.connect(database)) as connection, connection:
        for table, column in (("experiments", "artifact_location"), ("runs", "artifact_uri")):
            connection.execute(f"UPDATE {table} SET {column} = replace({column}, ?, ?)", (old, new))


def unpack_sample():
    shutil.unpack_archive(SAMPLE / "folder.zip", ".")
    replace_folder("results/mlflow.db", f"file://{PLACEHOLDER}", Path.cwd().as_uri())


def assert_holds(got, want, tolerance=0.0, where="the result"):
    """`got` has all that `want` has. A later release may add keys to a mapping."""
    if isinstance(want, dict):
        for key, value in want.items():
            assert key in got, f"{where} has lost {key!r}"
            # Rounding decides between scores that are tied, as on COMPAS, and the AUC counts them.
            allowed = max(tolerance, 1e-3) if str(key).endswith("auc") else tolerance
            assert_holds(got[key], value, allowed, f"{where}[{key!r}]")
    elif isinstance(want, list):
        assert len(got) == len(want), f"{where} has {len(got)} items, not {len(want)}"
        for index, value in enumerate(want):
            assert_holds(got[index], value, tolerance, f"{where}[{index}]")
    elif isinstance(want, float):
        close = pytest.approx(want, rel=tolerance, abs=tolerance / 10, nan_ok=True)
        assert got == close, f"{where} is {got!r}, not {want!r}"
    else:
        assert got == want, f"{where} is {got!r}, not {want!r}"


def train(words, experiment):
    """The whole records of a sweep, in the order of their solvers and seeds."""
    saddlebench(f"run -m {words} {LOCAL} experiment={experiment} force=true")
    return whole_records(experiment)


def whole_records(experiment=None):
    store = Store()
    return [store.details(run, weights=True) for run in store.records(experiment=experiment)]


def weights_of(record):
    return torch.load(io.BytesIO(record.weights), weights_only=True)


def sketch(tensor):
    """A few entries and the norm, which stand for the whole tensor."""
    flat = tensor.detach().double().flatten()
    return [*flat[:: max(len(flat) // 5, 1)].tolist(), float(flat.norm())]


def result_of(record):
    """What a run computed, without its timings."""
    return {
        "id": record.id,
        "outcome": record.outcome,
        "steps": record.steps,
        "rows": record.rows,
        "metrics": record.metrics,
        "multipliers": record.multipliers,
        "curves": {name: record.curves[name] for name in ("step", "train/objective")},
        "weights": sketch(weights_of(record)["x"]),
    }


def predictions_of(record):
    file = {"task_file": "disc.py"} if record.task == "disc" else {}
    model, problem = load_model(record.id[:8], **file)
    if record.task == "table":
        import pandas as pd

        inputs = problem.encode(pd.read_csv("loans.csv"))
    elif record.task == "digits":
        inputs = problem.split("test")["inputs"]
    else:
        inputs = torch.linspace(0, 1, 20).view(10, 2)
    return sketch(model(inputs.to(next(model.parameters()).dtype)))


def planned_ids(words):
    """The start of each run's id, by its task, solver, protocol and seed, from a dry run."""
    found = {}
    for line in saddlebench(f"run -m {words} {LOCAL} dry_run=true").splitlines():
        parts = line.split()
        keys = dict(part.split("=", 1) for part in parts if "=" in part)
        if "seed" in keys:
            found[" ".join(keys[k] for k in ("task", "solver", "protocol", "seed"))] = parts[0][:8]
    return found


def probed_batches(*seeds):
    """By seed and kind of request, the rows of 40 steps in one line of text."""
    words = "task=./probe_task.py solver=./probe_solver.py steps=40 precision=float64"
    return {
        str(record.seed): {
            name.removeprefix("solver/"): " ".join(str(int(value)) for value in values)
            for name, values in record.constraints.items()
            if name.startswith("solver/")
        }
        for record in train(f"{words} seeds=[{','.join(seeds)}]", f"batches-{'-'.join(seeds)}")
    }


def stream_draws():
    from saddlebench.benchmark.streams import Stream

    stream = Stream(7).child("label", 3)
    return {
        "key": stream.key,
        "uniform": stream.uniform(5, 2, 3).tolist(),
        "integers": stream.integers(1000, 5, 2, 3).tolist(),
        "passes": stream.passes(10, 5, 3, 4).tolist(),
    }


class OwnLoop:
    """A user's training loop around a `Stepper`, with no random numbers of its own."""

    def __init__(self, solver):
        inputs = torch.arange(96, dtype=torch.float64).sin().view(32, 3)
        loader = DataLoader(TensorDataset(inputs, inputs.sum(1).cos()), batch_size=8)
        self.batches = list(loader)
        self.model = nn.Sequential(nn.Linear(3, 2), nn.Tanh(), nn.Linear(2, 1)).double()
        start = torch.arange(11, dtype=torch.float64).cos() / 2
        nn.utils.vector_to_parameters(start, self.model.parameters())
        # Shuffled batches, which these two solvers would draw, depend on torch's generator.
        sized = {"batch_size": 8} if solver.startswith("SslAlm") else {}
        made = getattr(solvers, solver)(**sized)
        self.stepper = Stepper(self.model, self.terms, made, steps=8, loader=loader)

    @staticmethod
    def terms(model, batch):
        outputs = model(batch[0]).squeeze(1)
        return Terms(
            (outputs - batch[1]).square().mean(),
            inequalities={"large": 0.9 - outputs.square().mean()},
            equalities={"mean": outputs.mean() - 0.5},
        )

    def epoch(self):
        for batch in self.batches:
            self.stepper.step(batch)
        weights = nn.utils.parameters_to_vector(self.model.parameters())
        return {"weights": weights.tolist(), "multipliers": self.stepper.multipliers}
