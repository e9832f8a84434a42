"""Users' files: their helpers, their mistakes, and their effect on the process."""

import os
import pickle
import shutil
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import pytest
import torch

from saddlebench.benchmark.commands.cli import main
from saddlebench.benchmark.config.compose import expand
from saddlebench.benchmark.config.plugins import outside
from saddlebench.benchmark.sweep.identity import identify

DISC = (Path(__file__).parents[3] / "examples" / "disc.py").read_text()
BUILD = "        return Nearest(self.radius)"
SOLVER = """from saddlebench.solvers.erm import Erm
{imports}
class Mine(Erm):
    def number(self):
        return {number}
"""


def write(name, text):
    Path(name).parent.mkdir(parents=True, exist_ok=True)
    Path(name).write_text(text)


def solver_file(name="mine.py", imports="import helper", number="helper.NUMBER"):
    write(name, SOLVER.format(imports=imports, number=number))
    return f"./{name}"


def seen(path):
    """The number that the solver gets from its helper, the run's id, and the code's version."""
    (job,), options = expand(["task=digits", f"solver={path}"])
    return job.make_solver().number(), identify(job, job.problem(options.data_dir)), job.code()


@pytest.fixture(autouse=True)
def own_path(monkeypatch):
    monkeypatch.setattr(sys, "path", list(sys.path))


@pytest.mark.parametrize(
    ("imports", "files"),
    [
        ("import helper", ["code/helper.py"]),
        ("from kit import deep as helper", ["code/kit/__init__.py", "code/kit/deep.py"]),
        ("import bare.deep as helper", ["code/bare/deep.py"]),
        ("import importlib; helper = importlib.import_module('named')", ["code/named.py"]),
        ("import on_the_path as helper", ["elsewhere/on_the_path.py"]),
        ("import sys; sys.path.append('lib'); import added as helper", ["lib/added.py"]),
    ],
)
def test_a_helper_imports_and_its_edits_count(imports, files, monkeypatch):
    for name in files:
        write(name, "NUMBER = 1")
    monkeypatch.syspath_prepend(Path("elsewhere").resolve())
    path = solver_file("code/mine.py", imports)
    before = seen(path)
    assert seen(path) == before
    write(files[-1], "NUMBER = 2")
    after = seen(path)
    assert (before[0], after[0]) == (1, 2)
    assert before[1] != after[1] and before[2] != after[2]


def test_a_helpers_own_imports_count_and_other_files_do_not():
    write("helper/__init__.py", "from .inner import NUMBER")
    write("helper/inner.py", "NUMBER = 3")
    before = seen(solver_file())
    write("unrelated.py", "")
    write("json.py", "raise ValueError")
    assert seen(solver_file()) == before
    write("helper/inner.py", "NUMBER = 4")
    number, id, _ = seen(solver_file())
    assert (number, id != before[1]) == (4, True)


def test_two_folders_each_keep_their_helper_and_a_copy_keeps_its_id():
    for folder, number in (("a", 5), ("b", 6), ("c", 5)):
        write(f"{folder}/helper.py", f"NUMBER = {number}")
        solver_file(f"{folder}/mine.py")
    jobs, _ = expand(["task=digits", "solver=./a/mine.py,./b/mine.py"], multirun=True)
    assert [job.make_solver().number() for job in jobs] == [5, 6]
    assert seen("a/mine.py") == seen("c/mine.py") != seen("b/mine.py")


def test_a_file_cannot_import_another_files_helper(capsys):
    write("a/helper.py", "NUMBER = 10")
    assert seen(solver_file("a/mine.py"))[0] == 10
    assert main(["run", "task=digits", f"solver={solver_file('b/mine.py')}"]) == 2
    assert "No module named 'helper'" in capsys.readouterr().err


def test_helpers_reach_a_worker_that_has_no_files():
    write("code/helper.py", "def get():\n    import late\n    return late.NUMBER")
    write("code/late.py", "NUMBER = 7")
    recipe = outside("solver", solver_file("code/mine.py", number="helper.get()"))
    shutil.rmtree("code")
    code = "import pickle, sys; print(pickle.load(sys.stdin.buffer).make().number())"
    printed = subprocess.check_output([sys.executable, "-c", code], input=pickle.dumps(recipe))
    assert printed.strip() == b"7"


def test_comments_change_the_code_but_not_its_logic():
    write("helper.py", "NUMBER = 8")
    before = outside("solver", solver_file())
    write("helper.py", '"""A docstring."""\n\nNUMBER = (8)  # eight')
    after = outside("solver", solver_file(imports="import helper  # ours"))
    assert after.code() != before.code()
    assert after.is_version(before.logic()) and not after.is_version(before.code())
    assert after.is_version(replace(after, helpers=()).code())  # as the first release stored it
    write("helper.py", "NUMBER = 9")
    assert not outside("solver", "mine.py").is_version(before.logic())


@pytest.mark.parametrize("place", ["import", "build", "fields"])
def test_a_file_leaves_the_global_state_as_it_was(place, capsys):
    def state():
        torchs = torch.get_default_dtype(), torch.is_grad_enabled(), torch.get_num_threads()
        more = torch.get_float32_matmul_precision(), torch.backends.cudnn.benchmark
        return *torchs, *more, torch.ones(1).device, Path.cwd(), os.environ.get("MINE")

    changes = (
        "import os; torch.set_default_dtype(torch.float64); torch.set_grad_enabled(False); "
        "torch.set_num_threads(3); torch.set_float32_matmul_precision('medium'); os.chdir('..'); "
        "torch.backends.cudnn.benchmark = True; os.environ['MINE'] = '1'"
    )
    meta = "torch.set_default_device('meta')"
    texts = {
        "import": f"{DISC}\n{changes}; {meta}",
        "build": DISC.replace(BUILD, f"        {changes}\n{BUILD}"),
        "fields": f"{DISC}\n    def __post_init__(self):\n        {changes}",
    }
    write("mine.py", texts[place])
    before = state()
    assert main(["run", "task=./mine.py", "solver=alm", "dry_run=true"]) == 0
    assert state() == before
    assert ("default dtype" in capsys.readouterr().err) == (place == "import")


@pytest.mark.parametrize("command", ["run", "tune", "check"])
@pytest.mark.parametrize(
    ("old", "new", "marker", "message"),
    [
        (BUILD, "        return {}['radius']", "return {}", "KeyError: 'radius'"),
        (BUILD, "        Nearest(self.radius)", "def build", "must return a Problem"),
        (BUILD, "        raise SystemExit(0)", "SystemExit", "sys.exit"),
        ("import torch", "import sys; sys.exit(0)", "sys.exit", "sys.exit"),
        ("radius: float", "radius: 'Flaot'", "Flaot", "'Flaot' is not defined"),
        ("radius: float", "radius: Flaot", "Flaot", "'Flaot' is not defined"),
        (BUILD, f"{BUILD}\n    def __post_init__(self): 1 / 0", "1 / 0", "ZeroDivisionError"),
    ],
)
def test_a_mistake_in_a_task_gets_its_line(command, old, new, marker, message, capsys):
    text = DISC.replace(old, new)
    write("mine.py", text)
    assert main([command, "task=./mine.py", "solver=alm"]) != 0
    error = capsys.readouterr().err
    number = next(n for n, line in enumerate(text.splitlines(), 1) if marker in line)
    assert f"mine.py, line {number}: " in error and message in error
    assert len(error.splitlines()) <= 2


@pytest.mark.parametrize("text", ["x = 1\ny = z", "x = 1\ndef f(:"])
def test_a_mistake_in_a_helper_gets_the_helpers_line(text, capsys):
    write("helper.py", text)
    assert main(["run", "task=digits", f"solver={solver_file()}"]) == 2
    assert "helper.py, line 2: " in capsys.readouterr().err


@pytest.mark.parametrize("command", ["tune", "check"])
@pytest.mark.parametrize("mistake", ["{}['x']", "raise SystemExit(0)"])
def test_a_step_that_raises_gets_its_line(command, mistake, capsys):
    step = f"    def step(self, state, oracle): {mistake}\n"
    write("mine.py", SOLVER.format(imports="", number=0) + step)
    assert main([command, "task=digits", "solver=./mine.py", "workers=1", "compile=false"]) != 0
    printed = "".join(capsys.readouterr())
    assert "mine.py, line 6: " in printed and "Traceback" not in printed


def test_a_task_without_a_validation_split_gets_advice_that_works(capsys):
    write("mine.py", DISC)
    words = ["run", "task=./mine.py", "solver=alm", "protocol=ranked", "dry_run=true"]
    assert main(words) == 2
    assert "select=last" in capsys.readouterr().err
    assert main([*words, "select=last"]) == 0


def test_a_package_that_does_not_import_is_named(workplace, monkeypatch, capsys):
    write("broken-1.0.dist-info/METADATA", "Name: broken\nVersion: 1.0\n")
    write("broken-1.0.dist-info/entry_points.txt", "[saddlebench.solvers]\nbroken = absent:Mine\n")
    monkeypatch.syspath_prepend(workplace)
    assert main(["run", "task=digits", "solver=broken"]) == 2
    assert "No module named 'absent'" in capsys.readouterr().err
