"""The tutorial's own commands, with fewer trials and seeds."""

import re
import shlex
import shutil
import subprocess
from pathlib import Path

import pytest

from saddlebench.benchmark import main

ROOT = Path(__file__).parents[1]
SMALL = {"rank": ["--trials=4", "--studies=2", "compile=false"], "run": ["compile=false"]}


@pytest.mark.skipif(not shutil.which("pdflatex"), reason="install LaTeX")
def test_one_solver_file_becomes_a_page(capsys, workplace):
    text = (ROOT / "docs" / "tutorial.md").read_text("utf-8")
    shutil.copy(ROOT / "examples" / "optimistic.py", workplace)
    for language, code in re.findall(r"^```(\w+)\n(.*?)^```", text, re.MULTILINE | re.DOTALL):
        if language == "latex":
            Path("paper.tex").write_text(code)
        for line in code.replace("\\\n", "").splitlines() if language == "sh" else ():
            command, _, output = line.replace("seeds=10", "seeds=2").partition(" > ")
            program, *words = shlex.split(command)
            if program == "saddlebench":
                assert main(words + SMALL.get(words[0], [])) == 0
                Path(output or "printed").write_text(capsys.readouterr().out, "utf-8")
            else:
                subprocess.run([program, *words], check=True, capture_output=True)
    assert "Overfull" not in Path("paper.log").read_text("latin-1")
    assert Path("paper.pdf").stat().st_size > 10_000
    results, ablation = (Path(f"{name}.tex").read_text("utf-8") for name in ("results", "ablation"))
    assert all(word in results for word in ("Ours &", "alm &", r"\mathbf", r"\label"))
    assert "optimism = 10 &" in ablation
