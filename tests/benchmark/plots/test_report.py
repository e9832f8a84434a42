import errno
import os
import re
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
from made_up import AWKWARD, detailed, run, store, tuned_runs

from saddlebench.benchmark.commands.cli import main
from saddlebench.benchmark.config.compose import expand
from saddlebench.benchmark.config.plugins import built_in
from saddlebench.benchmark.plots import across, curves, outcomes
from saddlebench.benchmark.plots.charts import Who
from saddlebench.benchmark.plots.looks import looks
from saddlebench.benchmark.plots.maps import solution_maps
from saddlebench.benchmark.ranking.answer import fields_of
from saddlebench.benchmark.ranking.board import boards
from saddlebench.benchmark.sweep.training import train_stack


@pytest.fixture(scope="module")
def equation():
    words = "task=convection solver=penalty task.beta=1 task.width=8 task.depth=1 task.points=32"
    jobs, options = expand([*words.split(), "steps=50", "solver.lr=0.03", "evaluations=2"])
    return train_stack(jobs, ["0"], options)


@pytest.mark.filterwarnings("ignore:Glyph")
def test_charts_come_as_pdf_files(workplace):
    store(r for name in AWKWARD for r in detailed(name, 0.8, task="../a$b"))
    assert main(["report", "--output", "out/page.html", "--pdf", "out/pdf"]) == 0
    files = list(Path("out/pdf").iterdir())
    assert len(files) == Path("out/page.html").read_text("utf-8").count("<figure data-chart") > 5
    assert not any(b"/Type3" in file.read_bytes() for file in files)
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
    (chart,) = [c for c in curves.further_curves(boards(records)[0]) if "loss" in c.title]
    assert (chart.series[0].x, chart.series[0].y) == ([0, 9], [2, 0.2])


def test_the_front_joins_tolerances_and_nothing_else():
    records = [run("a", 0, 0.7 + t, overrides={"task.tolerance": t}) for t in (0.1, 0.01)]
    records += [run("a", 0, config={"task.tolerance": 0.0})]
    records += [run("a", 0, overrides={"task.tolerance": 0.2, "steps": 3})]
    ((_, (chart,)),) = across.fronts(boards(records))
    assert chart.series[0].x == [0, 0.01, 0.1]
    assert chart.series[0].y == pytest.approx([0.8, 0.71, 0.8])


@pytest.mark.parametrize(("flags", "place"), [("", "report.html"), ("--pdf charts", ".pdf")])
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


def test_a_solver_looks_the_same_in_every_report_and_unlike_any_other():
    rows = [Who(name, name, name) for name in built_in("solver")]
    together = looks(rows)
    assert len(set(together.values())) == len(rows)
    assert all(looks([row]) == {row.label: together[row.label]} for row in rows)


def test_a_seed_that_stops_early_counts_at_every_point():
    paths = [([0, 2], [1, 0.1]), ([0, 2], [1, 0.2]), ([0, 2, 8], [1, 0.9, 0.8])]
    records = [
        replace(run("a", seed), curves={"seconds": x, "train/loss": y})
        for seed, (x, y) in enumerate(paths)
    ]
    grid, (_, median, _) = curves.quartiles(records, "train/loss", "seconds")
    assert (grid.tolist(), median.tolist()) == ([0, 2, 8], [1, 0.2, 0.2])


def test_a_row_with_one_infeasible_seed_lies_beyond_the_line():
    chart = outcomes.overview(boards([run("a", s, 0.8, 0.03 * (s == 0)) for s in range(10)])[0])
    (point,) = chart.series
    assert point.x[0] > chart.x.limit
    assert point.marker == "hollow"


def test_profiles_leave_out_a_solver_that_missed_a_task():
    records = tuned_runs("lucky", [0.99] * 10, task="one")
    for task in ("one", "two"):
        records += tuned_runs("a", [0.8] * 10, task=task) + tuned_runs("b", [0.7] * 10, task=task)
    (field,) = fields_of(boards(records))
    lines = {line.who.label: line for line in across.profiles(field).series}
    assert {name: line.y[0] for name, line in lines.items()} == {"a": 1, "b": 0}
