"""The command line: sweeps, overrides, users' files and users' mistakes."""

import subprocess
import sys

import pytest
import torch

from saddlebench.benchmark.commands.cli import main
from saddlebench.benchmark.config import plugins
from saddlebench.benchmark.config.compose import expand
from saddlebench.benchmark.config.families import members, tasks_of
from saddlebench.benchmark.sweep.stacks import plan_stacks
from saddlebench.benchmark.sweep.training import train_stack

DIGITS = ["task=digits", "solver=dual_ascent"]
SOLVER = """
from saddlebench.solvers.erm import Erm

class Mine(Erm):
    boost: float = 2.0
"""


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (["task=digit"], "Did you mean 'digits'"),
        (["solver=nothing.py"], "no solver file"),
        (["protocol=fast"], "Unknown protocol"),
        (["stpes=3"], "Did you mean 'steps'"),
        (["solver.dual_lrr=3"], "Did you mean 'solver.dual_lr'"),
        (["task.tolerance=-0.1"], "task.tolerance must be at least 0"),
        (["solver.lr=fast"], "solver.lr should be a valid number"),
        (["solver.lr=nan"], "finite"),
        (["solver.optimizer=lion"], "'adamw' or 'soap'"),
        (["seeds=0"], "seeds=[0]"),
        (["seeds=[-1]"], "list of seeds"),
        (["-m", "seeds=0,1,2"], "seeds=[0,1,2]"),
        (["solver.lr=0.1,0.2"], "Add -m"),
        (["-m", "solver.lr=range(1,1000)", "seeds=1000"], "100,000 runs at most"),
        (["steps=0"], "at least 1"),
        (["steps=null"], "no budget"),
        (["steps"], "key=value"),
        (["device=tpu"], "'auto', 'cpu' or 'cuda'"),
        (["select=validation"], "validation split"),
    ],
)
def test_a_mistake_gets_a_short_message_and_stores_nothing(words, message, capsys, workplace):
    assert main(["run", *DIGITS, *words]) == 2
    error = capsys.readouterr().err
    assert message in error and len(error.splitlines()) <= 2
    assert not list(workplace.rglob("*.db"))


@pytest.mark.skipif(torch.cuda.is_available(), reason="there is a GPU")
def test_cuda_without_a_gpu(capsys):
    assert main(["run", *DIGITS, "device=cuda"]) == 2
    assert "no GPU" in capsys.readouterr().err


def test_help_and_list_import_nothing_heavy():
    code = (
        "import sys; from saddlebench.benchmark.cli import main; main(['--help']); main(['list']);"
        "assert not {'torch', 'mlflow', 'pandas', 'hydra'} & set(sys.modules)"
    )
    output = subprocess.check_output([sys.executable, "-c", code], text=True)
    assert all(word in output for word in ("leaderboard", "cifar100_gap", "spbm", "compas-parity"))


def test_every_task_and_solver_has_a_valid_config():
    tasks = [name for name in plugins.built_in("task") if name != "table"]
    jobs, _ = expand([f"task={','.join(tasks)}", "solver=erm", "protocol=paper,quick"], True)
    assert len(jobs) == 2 * len(tasks)
    ranked = ",".join(sorted(name for name in tasks if "ranked" in members()[name]["setup"]))
    for job in expand([f"task={ranked}", "solver=erm", "protocol=ranked"], True)[0]:
        plan = job.plan()
        assert plan.rows and not (plan.steps or plan.epochs or plan.seconds), job.task
        # A policy's iterates could be compared only on episodes that the budget has not paid for.
        assert plan.select != "last" or plan.charge == "batch", job.task
        # In the newer tasks, each seed has its own split.
        newer = job.task in set(tasks_of("all")) - set(tasks_of("core"))
        assert job.config["split_seed"] is None or not newer, job.task
        assert job.config["split_seed"] is not None or job.task not in tasks_of("core"), job.task


def test_only_departures_from_the_protocol_are_overrides():
    (plain,), _ = expand(DIGITS)
    same = f"solver.lr={plain.config['solver.lr']}"
    (job,), _ = expand([*DIGITS, same, "solver.proxy=true", "epochs=2", "device=cpu"])
    assert job.overrides == {"solver.proxy": True, "epochs": 2, "steps": None}


def test_a_dotted_key_sets_one_entry_of_a_mapping():
    (job,), _ = expand(["task=digits", "solver=penalty", "solver.weights.loss/3=5"])
    assert job.make_solver().weights == {"loss/3": 5.0}


def test_numbers_and_seeds_share_a_stack_and_structure_does_not():
    sweep = [
        "solver.lr=0.1,0.01",
        "task.tolerance=0,0.1,0.2",
        "solver.updates=simultaneous,alternating",
    ]
    jobs, options = expand([*DIGITS, *sweep, "seeds=[3,7]", "workers=1", "device=cpu"], True)
    stacks = plan_stacks(jobs, options)
    assert sorted(map(len, stacks)) == [4, 4, 8, 8]
    assert sorted(index for stack in stacks for index in stack) == list(range(24))


def test_run_prints_metrics_and_named_constraints(capsys):
    assert main(["run", *DIGITS, "seeds=2", "workers=1"]) == 0
    lines = {line.split()[0]: line.split() for line in capsys.readouterr().out.splitlines() if line}
    assert float(lines["accuracy"][4]) > 0.85
    assert {"protocol=paper"} < set(lines["task=digits"])
    assert {"stationarity", "complementarity", "loss/9"} < set(lines)


def test_a_solver_file_has_fields_and_its_text_is_its_version(workplace):
    (workplace / "mine.py").write_text(SOLVER, encoding="utf-8-sig")
    (before,), _ = expand(["task=digits", "solver=./mine.py", "solver.boost=3"])
    (workplace / "mine.py").write_text(SOLVER + "    more: int = 1\n")
    (after,), _ = expand(["task=digits", "solver=./mine.py"])
    assert (before.solver, before.make_solver().boost, after.make_solver().more) == ("mine", 3, 1)
    assert before.code() != after.code()


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("empty.py", "", "exactly one subclass of Solver"),
        ("broken.py", "x = 1\ny = z", "broken.py, line 2: NameError"),
        ("syntax.py", "def f(:", "SyntaxError"),
        ("erm.py", SOLVER, "Rename the file"),
    ],
)
def test_a_bad_solver_file(name, text, message, workplace, capsys):
    (workplace / name).write_text(text)
    assert main(["run", "task=digits", f"solver=./{name}"]) == 2
    assert message in capsys.readouterr().err


def test_a_package_registers_a_solver(workplace, monkeypatch):
    (workplace / "their_package.py").write_text(SOLVER)
    (info := workplace / "theirs-1.0.dist-info").mkdir()
    (info / "METADATA").write_text("Name: theirs\nVersion: 1.0\n")
    (info / "entry_points.txt").write_text("[saddlebench.solvers]\ntheirs = their_package:Mine\n")
    monkeypatch.syspath_prepend(workplace)
    (job,), _ = expand(["task=digits", "solver=theirs"])
    assert job.make_solver().boost == 2.0 and "boost" in job.sources["solver"]


def test_the_seed_governs_a_solver_that_uses_the_global_generator(workplace):
    (workplace / "noisy.py").write_text(
        "import torch\n"
        "from saddlebench.solvers.erm import Erm\n"
        "class Noisy(Erm):\n"
        "    stacks = False\n"
        "    def init(self, x, oracle):\n"
        "        return super().init(torch.randn_like(x), oracle)\n"
    )
    jobs, options = expand(["task=digits", "solver=./noisy.py", "steps=1", "seeds=2"])
    first, other, again = (train_stack([jobs[k]], ["id"], options)[0].metrics for k in (0, 1, 0))
    assert first["train/loss"] == again["train/loss"] != other["train/loss"]
