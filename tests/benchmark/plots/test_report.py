import errno
import os
import re
import shutil
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
from made_up import AWKWARD, run, runs, store
from playwright.sync_api import sync_playwright

from saddlebench.benchmark.commands.cli import main
from saddlebench.benchmark.config.compose import expand
from saddlebench.benchmark.plots import charts, drawing, palette
from saddlebench.benchmark.plots.maps import solution_maps
from saddlebench.benchmark.ranking import formats
from saddlebench.benchmark.ranking.board import boards
from saddlebench.benchmark.sweep.training import train_stack

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")
QUIET = ["--disable-background-networking", "--disable-component-update", "--no-pings"]
QUIET += ["--host-resolver-rules=MAP * ~NOTFOUND"]
GROUPS = [*AWKWARD[:3], "<b>bold</b>"]


def detailed(solver, accuracy, **fields):
    """With all that the report draws, in groups with awkward names."""
    metrics = {
        f"test/{m}/{g}": i / 10 for m in ("rate", "class_error") for i, g in enumerate(GROUPS)
    }
    curves = {"step": [0, 5, 10], "seconds": [0, 0.1, 0.2], "train/loss": [0.7, 0.5, 0.4]}
    curves["train/max_violation"] = [0.3, float("nan"), 0.0]
    multipliers = {f"loss/{group}": i + 1.0 for i, group in enumerate(GROUPS)}
    made = runs(solver, accuracy, seeds=range(3), metrics=metrics, **fields)
    return [replace(record, curves=curves, multipliers=multipliers) for record in made]


@pytest.fixture(scope="module")
def equation():
    words = "task=convection solver=penalty task.beta=1 task.width=8 task.depth=1 task.points=32"
    jobs, options = expand([*words.split(), "steps=50", "solver.lr=0.03", "evaluations=2"])
    return train_stack(jobs, ["0"], options)


@pytest.mark.skipif(not CHROMIUM, reason="install chromium")
def test_the_page_works_offline_sorts_and_keeps_names_as_text(workplace, equation):
    accuracies = dict(zip(AWKWARD, (0.7, 0.9, 0.05, 0.8, 0.6), strict=True))
    tight = {"config": {"task.tolerance": 0.0}}
    store(r for name, accuracy in accuracies.items() for r in detailed(name, accuracy, **tight))
    store([run("broken", 0, None, **tight), *detailed("erm", 0.95, **tight), *equation])
    store(detailed(AWKWARD[0], 0.9, overrides={"task.tolerance": 0.1}))
    store(detailed(AWKWARD[0], 0.9, task=AWKWARD[0]))
    assert main(["report"]) == 0

    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=CHROMIUM, args=QUIET)
        page, problems, requests = browser.new_page(offline=True), [], []
        page.on("console", lambda m: m.type == "error" and problems.append(m.text))
        page.on("pageerror", lambda error: problems.append(str(error)))
        page.on("request", lambda request: requests.append(request.url))
        page.goto(address := (workplace / "report.html").as_uri(), timeout=0)
        page.set_default_timeout(300_000)
        page.wait_for_selector(".chart .main-svg")
        page.evaluate("dispatchEvent(new Event('beforeprint'))")
        page.wait_for_function("[...document.querySelectorAll('.chart')].every(c => c.data)")

        titles = " ".join(page.locator(".gtitle").all_text_contents())
        for title in [
            "Performance profiles",
            "against tolerance",
            "loss against steps",
            "violation against seconds",
            "Multipliers",
            "Positive rate by group",
            "Dual against error",
            "Solution",
            "Absolute error",
        ]:
            assert title in titles

        heading = page.get_by_role(
            "heading", name="toy, protocol=ranked, task.tolerance=0", exact=True
        )
        section = page.locator("section", has=heading)
        column = section.locator("tbody td:nth-child(2)")
        order = [formats.printable(n) for n in sorted(accuracies, key=accuracies.get)]
        assert column.all_text_contents() == [*order[::-1], "broken"]
        for expected in (order, order[::-1]):
            section.get_by_role("button", name="test accuracy").click()
            assert column.all_text_contents() == [*expected, "broken"]
        assert section.locator("tfoot td:nth-child(2)").all_text_contents() == ["erm"]
        assert section.locator("pre").text_content().startswith("saddlebench leaderboard --task")

        assert set(order) <= set(section.locator(".legendtext").all_text_contents())
        assert set(GROUPS) <= set(section.locator(".xtick").all_text_contents())
        assert page.evaluate("window.ran") is None
        assert problems == []
        assert [url for url in requests if not url.startswith(("data:", "blob:"))] == [address]
        browser.close()


@pytest.mark.filterwarnings("ignore:Glyph")
def test_charts_come_as_pdf_files(workplace):
    store(r for name in AWKWARD for r in detailed(name, 0.8, task="../a$b"))
    assert main(["report", "--output", "out/page.html", "--pdf", "out/pdf"]) == 0
    files = list(Path("out/pdf").iterdir())
    assert len(files) == Path("out/page.html").read_text("utf-8").count('<div class="chart"') == 9
    assert all(
        re.fullmatch(r"[\w-]+\.pdf", f.name) and f.read_bytes()[:4] == b"%PDF" for f in files
    )


def test_an_output_that_cannot_be_written_is_a_short_message(capsys):
    store([run("a", 0)])
    assert main(["report", "--output", "."]) == 2
    assert "Choose another --output" in capsys.readouterr().err


def test_the_maps_show_the_stored_weights(equation):
    (board,) = boards(equation)
    solution, error = solution_maps(board, lambda record: record)
    exact = np.sin(np.array(solution.xs) - np.array(solution.ys)[:, None])
    assert np.abs(solution.values - exact) == pytest.approx(np.array(error.values), abs=2e-3)
    relative = np.linalg.norm(error.values) / np.linalg.norm(exact)
    assert relative == pytest.approx(equation[0].metrics["test/relative_l2"], rel=0.03)


def test_a_run_whose_task_cannot_be_rebuilt_has_no_maps(equation):
    (board,) = boards([replace(equation[0], task="from_a_file")])
    assert solution_maps(board, lambda record: record) == []


def test_curves_are_medians_in_which_a_blown_up_seed_counts():
    losses = [[1, 0.1], [2, 0.2], [6, float("nan")]]
    records = [
        replace(run("a", seed), curves={"step": [0, 9], "train/loss": loss})
        for seed, loss in enumerate(losses)
    ]
    (chart,) = [c for c in charts.for_board(boards(records)[0]) if "steps" in c.title]
    assert (chart.series[0].x, chart.series[0].y) == ([0, 9], [2, 0.2])


def test_the_front_joins_tolerances_and_nothing_else():
    records = [run("a", 0, 0.7 + t, overrides={"task.tolerance": t}) for t in (0.1, 0.01)]
    records += [run("a", 0, config={"task.tolerance": 0.0})]
    records += [run("a", 0, overrides={"task.tolerance": 0.2, "steps": 3})]
    ((_, (chart,)),) = charts.fronts(boards(records))
    assert chart.series[0].x == [0, 0.01, 0.1]
    assert chart.series[0].y == pytest.approx([0.8, 0.71, 0.8])


@pytest.mark.parametrize(("flags", "place"), [("", "report.html"), ("--pdf charts", "line.pdf")])
def test_a_full_disk_is_named_and_costs_no_earlier_report(capsys, monkeypatch, flags, place):
    store([run("a", 0)])
    Path("report.html").write_text("earlier")
    room, fsync = iter(range(bool(flags))), os.fsync

    def full(descriptor):
        if next(room, None) is None:
            raise OSError(errno.ENOSPC, "No space left on device")
        fsync(descriptor)

    monkeypatch.setattr(os, "fsync", full)
    assert main(["report", *flags.split()]) == 2
    assert f"{place}: No space left on device" in capsys.readouterr().err
    assert flags or Path("report.html").read_text() == "earlier"


def test_two_dozen_solvers_look_different_in_the_one_palette():
    series = [charts.Series(str(index), [], []) for index in range(24)]
    looks = drawing.looks([charts.Chart("", "", "", series)])
    assert len({looks[one.label][:2] for one in series}) == 24
    assert {looks[one.label][0] for one in series} == set(palette.HUES)
