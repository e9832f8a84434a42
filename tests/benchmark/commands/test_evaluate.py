"""A user's metrics: in a new run, in a reused one, and through `saddlebench evaluate`."""

from importlib import metadata
from pathlib import Path

import pytest
import torch
from sweep_kit import TASK, mlflow_statuses, words

from saddlebench.benchmark import load_arrays, load_model, main
from saddlebench.benchmark.config import plugins
from saddlebench.benchmark.tracking.store import Store

EXAMPLE = Path(__file__).parents[3] / "examples/confidence.py"
SIZE = "def {name}(result, split):\n    return {value}\n"
FILE = f"--task={TASK}"


def metric(name="size", value="result.x.norm()"):
    Path("mine.py").write_text(SIZE.format(name=name, value=value))
    return "metrics=./mine.py"


def run(*more):
    return main(["run", *words("steps=4", "seeds=2", "evaluations=1", *more)])


def sizes(key="test/size"):
    return [record.metrics.get(key) for record in Store().records()]


def norms():
    return pytest.approx([load_arrays(r.id)["x"].norm().item() for r in Store().records()])


def test_a_reused_run_gets_the_metric_without_training(capsys):
    assert run() == 0
    before = Store().records()
    assert run(metric()) == 0
    printed = capsys.readouterr()
    assert "(2 reused)" in printed.err and "\nsize " in printed.out and sizes() == norms()
    assert [(r.id, r.seconds) for r in Store().records()] == [(r.id, r.seconds) for r in before]
    assert mlflow_statuses() == ["FINISHED"] * 2

    assert run(metric("length", "{'length': len(result.x)} if split == 'test' else None")) == 0
    assert (sizes(), sizes("train/length"), sizes("test/length")) == ([None] * 2,) * 2 + ([21] * 2,)


def test_a_mistake_in_a_metric_is_named_and_costs_no_training(capsys):
    assert run(metric(value="1 / 0")) == 2
    assert "mine.py, line 2: ZeroDivisionError" in capsys.readouterr().err
    for name, value, message in [("loss", "1", "has already"), ("a", "result.x", "a number")]:
        assert run(metric(name, value)) == 2
        error = capsys.readouterr().err
        assert message in error and "(2 reused)" in error


def test_evaluate_adds_metrics_from_the_weights(capsys):
    Path("shift").write_text("1")
    assert run("metrics=basic", "task.path=shift") == 0
    first = Store().records()[0]
    assert main(["evaluate", metric()]) == 1
    assert "2 left out. This run's task came from a file" in capsys.readouterr().err
    assert main(["evaluate", metric(), first.id[:6], FILE]) == 0
    assert sizes()[1] is None
    assert main(["evaluate", "metrics=[auto,./mine.py]", FILE]) == 0
    assert sizes() == norms() and "test/size" in capsys.readouterr().out
    added = sizes("train/stationarity")
    assert main(["evaluate", metric(), FILE]) == 0
    assert "evaluated: 0. Up to date already: 2" in capsys.readouterr().err

    assert run("task.path=shift") == 0
    fresh = [
        r.metrics["train/stationarity"] for r in Store().records() if r.config["metrics"] == "auto"
    ]
    assert added == pytest.approx(fresh)
    Path("shift").write_text("2")
    assert main(["evaluate", metric(value="0"), first.id, FILE]) == 1
    assert "its data has changed" in capsys.readouterr().err


def test_the_example_works_as_an_entry_point_too(monkeypatch):
    point = metadata.EntryPoint("sure", "confidence:confidence", "saddlebench.metrics")
    monkeypatch.setattr(
        plugins, "registered", lambda kind: {"sure": point} if kind == "metric" else {}
    )
    monkeypatch.syspath_prepend(EXAMPLE.parent)
    assert main(["run", "task=digits", "solver=alm", "steps=3", "metrics=sure"]) == 0
    (record,) = Store().records()
    model, problem = load_model(record.id)
    with torch.no_grad():
        expected = model(problem.split("test")["inputs"]).softmax(1).amax(1).mean().item()
    assert record.metrics["test/confidence"] == pytest.approx(expected)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ([], "Say what to compute"),
        (["metrics=auto"], "No finished run"),
        (["metrics=auto", "task=digits"], "--task digits"),
        (["metrics=autoo"], "Did you mean 'auto'"),
        (["metrics=[auto,basic]"], "not both"),
        (["metrics=./gone.py"], "no metrics file"),
        ([f"metrics={TASK}"], "defines no metric"),
    ],
)
def test_a_wrong_command_is_refused(capsys, arguments, message):
    assert main(["evaluate", *arguments]) == 2
    assert message in capsys.readouterr().err
