from pathlib import Path

import pytest

from saddlebench.benchmark.checks.report import passes_on_task
from saddlebench.benchmark.commands import check
from saddlebench.benchmark.commands.cli import main
from saddlebench.benchmark.config.compose import expand
from saddlebench.benchmark.config.families import tasks_of

EXAMPLES = Path(__file__).parents[3] / "examples"
ASCENT = '        ascent = c + self.optimism * (c - state["last"])\n'
DISTANCE = '        distance = (x - self.data["target"]).square().sum()\n'


@pytest.fixture(autouse=True)
def short(monkeypatch):
    monkeypatch.setattr(check, "SOLUTION_STEPS", 300)


def checked(capsys, kind, example, old, new, *more):
    source = (EXAMPLES / example).read_text()
    assert old in source
    Path("mine.py").write_text(source.replace(old, new))
    code = main(["check", f"{kind}=./mine.py", "compile=false", *more])
    return code, capsys.readouterr().out


def line_of(text):
    return Path("mine.py").read_text().splitlines().index(f"        {text}") + 1


@pytest.mark.parametrize(
    ("mistake", "cure"),
    [
        ("ascent = c if c.max() > 0 else 2 * c", "torch.where"),
        ("ascent = c * __import__('math').sqrt(self.optimism)", "float fields are tensors"),
        ('ascent = state["last"].add_(c)', "Make a new tensor"),
        ("ascent = c + c[c > 0].sum()", "Multiply by the mask"),
        ("ascent = c + c.new_empty(3).normal_()", "oracle.uniform"),
        ("ascent = c + __import__('torch').ones(3)", "x.new_zeros"),
        ("ascent = c + len(c.tolist())", "Python lists"),
        ("ascent = c + missing", "NameError"),
    ],
)
def test_a_solvers_mistake_gets_its_line_and_cure(capsys, mistake, cure):
    code, out = checked(capsys, "solver", "optimistic.py", ASCENT, f"        {mistake}\n")
    assert code == 1
    assert f"mine.py, line {line_of(mistake)}: {mistake}" in out
    assert cure in out


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('"last": c}', '"latest": c}', "state['last'] is torch.float32 (3,) before a step"),
        ('"last": c}', '"last": c.double()}', "float64"),
        (", Report(at.objective + y @ c, at)", "", "no Report"),
        (ASCENT, "        vars(setting)['n'] = n = vars(setting).get('n', 0) + 1\n"
                 "        ascent = c * (1 + n % 7)\n", "Keep all that changes"),
    ],
)  # fmt: skip
def test_a_broken_state_is_named(capsys, old, new, message):
    code, out = checked(capsys, "solver", "optimistic.py", old, new)
    assert code == 1
    assert message in out


def test_a_wrong_sign_gets_a_note(capsys):
    fast = "solver.optimizer=sgd", "solver.lr=0.3", "solver.dual_lr=0.1"
    code, out = checked(capsys, "solver", "optimistic.py", "", "", *fast)
    assert (code, "ok    finds a known solution" in out) == (0, True)
    code, out = checked(
        capsys, "solver", "optimistic.py", "+ self.dual_lr", "- self.dual_lr", *fast
    )
    assert (code, "note  misses a known solution" in out) == (0, True)


@pytest.mark.parametrize(
    ("mistake", "cure"),
    [
        ("distance = (x - torch.tensor([3.0, 4.0])).square().sum()", "in its `data`"),
        ("distance = x[x > 0].sum()", "Multiply by the mask"),
    ],
)
def test_a_tasks_mistake_gets_its_line_and_cure(capsys, mistake, cure):
    code, out = checked(capsys, "task", "disc.py", DISTANCE, f"        {mistake}\n")
    assert code == 1
    assert f"mine.py, line {line_of(mistake)}" in out
    assert cure in out


def test_a_numeric_field_must_pass_through_data(capsys):
    old = "torch.tensor(radius)}\n"
    new = old + "        self.radius = radius\n"
    source = (EXAMPLES / "disc.py").read_text().replace(old, new)
    Path("mine.py").write_text(source.replace('self.data["radius"]', "self.radius"))
    assert main(["check", "task=./mine.py", "compile=false"]) == 1
    assert "FAIL  stacks" in capsys.readouterr().out


def test_constraints_must_match_their_names(capsys):
    code, out = checked(capsys, "task", "disc.py", '("inside",)', '("inside", "outside")')
    assert code == 1
    assert "the 2 named constraints" in out


def test_it_asks_what_to_check(capsys):
    assert main(["check"]) == 2
    assert main(["check", "solver=gauss_newton"]) == 2
    errors = capsys.readouterr().err
    assert "solver=./my_solver.py" in errors
    assert "task=NAME" in errors


@pytest.mark.parametrize("task", tasks_of("core"))
def test_a_sound_solver_passes_on_every_task_that_rank_takes_by_default(task, data_dir):
    words = [f"task={task}", "solver=dual_ascent", "protocol=ranked", f"data_dir={data_dir}"]
    (job,), options = expand([*words, "compile=false"])
    said = []
    assert passes_on_task(job, options, said.append), said
