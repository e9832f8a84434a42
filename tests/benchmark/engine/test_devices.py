"""Every task away from the CPU: on the meta device always, and on a GPU where there is one."""

import numpy as np
import pandas as pd
import pytest
import torch
from conftest import SHARED
from made_up_images import use_images, use_samples
from torch.utils._python_dispatch import TorchDispatchMode
from torch.utils._pytree import tree_leaves

from saddlebench.benchmark.config.compose import expand
from saddlebench.benchmark.config.plugins import built_in
from saddlebench.benchmark.engine.feed import Feed
from saddlebench.benchmark.engine.loop import on_device, train
from saddlebench.benchmark.engine.stack import Alone
from saddlebench.benchmark.engine.step import start
from saddlebench.benchmark.metrics.classes import classes
from saddlebench.benchmark.metrics.general import optimality
from saddlebench.datasets import files

META = torch.device("meta")
TASKS = sorted(built_in("task"))
cuda = pytest.mark.skipif(not torch.cuda.is_available(), reason="needs a GPU")


class NoHost(TorchDispatchMode):
    """Meta tensors refuse to be read, but some operations let them mix with the CPU's."""

    def __torch_dispatch__(self, operation, types, args=(), kwargs=None):
        result = operation(*args, **(kwargs or {}))
        for value in tree_leaves((args, kwargs, result)):
            if isinstance(value, torch.Tensor) and value.is_cpu and value.ndim and value.numel():
                raise RuntimeError(f"{operation} touches a CPU tensor")
        return result


@pytest.fixture
def make_runs(monkeypatch, tmp_path):
    """Images and a user's table are made up. Other files are the real ones, or the test skips."""
    use_images(monkeypatch, per_class=4)
    monkeypatch.setattr(files, "_download", lambda file, path: pytest.skip(f"needs {file.name}"))

    def make(task, *overrides):
        if task == "table":
            random = np.random.default_rng(0)
            columns = {name: random.choice(["no", "yes"], 600) for name in ("y", "g")}
            pd.DataFrame(columns | {"x": random.normal(size=600)}).to_csv("own.csv", index=False)
            overrides = ("task.path=own.csv", "task.target=y", "task.group=g", *overrides)
        if task in ("cifar10_small", "cifar100_small"):
            overrides = (*use_samples(monkeypatch, task), *overrides)
        if (kind := task.removesuffix("_small")) in ("align", "finetune", "unlearn"):
            from tiny_language import use_tiny_models

            overrides = (*use_tiny_models(monkeypatch, kind), *overrides)
        jobs, _ = expand([f"task={task}", "solver=dual_ascent", "evaluations=0", *overrides])
        return [
            job.run(tmp_path if task.startswith("cifar") else SHARED or tmp_path) for job in jobs
        ]

    return make


def step_on_meta(run):
    (run,) = on_device([run], META)
    feed = Feed([run], META, dtype := getattr(torch, run.plan.precision))
    carry = start(run, lambda request: feed(request, 0), META, dtype)
    runner = Alone(run, carry, META, dtype)
    with NoHost():
        runner.advance(0, torch.zeros(1, 4, device=META, dtype=dtype))
    return carry, runner.carries([0])[0]


@pytest.mark.parametrize(
    "words",
    [*TASKS, "cifar10 protocol=quick", "convection protocol=ranked", "compas protocol=ranked"],
)
def test_a_step_and_its_draws_stay_off_the_host(make_runs, words):
    before, after = map(tree_leaves, step_on_meta(*make_runs(*words.split())))
    assert [(t.device, t.shape, t.dtype) for t in after] == [
        (META, t.shape, t.dtype) for t in before
    ]


@pytest.mark.parametrize(
    "fault",
    [
        lambda values: values * values[0].item(),
        lambda values: values * values[values > 0].sum(),
        lambda values: values[torch.arange(10)],
        lambda values: values + torch.ones(10).to(values.device),
    ],
)
def test_the_check_catches_faults(make_runs, monkeypatch, fault):
    (run,) = make_runs("digits")
    pose = type(run.problem).pose
    monkeypatch.setattr(
        type(run.problem), "pose", lambda *args: (pose(*args)[0], fault(pose(*args)[1]))
    )
    with pytest.raises(RuntimeError, match="(?i)meta|CPU tensor"):
        step_on_meta(run)


@cuda
@pytest.mark.parametrize("task", TASKS)
def test_a_gpu_takes_the_steps_of_the_cpu(make_runs, task):
    small = ["solver.batch_size=8"] if task in ("cifar10", "cifar100") else []
    # Float32 may turn a pixel's source the other way on another device, so nothing is rotated.
    small += ["task.rotation=0"] if small else ["protocol=quick"] * task.startswith("cifar")
    runs = make_runs(task, "steps=3", "select=last", "precision=float64", "seeds=2", *small)
    for cpu, gpu in zip(train(runs, "cpu", False), train(runs, "cuda", False), strict=True):
        assert gpu.x.is_cuda and gpu.outcome == cpu.outcome
        torch.testing.assert_close(gpu.x.cpu(), cpu.x, rtol=1e-5, atol=1e-6)
        torch.testing.assert_close(gpu.multipliers.cpu(), cpu.multipliers, rtol=1e-5, atol=1e-6)
        assert optimality(gpu, "train") == pytest.approx(optimality(cpu, "train"), 1e-4, 1e-6)


@cuda
@pytest.mark.parametrize("bf16", [False, True])
def test_a_resnet_step_never_waits_for_the_gpu(make_runs, bf16):
    gpu = torch.device("cuda")
    (run,) = on_device(make_runs("cifar100", f"task.bf16={bf16}"), gpu)
    feed = Feed([run], gpu, torch.float32)
    carry = start(run, lambda request: feed(request, 0), gpu, torch.float32)
    runner = Alone(run, carry, gpu, torch.float32)
    torch.cuda.set_sync_debug_mode("error")
    try:
        runner.advance(0, torch.zeros(3, 4, device=gpu))
    finally:
        torch.cuda.set_sync_debug_mode("default")
    assert run.problem.split("train")["inputs"].dtype == torch.uint8
    assert runner.watch("steps").item() == 3 and runner.watch("violation").isfinite().all()


@cuda
@pytest.mark.parametrize("bf16", [False, True])
def test_a_gpu_learns_the_made_up_images(make_runs, bf16):
    runs = make_runs("cifar10", "protocol=quick", "steps=100", f"task.bf16={bf16}")
    assert classes(train(runs, "cuda")[0], "test")["accuracy"] > 0.5
