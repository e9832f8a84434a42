"""What the tests of the releases share with the script that wrote their expected values.

Everything here uses only what a user of a release could use.
"""

import io
import json
import re
import shlex
import shutil
import sqlite3
from contextlib import closing, redirect_stderr, redirect_stdout
from functools import cache
from pathlib import Path
from pkgutil import resolve_name
from typing import NamedTuple
from unittest.mock import patch

import pytest
import torch
from torch import nn
from torch.utils.data import DataLoader, TensorDataset

from saddlebench import solvers
from saddlebench.benchmark import Lagrangian, Stepper, Terms, load_arrays, load_model, main
from saddlebench.benchmark.tracking.store import Store

HERE = Path(__file__).parent
PROGRAMS, SAMPLE = HERE / "programs", HERE / "sample"
#: Stands in the sample's database for the folder that holds the sample.
PLACEHOLDER = "/SAMPLE_FOLDER"
LOCAL = "workers=1 device=cpu compile=false"
#: Fields of `DualAscent` with which it has more state than its multipliers, and reads the clock.
ADAM = {"dual_optimizer": "adam", "dual_schedule": "cosine"}
FIRST_AUTO = "saddlebench.solvers.auto_v1.Auto"
BOARD = "--task digits --experiment saddlebench --format json"


class Release(NamedTuple):
    version: str
    #: The examples, snippets and commands that this release added or changed.
    programs: Path
    #: What `write_sample.py` wrote with this release.
    sample: Path

    def frozen(self, name):
        return _read(self.sample / name)


FIRST = Release("0.1.0", PROGRAMS, SAMPLE)
SECOND = Release("0.2.0", PROGRAMS / "0.2.0", SAMPLE / "0.2.0")
RELEASES = [FIRST, SECOND]


@cache
def _read(path):
    return json.loads(path.read_text("utf-8"))


def for_releases(*releases):
    """Run a test for each of these releases, or for all."""
    return pytest.mark.parametrize("release", releases or RELEASES, ids=lambda one: one.version)


def for_cases(name, cases):
    """Run a test for each release, with each of `cases(release)` as the argument `name`."""
    pairs = [(one, case) for one in RELEASES for case in cases(one)]
    ids = [f"{one.version}-{case}" for one, case in pairs]
    return pytest.mark.parametrize(("release", name), pairs, ids=ids)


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


def as_released(words):
    """Select the rule that `auto` had in both releases. Their other solvers are at version 1."""
    return f"{words} solver.version=1" if re.search(r"solver=\S*auto", words) else words


def solver_class(name):
    return getattr(solvers, name) if name != "Auto" else resolve_name(FIRST_AUTO)


def copy_programs(release):
    """Put the release's programs, and the table that its runs read, in the working folder."""
    for one in RELEASES[: RELEASES.index(release) + 1]:
        for path in [*one.programs.glob("*.py"), *one.programs.glob("examples/*.py")]:
            shutil.copy(path, path.name)
    shutil.copy(SAMPLE / "loans.csv", ".")


def use_common_store(tmp_path_factory, monkeypatch):
    """MLflow takes seconds to create a database, so tests that only add runs share one."""
    database = tmp_path_factory.getbasetemp() / "release-store" / "mlflow.db"
    monkeypatch.setenv("MLFLOW_TRACKING_URI", f"sqlite:///{database}")


def replace_folder(database, old, new):
    with closing(sqlite3.connect(database)) as connection, connection:
        for table, column in (("experiments", "artifact_location"), ("runs", "artifact_uri")):
            connection.execute(f"UPDATE {table} SET {column} = replace({column}, ?, ?)", (old, new))


def unpack_sample(release):
    shutil.unpack_archive(release.sample / "folder.zip", ".")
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


def sketches(nested):
    if isinstance(nested, dict):
        return {name: sketches(part) for name, part in nested.items()}
    return sketch(nested)


def arrays_of(record):
    return sketches(load_arrays(record.id[:8]))


def predictions_of(record):
    files = {"task_file": f"{record.task}.py"} if record.task in ("disc", "confident") else {}
    if own := record.info["code"].get("model"):
        files["model_file"] = own["name"]
    model, problem = load_model(record.id[:8], **files)
    if record.task == "table":
        import pandas as pd

        inputs = problem.encode(pd.read_csv("loans.csv"))
    elif record.task in ("digits", "feasible", "qp"):
        inputs = problem.split("test")["inputs"]
    elif record.task == "confident":
        inputs = problem.split("test")["pixels"]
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


def small_model():
    model = nn.Sequential(nn.Linear(3, 2), nn.Tanh(), nn.Linear(2, 1)).double()
    start = torch.arange(11, dtype=torch.float64).cos() / 2
    nn.utils.vector_to_parameters(start, model.parameters())
    return model


def small_loader():
    inputs = torch.arange(96, dtype=torch.float64).sin().view(32, 3)
    return DataLoader(TensorDataset(inputs, inputs.sum(1).cos(), torch.arange(32)), batch_size=8)


def small_terms(model, batch):
    outputs = model(batch[0]).squeeze(1)
    return Terms(
        (outputs - batch[1]).square().mean(),
        inequalities={"large": 0.9 - outputs.square().mean()},
        equalities={"mean": outputs.mean() - 0.5},
    )


def terms_by_row(model, batch):
    errors = (model(batch[0]).squeeze(1) - batch[1]).square()
    bounds = {"error": errors - 0.1, "largest": errors.max() - 0.2}
    return Terms(errors.mean(), inequalities=bounds, by_row=["error"], index=batch[2], rows=32)


def ending(model, multipliers):
    weights = nn.utils.parameters_to_vector(model.parameters())
    plain = {name: torch.as_tensor(y, dtype=torch.float64) for name, y in multipliers.items()}
    return {"weights": weights.tolist(), "multipliers": {n: y.tolist() for n, y in plain.items()}}


class StepperLoop:
    """A user's training loop around a `Stepper`, with no random numbers of its own."""

    def __init__(self, solver, cls=None):
        loader = small_loader()
        self.batches, self.model = list(loader), small_model()
        # Shuffled batches, which these two solvers would draw, depend on torch's generator.
        sized = {"batch_size": 8} if solver.startswith("SslAlm") else {}
        made = (cls or solver_class(solver))(**sized)
        self.stepper = Stepper(self.model, small_terms, made, steps=8, loader=loader)
        self.saved_parts = {"model": self.model, "stepper": self.stepper}

    def epoch(self):
        for batch in self.batches:
            self.stepper.step(batch)
        return ending(self.model, self.stepper.multipliers)


class LagrangianLoop:
    """The same around a `Lagrangian`. A case is a solver's name, or a key of `VARIANTS`."""

    VARIANTS = {
        "adam": ("DualAscent", ADAM, small_terms),
        "by_row": ("Alm", {"dual_lr": 0.3}, terms_by_row),
        "growing": ("Alm", {"rho_growth": 2.0, "growth_every": 2}, small_terms),
    }

    def __init__(self, case, cls=None):
        solver, fields, self.terms = self.VARIANTS.get(case, (case, {}, small_terms))
        self.batches, self.model = list(small_loader()), small_model()
        made, parameters = (cls or solver_class(solver))(**fields), list(self.model.parameters())
        self.optimizer = torch.optim.SGD(parameters, lr=0.05)
        self.lagrangian = Lagrangian(made, steps=8, steps_per_epoch=4, parameters=parameters)
        self.saved_parts = {"model": self.model, "lagrangian": self.lagrangian}

    def epoch(self):
        for batch in self.batches:
            self.lagrangian(self.terms(self.model, batch)).backward()
            self.optimizer.step()
            self.optimizer.zero_grad()
            self.lagrangian.step()
        return ending(self.model, self.lagrangian.multipliers)


def train_with_trainer(folder, checkpoint=None):
    """Train for eight steps with Hugging Face's `Trainer`, with a checkpoint after four."""
    from transformers import TrainingArguments

    from saddlebench.benchmark.library.huggingface import ConstrainedTrainer

    model, lagrangian = small_model(), Lagrangian(solvers.DualAscent(**ADAM))
    arguments = TrainingArguments(
        folder, max_steps=8, save_steps=4, per_device_train_batch_size=32, optim="sgd",
        learning_rate=0.05, report_to="none", use_cpu=True, disable_tqdm=True,
        remove_unused_columns=False,
    )  # fmt: skip
    rows = [{"inputs": row[0], "labels": row[1]} for row in small_loader().dataset]
    # pytest puts `tests/` on the path, where Trainer would take `datasets/` for that library.
    with patch("transformers.trainer.is_datasets_available", return_value=False):
        ConstrainedTrainer(
            model, arguments, train_dataset=rows, lagrangian=lagrangian,
            terms=lambda model, batch: small_terms(model, (batch["inputs"], batch["labels"])),
        ).train(checkpoint)  # fmt: skip
    return ending(model, lagrangian.multipliers)


def train_with_lightning(folder, checkpoint=None):
    """The same with Lightning."""
    import lightning

    from saddlebench.benchmark.library.lightning import LagrangianCallback

    model, lagrangian = small_model(), Lagrangian(solvers.DualAscent(**ADAM))

    class Module(lightning.LightningModule):
        def training_step(self, batch):
            return lagrangian(small_terms(self.model, batch))

        def configure_optimizers(self):
            return torch.optim.SGD(self.parameters(), lr=0.05)

    module = Module()
    module.model = model
    saver = lightning.pytorch.callbacks.ModelCheckpoint(folder, "{step}", save_top_k=-1)
    lightning.Trainer(
        max_epochs=2, accelerator="cpu", precision="64-true", logger=False,
        enable_progress_bar=False, enable_model_summary=False,
        callbacks=[LagrangianCallback(lagrangian), saver],
    ).fit(module, small_loader(), ckpt_path=checkpoint)  # fmt: skip
    return ending(model, lagrangian.multipliers)


LOOPS = {"stepper": StepperLoop, "lagrangian": LagrangianLoop}
