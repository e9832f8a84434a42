"""The layers are enforced and documented, and moved modules forward their names."""

import inspect
import os
import re
import shutil
import subprocess
import sys
import tomllib
from importlib import import_module
from pathlib import Path

import pytest

from saddlebench.benchmark.support.aliases import MOVED, RENAMED

ROOT = Path(__file__).parents[1]


def test_the_import_check_fails_on_an_arrow_that_runs_upward(tmp_path):
    for folder in ("benchmark", "datasets", "solvers"):
        ignored = shutil.ignore_patterns("__pycache__")
        shutil.copytree(ROOT / folder, tmp_path / "saddlebench" / folder, ignore=ignored)
    planted = tmp_path / "saddlebench" / "benchmark" / "sweep" / "planted.py"
    planted.write_text("import saddlebench.benchmark.plots.palette\n")
    check = shutil.which("lint-imports", path=Path(sys.executable).parent)
    done = subprocess.run(
        [check, "--no-cache", "--config", ROOT / "pyproject.toml"],
        env=os.environ | {"PYTHONPATH": str(tmp_path), "COLUMNS": "300"},
        capture_output=True,
        encoding="utf-8",
    )
    output = " ".join(done.stdout.split())
    assert done.returncode == 1 and "imports go down the layers BROKEN" in output
    assert "sweep.planted -> saddlebench.benchmark.plots.palette" in output


def test_the_architecture_page_shows_the_layers_that_are_enforced():
    settings = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))
    contracts = settings["tool"]["importlinter"]["contracts"]
    (layers,) = [c["layers"] for c in contracts if c.get("containers") == ["saddlebench.benchmark"]]
    page = (ROOT / "docs" / "architecture.md").read_text("utf-8")
    section = page.partition("## Layers")[2].partition("\n## ")[0]
    cells = re.findall(r"^\| (`.*?) \|", section, re.MULTILINE)
    assert [set(re.findall(r"\w+", cell)) for cell in cells] == [
        set(re.findall(r"\w+", layer)) for layer in layers
    ]


@pytest.mark.parametrize("old", MOVED)
def test_a_moved_module_forwards_the_names_of_its_new_homes(old):
    module, expected = import_module(f"saddlebench.{old}"), {}
    for home in reversed(MOVED[old]):
        names = vars(import_module(f"saddlebench.{home}"))
        expected |= {was: names[now] for was, now in RENAMED.items() if now in names} | names
    public = [n for n, value in expected.items() if n[0] != "_" and not inspect.ismodule(value)]
    assert public and [n for n in public if getattr(module, n, KeyError) is not expected[n]] == []
