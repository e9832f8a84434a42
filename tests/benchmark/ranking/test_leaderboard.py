import csv
import io
import json
import re
import shlex
import shutil
import subprocess
import sys

import pytest
from made_up import AWKWARD, rendered, run, runs, store
from markdown_it import MarkdownIt

from saddlebench.benchmark.commands.cli import main
from saddlebench.benchmark.ranking import formats
from saddlebench.benchmark.ranking import leaderboard as tables
from saddlebench.benchmark.ranking.board import boards
from saddlebench.benchmark.tracking.store import Store


def test_stored_runs_give_a_fixed_table(capsys):
    accuracies = {"alm": [0.80, 0.82, 0.84], "nupi": [0.81, 0.80, 0.84], "slow": [0.70, 0.71, 0.74]}
    store(run(s, seed, a) for s, found in accuracies.items() for seed, a in enumerate(found))
    assert main(["leaderboard"]) == 0
    assert [re.split(" {2,}", line)[:4] for line in capsys.readouterr().out.splitlines()[4:7]] == [
        ["1=", "alm", "0.8200 ± 0.0497", "3/3"],
        ["1=", "nupi", "0.8167 ± 0.0517", "3/3"],
        ["3", "slow", "0.7167 ± 0.0517", "3/3"],
    ]


def test_the_command_under_a_table_regenerates_it(capsys):
    store(runs("a", task="it's", seeds=range(2)) + runs("b", seeds=range(2)), "my runs")
    store(runs("c", task="it's", seeds=range(2)))
    main(["leaderboard", "--format", "json", "--experiment", "my runs"])
    table = json.loads(capsys.readouterr().out)["tables"][0]
    main([*shlex.split(table["command"])[1:], "--format", "json"])
    assert json.loads(capsys.readouterr().out)["tables"] == [table]
    assert [row["solver"] for row in table["rows"]] == ["a"]


def test_no_runs_is_a_short_message(capsys, workplace):
    assert main(["leaderboard"]) == 2
    assert "--baselines" in capsys.readouterr().err
    assert not list(workplace.iterdir())
    store(runs("a", task="compas", seeds=[0]))
    assert main(["leaderboard", "--task", "compass"]) == 2
    assert "Did you mean 'compas'" in capsys.readouterr().err


def test_the_leaderboard_imports_no_torch():
    store(runs("a", seeds=range(2)))
    code = (
        "import sys; from saddlebench.benchmark.cli import main; assert not main(['leaderboard'])"
    )
    subprocess.run([sys.executable, "-c", f"{code}; assert 'torch' not in sys.modules"], check=True)


@pytest.fixture
def awkward():
    """Each name serves as a solver, a task and a group that the audit names."""
    return [
        record
        for name in AWKWARD
        for record in runs(
            name, seeds=range(2), task=name, info={"group_sizes": {"test": {name: 3}}}
        )
    ]


def test_names_stay_text_in_the_terminal(awkward):
    text = rendered(awkward, "table")
    assert "\x1b" not in text
    assert all(formats.printable(name) in text for name in AWKWARD)


def test_names_stay_text_in_markdown(awkward):
    tokens = (
        MarkdownIt("commonmark").enable(["table", "strikethrough"]).parse(rendered(awkward, "md"))
    )
    inline = [token.children for token in tokens if token.type == "inline"]
    kinds = {child.type for children in inline for child in children}
    assert kinds == {"text", "strong_open", "strong_close"}  # the best figures are bold
    assert "html_block" not in {token.type for token in tokens}
    texts = ["".join(child.content for child in children) for children in inline]
    for name in map(formats.printable, AWKWARD):
        assert name in texts
        assert any(f"{name} has 3 test rows" in text for text in texts)


def test_names_stay_text_in_csv_and_json(awkward):
    rows = list(csv.DictReader(io.StringIO(rendered(awkward, "csv"))))
    assert not any(cell.startswith(("=", "+", "@")) for row in rows for cell in row.values())
    assert {"'=1+1", *AWKWARD[2:4]} <= {row["solver"] for row in rows}
    assert {t["rows"][0]["solver"] for t in json.loads(rendered(awkward, "json"))["tables"]} == set(
        AWKWARD
    )


def test_names_stay_text_in_mlflow_queries(capsys):
    for name in AWKWARD[:3] + ["x' OR '1'='1"]:
        Store().log(run(name, 0, task=name), name)
    assert not Store().outbox.paths()
    for name in AWKWARD[:3] + ["x' OR '1'='1"]:
        assert main(["leaderboard", "--task", name, "--experiment", name, "--format", "json"]) == 0
        (table,) = json.loads(capsys.readouterr().out)["tables"]
        assert [row["solver"] for row in table["rows"]] == [name]


@pytest.mark.skipif(not shutil.which("pdflatex"), reason="install pdflatex")
def test_the_latex_compiles_and_names_stay_text(awkward, workplace):
    found = boards(
        awkward + runs("a", 0.9) + runs("erm", 0.9, 0.1) + runs("".join(map(chr, range(32, 256))))
    )
    text = formats.latex([*map(tables.leaderboard, found), tables.summary(found)])
    assert r"a\_b \& 5\%" in text
    assert r"\textless{}script\textgreater{}" in text
    head = r"\documentclass{article}\usepackage{booktabs,graphicx}\begin{document}"
    (workplace / "paper.tex").write_text(f"{head}\n{text}\\end{{document}}", encoding="utf-8")
    done = subprocess.run(
        ["pdflatex", "-halt-on-error", "-no-shell-escape", "-interaction=nonstopmode", "paper.tex"],
        capture_output=True,
    )
    assert done.returncode == 0, done.stdout[-1500:]
    assert (workplace / "paper.pdf").stat().st_size > 1000
