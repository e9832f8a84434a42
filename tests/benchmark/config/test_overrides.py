"""Any command line gives jobs or a short refusal."""

import io
import random
import sys

import pytest

from saddlebench.benchmark.commands import list as list_command
from saddlebench.benchmark.commands.cli import main
from saddlebench.benchmark.config.compose import expand

DIGITS = ["task=digits", "solver=dual_ascent"]


@pytest.mark.parametrize(
    ("word", "message"),
    [
        ("solver.lr=true", "solver.lr should be a number"),
        ("task.hidden=[true]", "should be a number"),
        ("solver.lr=range(0.1,0.01)", "is empty"),
        ("solver.lr=range(0,1,0)", "step that is not 0"),
        ("solver.lr=range(0,nan)", "finite ends"),
        ("solver.lr=shuffle(range(0,1e12))", "100,000 runs at most"),
        ("solver.lr=glob(*)", "needs a list of values"),
        ("solver.lr=" + "[" * 500, "8 brackets at most"),
        ("steps=1e19", "steps"),
        ("steps=1e17", "steps must be at most"),
        ("data_dir=null", "data_dir should be a path"),
        ("workers=1e9", "workers must be at most"),
        ("solver.constraint_batch=1e9", "must be at most"),
        ("task.hidden=[1000000]", "at most"),
    ],
)
def test_a_bad_value_gets_one_line(word, message, capsys):
    assert main(["run", "-m", "dry_run=true", *DIGITS, word]) == 2
    (line,) = capsys.readouterr().err.splitlines()
    assert message in line


def test_a_key_given_twice_warns_and_the_last_value_holds(capsys):
    (job,), _ = expand([*DIGITS, "task=digits", "solver=erm"])
    (line,) = capsys.readouterr().err.splitlines()
    assert (job.solver, "solver is given twice" in line) == ("erm", True)


def test_momentum_with_adam_warns_once(capsys):
    expand([*DIGITS, "solver.momentum=0.9", "solver.optimizer=sgd"])
    assert not capsys.readouterr().err
    expand([*DIGITS, "solver.momentum=0.9", "solver.lr=1,2", "seeds=2"], multirun=True)
    (line,) = capsys.readouterr().err.splitlines()
    assert "solver.momentum has no effect with optimizer=adam" in line


KEYS = [
    *("task", "solver", "protocol", "metrics", "seeds", "steps", "rows", "seconds", "select"),
    *("split_seed", "precision", "workers", "experiment", "data_dir", "compile", "cluster.a"),
    *("task.hidden", "task.tolerance", "solver.lr", "solver.optimizer", "solver.milestones"),
    *("solver.batch_size", "solver.lr.x", "task.", "+steps", "~steps", "steps.a", "", "é\n"),
]
ATOMS = [
    *("0", "1", "3", "-1", "0.5", "1e9", "1e400", "9" * 400, "nan", "-inf", "null", "true", "sgd"),
    *("erm", "quick", "''", "'a,b'", "'1'", "${steps}", "???", "~x/y.py", "'~x'", "./a.py", "*"),
    *("'\0.py'", "'a\nb\nc'", "ε", "\udcff", "\x1b[2J", "1_0", " ", "\\", "'", "a" * 300),
]
FUNCTIONS = ["range", "choice", "interval", "glob", "sort", "shuffle", "int", "str", "tag", "f"]


def random_value(rng, depth=0):
    if depth > 2 or rng.random() < 0.5:
        return rng.choice(ATOMS[:4] if rng.random() < 0.4 else ATOMS)
    items = ",".join(random_value(rng, depth + 1) for _ in range(rng.randrange(4)))
    forms = items, f"[{items}]", f"{{a:{items}}}", f"{rng.choice(FUNCTIONS)}({items})"
    text = rng.choice(forms)
    return text[: rng.randrange(len(text) + 1)] if rng.random() < 0.1 else text


@pytest.mark.parametrize("seed", range(4))
def test_any_text_gives_jobs_or_a_refusal_in_one_line(seed, capsys, monkeypatch):
    def compose_only(words):
        jobs, _ = expand(words, multirun=True)
        assert jobs
        assert all(job.make_task() and job.make_solver() and job.plan() for job in jobs)
        return 0

    monkeypatch.setattr(list_command, "main", compose_only)
    rng, codes = random.Random(seed), []
    for _ in range(400):
        key = rng.choice(KEYS)
        word = f"{key}={random_value(rng)}"
        codes.append(main(["list", *(w for w in DIGITS if not w.startswith(f"{key}=")), word]))
        errors = [s for s in capsys.readouterr().err.splitlines() if not s.startswith("warning")]
        assert (codes[-1], len(errors)) in ((0, 0), (2, 1)), word
        assert all(line.isprintable() for line in errors), word
    assert min(codes.count(0), codes.count(2)) > 30


def test_text_that_the_output_cannot_encode_is_escaped(monkeypatch):
    stream = io.TextIOWrapper(io.BytesIO(), encoding="cp1252")
    monkeypatch.setattr(sys, "stdout", stream)
    assert main(["list", *DIGITS, "experiment='ε ±'"]) == 0
    stream.flush()
    assert "experiment=\\u03b5 ±" in stream.buffer.getvalue().decode("cp1252")


def test_the_data_command_reads_quotes_as_run_does(workplace, capsys):
    main(["data", "--check", "task='compas'", "data_dir='my data'"])
    assert f"Data folder: {workplace.resolve() / 'my data'}\n" in capsys.readouterr().out
