"""A user's model on a built-in task, a subclass of one, and a start from stored weights."""

import pickle
from dataclasses import replace
from pathlib import Path

import pytest
import torch
from sweep_kit import TASK
from torch.utils._python_dispatch import TorchDispatchMode

from saddlebench.benchmark import UserError, load_arrays, load_model
from saddlebench.benchmark.config.compose import expand
from saddlebench.benchmark.engine.callback import Callback
from saddlebench.benchmark.engine.loop import train
from saddlebench.benchmark.ranking.board import boards
from saddlebench.benchmark.sweep.survey import survey
from saddlebench.benchmark.sweep.training import train_stack
from saddlebench.benchmark.tracking.store import Store
from saddlebench.benchmark.tracking.stored_run import StoredRun

EXAMPLES = Path(__file__).parents[3] / "examples"
NET = f"task.model={EXAMPLES}/net.py"
SHORT = "solver=alm", "steps=6", "evaluations=2", "compile=false", "precision=float64"
TRUNK = """from torch import nn
def model(inputs, outputs):
    trunk = nn.Linear(inputs, 37).requires_grad_({trained})
    return nn.Sequential(trunk, nn.Tanh(), nn.Linear(37, outputs))
"""


def file(text, name="net.py"):
    Path(name).write_text(text)
    return f"task.model=./{name}"


def planned(*words):
    jobs, options = expand([*SHORT, *words], multirun=True)
    return survey(jobs, options.data_dir), options


def runs(*words):
    surveyed, options = planned(*words)
    return [pickle.loads(pickle.dumps(one.job)).run(options.data_dir) for one in surveyed]


def stored(*words):
    surveyed, options = planned(*words)
    records = train_stack([one.job for one in surveyed], [one.id for one in surveyed], options)
    Store().outbox.put(*map(StoredRun, records))
    return records


class Snapshots(Callback):
    def __init__(self):
        self.taken = []

    def wants_snapshot(self):
        return True

    def snapshot(self, index, snapshot):
        self.taken.append(snapshot)


def test_dropout_is_the_same_in_a_stack_alone_and_across_a_resume():
    both, saved = runs("task=digits", NET, "seeds=2"), Snapshots()
    assert both[0].problem.stacks and both[0].family == both[1].family
    stacked, (alone,) = train(both, compile=False), train(both[1:], "cpu", False, saved)
    torch.testing.assert_close(stacked[1].x, alone.x, atol=1e-12, rtol=0)
    middle = next(snapshot for snapshot in saved.taken if snapshot["step"] == 3)
    assert torch.equal(train([replace(both[1], resume=middle)], compile=False)[0].x, alone.x)
    plain = file((EXAMPLES / "net.py").read_text().replace("0.1", "0.0"))
    assert not torch.allclose(train(runs("task=digits", plain, "seeds=[1]"))[0].x, alone.x)


def test_the_model_counts_by_its_text_and_changes_nothing_else():
    def one(*words):
        return planned("task=digits", "protocol=ranked", *words)[0][0]

    text = (EXAMPLES / "net.py").read_text()
    standard, own, renamed = one(), one(NET), one(file(text, "other.py"))
    assert own.id == renamed.id not in (standard.id, one(file(text.replace("32", "8"))).id)
    assert own.job.config == standard.job.config | {"task.model": own.job.config["task.model"]}


def test_each_version_of_a_model_has_its_own_table_and_loads_from_its_file():
    (first,) = stored("task=digits", file(TRUNK.format(trained=True)))
    (second,) = stored("task=digits", file(TRUNK.format(trained=False)))
    assert len(boards([first, second])) == 2
    model, problem = load_model(second.id, model_file="net.py")
    test = problem.split("test")
    right = model(test["inputs"].double()).argmax(1) == test["groups"]
    assert right.double().mean().item() == pytest.approx(second.metrics["test/accuracy"])
    with pytest.raises(UserError, match="model_file='net.py'"):
        load_model(second.id)
    with pytest.raises(UserError, match="as it was"):
        load_model(first.id, model_file="net.py")


def test_a_table_with_a_users_model_loads_without_its_rows():
    lines = [f"{n % 7},{'ab'[n % 2]},{n % 3 == 0}" for n in range(200)]
    Path("t.csv").write_text("\n".join(["x,g,y", *lines]))
    (record,) = stored("task=table", "task.path=t.csv", "task.target=y", "task.group=g", NET)
    Path("t.csv").unlink()
    model, _ = load_model(record.id, model_file=EXAMPLES / "net.py")
    assert model[0].weight.shape == (32, 1)


def test_the_bounds_on_norms_follow_the_users_layers(data_dir):
    (record,) = stored("task=acs_weight_norm", NET, f"data_dir={data_dir}")
    assert list(record.multipliers) == [f"norm/{n}.{p}" for n in "03" for p in ("weight", "bias")]


def test_an_image_model_gets_the_shape_of_a_row(data_dir):
    text = """import math, torch
class Flat(torch.nn.Linear):
    def __init__(self, inputs, outputs):
        super().__init__(math.prod(inputs), outputs)
    def forward(self, images):
        return super().forward(images.view(len(images), -1))
"""
    (run,) = runs("task=cifar10_gap", "task.subset=true", file(text), f"data_dir={data_dir}")
    assert run.problem.network.row_shapes == ((3, 32, 32), (10,))
    assert run.problem.trial().extras["logits"].shape == (120, 10)


def test_a_model_that_cannot_stack_trains_alone(capsys):
    text = """import torch
class Branching(torch.nn.Linear):
    def __init__(self):
        super().__init__(3, 1)
    def forward(self, inputs):
        outputs = super().forward(inputs)[:, 0]
        return outputs if outputs.sum() > 0 else -outputs
"""
    records = stored(f"task={TASK}", file(text), "seeds=2")
    assert [record.outcome for record in records] == ["finished"] * 2
    assert capsys.readouterr().err.count("one run at a time") == 1


@pytest.mark.parametrize(
    ("task", "code", "message"),
    [
        ("convection", "model = lambda: nn.Linear(2, 1)", "written out for a tanh network"),
        ("concave", "model = lambda: nn.Linear(2, 1)", "a plain vector"),
        (EXAMPLES / "disc.py", "model = lambda: nn.Linear(2, 1)", "works on the weights"),
        ("digits", "model = nn.Linear(64, 10)", "a new module at each call"),
        ("digits", "", "one subclass of nn.Module"),
        ("digits", "model = lambda: 3", "must return an nn.Module"),
        ("digits", "model = lambda width: 3", "inputs=64 and outputs=10.*'width'"),
        ("digits", "model = lambda: nn.Linear(64, 3)", r"\(3, 3\).*to \(rows, 10\)"),
        ("digits", "model = lambda: nn.Linear(5, 10)", r"multiplied.*\n.*from \(rows, 64\)"),
        ("digits", "model = lambda: nn.LSTM(64, 10)", "returns a tuple"),
        ("digits", "model = lambda: nn.LazyLinear(10)", "lazy layer"),
        ("digits", "model = lambda: nn.ReLU()", "no trainable"),
        ("digits", "model = lambda: nn.Lin()", "net.py, line 2: AttributeError"),
    ],
)
def test_a_wrong_model_is_refused_with_the_reason(task, code, message):
    with pytest.raises(UserError, match=message):
        planned(f"task={task}", file(f"from torch import nn\n{code}"))


class Copies(TorchDispatchMode):
    """Counts the new tensors that are as large as the frozen weights of two runs."""

    count = 0

    def __torch_dispatch__(self, operation, types, arguments=(), keywords=None):
        result = operation(*arguments, **(keywords or {}))
        if isinstance(result, torch.Tensor) and not operation.is_view:
            self.count += result.numel() == 2 * 37 * 64
        return result


def test_frozen_weights_are_not_copied_at_each_step():
    def copies(steps):
        model = file(TRUNK.format(trained=False))
        both = runs("task=digits", model, "seeds=2", "plateau=1e-9", "solver.batch_size=9")
        both = [replace(run, plan=run.plan.substitute({"steps": steps})) for run in both]
        with Copies() as seen:
            result = train(both, compile=False)[1]
        initial = result.problem.network.init(1)[1]["0.weight"]
        assert torch.equal(result.buffers["0.weight"], initial.double())
        return seen.count

    assert 0 < copies(2) == copies(6)


def test_a_run_starts_from_stored_weights_and_may_freeze_some(capsys):
    (first,) = stored("task=digits", file(TRUNK.format(trained=True)))
    words = "task=digits", file(TRUNK.format(trained=False), "head.py"), "seeds=2"
    second, _ = stored(*words, f"start_from={first.id[:6]}")
    assert second.curves["train/loss"][0] == pytest.approx(first.metrics["train/loss"], abs=1e-12)
    assert second.config["start_from"] == second.overrides["start_from"] == first.id
    assert (
        planned(*words)[0][0].id != second.id == planned(*words, f"start_from={first.id}")[0][0].id
    )
    assert "Set split_seed=0" in capsys.readouterr().err
    before = load_model(first.id, model_file="net.py")[0]
    after = load_model(second.id, model_file="head.py")[0]
    assert torch.equal(before[0].weight, after[0].weight)
    assert not torch.equal(before[2].weight, after[2].weight)
    with pytest.raises(UserError, match=r"0.weight is \(37, 64\) there, and \(32, 64\) here"):
        planned("task=digits", f"start_from={first.id}")
    with pytest.raises(UserError, match="0 runs .* '12e45678'"):
        planned("task=digits", "start_from=12e45678")


def test_a_stored_runs_rows_and_mixture_load():
    (record,) = stored("task=feasible", NET)
    ((name, block),) = load_arrays(record.id)["by_row"].items()
    assert block["multipliers"].shape == block["train"].shape != block["test"].shape
    worst = record.metrics[f"train/max_violation/{name}"]
    assert block["train"].max().item() == pytest.approx(worst) and block["multipliers"].any()

    (record,) = stored(f"task={TASK}", "solver=proxy_lagrangian")
    arrays, (_, problem) = load_arrays(record.id), load_model(record.id, task_file=TASK)
    chances, iterates = arrays["mixture"]["chances"], arrays["mixture"]["x"].float()
    objectives = torch.stack([problem.measure(x, {}, "test").objective for x in iterates])
    expected = record.metrics["test/mixture/objective"]
    assert (chances @ objectives.double()).item() == pytest.approx(expected, rel=1e-5)


def subclass(base, body="pass"):
    module, _, name = base.rpartition(".")
    text = f"from saddlebench.datasets.{module} import {name}\nclass Mine({name}):\n    {body}"
    Path("mine.py").write_text(text)
    return "task=./mine.py"


def keys(*words):
    return expand(["solver=dual_ascent", *words], tuned=False)[0][0].keys


@pytest.mark.parametrize("protocol", ["protocol=paper", "protocol=ranked"])
def test_a_subclass_keeps_the_protocol_except_where_it_says_otherwise(protocol):
    standard = keys("task=compas", protocol)
    assert keys(subclass("compas.Compas"), protocol) == standard
    own = keys(subclass("compas.Compas", "tolerance: float = 0.3"), protocol)
    assert own == standard | {"task.tolerance": 0.3}


@pytest.mark.parametrize(
    ("base", "task"),
    [
        ("equation.burgers.Burgers", "burgers"),
        ("fairness.acs_income.AcsWeightNorm", "acs_weight_norm"),
        ("fairness.compas.CompasRate", "compas_rate"),
        ("fairness.dutch.Dutch", "dutch"),
        ("images.sparsity.Sparsity", "sparsity"),
        ("known.hock_schittkowski.HockSchittkowski", "hock_schittkowski"),
        ("rates.neyman_pearson.NeymanPearson", "neyman_pearson"),
    ],
)
def test_a_new_variant_of_a_released_task_leaves_its_subclasses_their_protocol(base, task):
    assert keys(subclass(base), "protocol=ranked") == keys(f"task={task}", "protocol=ranked")


def test_a_class_that_serves_several_tasks_must_say_which(capsys):
    base = "fairness.acs_income.AcsFairness"
    assert keys(subclass(base))["steps"] == 1000
    assert 'based_on = "acs_ga_odds"' in capsys.readouterr().err
    assert keys(subclass(base, "based_on = 'acs_sex'")) == keys("task=acs_sex")
    with pytest.raises(UserError, match="must extend"):
        keys(subclass(base, "based_on = 'digits'"))
