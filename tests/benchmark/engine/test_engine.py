"""The loop: stacks, budgets, outcomes, snapshots and compiled steps."""

import io
from dataclasses import replace

import pytest
import torch
from regression import Notices, Regression, assert_same, plan, sweep

from saddlebench.benchmark.engine import program
from saddlebench.benchmark.engine.callback import Callback
from saddlebench.benchmark.engine.loop import train
from saddlebench.benchmark.engine.run import Run
from saddlebench.benchmark.errors import UserError
from saddlebench.benchmark.metrics.diagnosis import diagnose, trend
from saddlebench.benchmark.metrics.general import optimality
from saddlebench.benchmark.problem import Request
from saddlebench.benchmark.streams import Stream
from saddlebench.solvers.dual_ascent import DualAscent


def test_stacked_traced_compiled_and_single_runs_agree():
    runs, callback = sweep(plan(steps=160, evaluations=3)), Notices()
    alone = []
    for run in runs:
        eager = run.problem.moved(lambda t: t)
        eager.stacks = False
        alone += train([replace(run, problem=eager)])
    assert_same(train(runs, compile=False), alone)
    assert_same(train(runs[:1], compile=False), alone[:1])
    assert_same(train(runs, compile=True, callback=callback), alone)
    assert callback.messages == []


def test_compiled_code_from_the_cache_has_this_steps_constants():
    x = torch.ones(3)
    for values in ([1.0, 2.0, 3.0], [4.0, 5.0, 6.0]):
        graph = program.trace(lambda x: [x * torch.tensor(values)], [x])  # noqa: B023
        assert program.compile_graph(graph, [x])(x)[0].tolist() == values


def test_without_a_compiler_one_line_is_said_and_training_goes_on(monkeypatch):
    runs, callback = sweep(plan(steps=5)), Notices()
    monkeypatch.setenv("CXX", "no-such-compiler")
    results = train(runs, compile=True, callback=callback)
    assert_same(results, train(runs, compile=False))
    assert len(callback.messages) == 1 and "C++ compiler" in callback.messages[0]
    assert "\n" not in callback.messages[0]


def test_auto_compiles_only_long_work(monkeypatch):
    class Compiling(BaseException):
        pass

    def refuse(*arguments):
        raise Compiling

    monkeypatch.setattr(program, "compile_graph", refuse)
    assert train(sweep(plan(steps=200)))[0].outcome == "finished"
    with pytest.raises(Compiling):
        train(sweep(plan(steps=10**6)))


def test_a_diverging_run_leaves_its_neighbours_alone():
    problem = Regression(widths=(3, 1))
    runs = [Run(problem, DualAscent(optimizer="sgd", lr=lr), plan(steps=140)) for lr in (0.01, 1e9)]
    calm, wild = train(runs)
    assert (calm.outcome, wild.outcome) == ("finished", "diverged")
    assert wild.steps < 140 and "finite" in wild.reason
    assert_same([calm], train(runs[:1]))


def test_the_plateau_rule_stops_each_run_at_its_own_step():
    problem = Regression(widths=(3, 1), batch_size=0)
    solvers = [DualAscent(optimizer="sgd", lr=0.1, dual_lr=rate) for rate in (0.3, 0.1)]
    stacked = train([Run(problem, s, plan(steps=2000, plateau=1e-3)) for s in solvers])
    assert stacked[0].steps != stacked[1].steps
    for solver, result in zip(solvers, stacked, strict=True):
        # The same rule, applied afterwards to the Lagrangians of a run that did not stop.
        curves = train([Run(problem, solver, plan(steps=400, evaluations=400))])[0].curves
        objective, y, c = (
            torch.tensor(curves[name], dtype=torch.float64)
            for name in ("train/objective", "multipliers", "constraints")
        )
        values = objective + (y * c).sum(1)
        means = torch.stack([values[max(k - 99, 0) : k + 1].mean() for k in range(400)])
        windows = means.unfold(0, 100, 1)
        expected = 100 + int((windows.amax(1) - windows.amin(1) < 1e-3).nonzero()[0])
        assert (result.outcome, result.steps) == ("converged", expected)
        torch.testing.assert_close(result.multipliers, y[expected])


@pytest.mark.parametrize(
    ("budget", "solver", "steps", "rows"),
    [
        ({"steps": 7}, {}, 7, 56),
        ({"epochs": 2}, {}, 10, 80),
        ({"epochs": 3}, {"balanced": True}, 6, 48),
        ({"rows": 100}, {}, 12, 96),
        ({"rows": 100}, {"constraint_batch": 6}, 5, 100),
        ({"rows": 100, "steps": 3}, {}, 3, 24),
    ],
)
def test_budgets(budget, solver, steps, rows):
    (result,) = train([Run(Regression(), DualAscent(**solver), plan(**budget))])
    assert (result.steps, result.rows) == (steps, rows)


def test_a_budget_in_seconds_is_spent():
    (result,) = train([Run(Regression(), DualAscent(), plan(seconds=0.05))])
    assert result.outcome == "finished" and result.seconds >= 0.05


@pytest.mark.parametrize("feasibility", [0.0, 0.5, 100.0])
def test_validation_chooses_feasibility_first(feasibility):
    chosen = plan(steps=120, evaluations=12, select="validation", feasibility=feasibility)
    (result,) = train([Run(Regression(), DualAscent(lr=0.1, dual_lr=0.3), chosen)])
    keys = ("train/max_violation", "val/max_violation", "val/loss")
    points = list(zip(*(result.curves[key][1:] for key in keys), strict=True))
    feasible = [loss for *violations, loss in points if max(violations) <= feasibility]
    assert bool(feasible) == (feasibility > 0)
    expected = min(feasible) if feasible else min(points)[-1]
    assert float(result.evaluation("val").loss) == expected


def test_the_least_violation_is_chosen_without_a_validation_split():
    problem = Regression()
    problem.splits = ("train",)
    chosen = plan(steps=24, evaluations=12, select="violation")
    (result,) = train([Run(problem, DualAscent(lr=0.1, dual_lr=3.0), chosen)])
    violations = result.curves["train/max_violation"][1:]
    assert float(problem.worst(result.evaluation("train").true)) == min(violations) < violations[-1]


def test_selection_needs_a_validation_split():
    problem = Regression()
    problem.splits = ("train",)
    with pytest.raises(UserError, match="validation split"):
        train([Run(problem, DualAscent(), plan(steps=1, select="validation"))])


def test_an_interrupted_run_resumes_to_the_same_result():
    class Stopper(Callback):
        stop, saved = False, {}

        def progress(self, step, share, objective, violation):
            self.stop = step >= 25

        def interrupted(self):
            return self.stop

        def snapshot(self, index, snapshot):
            file = io.BytesIO()
            torch.save(snapshot, file)
            self.saved[index] = torch.load(io.BytesIO(file.getvalue()), weights_only=True)

    runs, callback = sweep(plan(steps=60, evaluations=6, select="validation")), Stopper()
    assert {result.outcome for result in train(runs, callback=callback)} == {"interrupted"}
    resumed = [replace(run, resume=callback.saved[index]) for index, run in enumerate(runs)]
    assert_same(train(resumed), train(runs))


def test_optimality_residuals_vanish_at_the_solution():
    problem = Regression(widths=(3, 1), batch_size=0)
    solver = DualAscent(optimizer="sgd", lr=0.1, dual_lr=0.3)
    early, late = train([Run(problem, solver, plan(steps=steps)) for steps in (1, 3000)])
    assert optimality(early, "train")["stationarity"] > 0.1
    assert optimality(late, "train")["stationarity"] < 1e-6
    assert diagnose(late, 1e-4) is None


def test_conflicting_constraints_are_diagnosed():
    problem = Regression(levels=(-1.0, 1.0), batch_size=0, together=True)
    (result,) = train([Run(problem, DualAscent(lr=0.05), plan(steps=140))])
    text = diagnose(result, 0.01)
    assert "2 of 2" in text and "mean/a" in text and "growing" in text and "conflict" in text


@pytest.mark.parametrize(
    ("curve", "kind"),
    [
        ([0, -1, -2, -3, -4, -5], "growing"),
        ([0, 2, 0.5, 2, 0.4, 2.1], "oscillating"),
        ([0, 0.9, 1, 1.001, 1, 1.001], "settled"),
    ],
)
def test_trends(curve, kind):
    assert trend(curve) == kind


def test_streams_follow_splitmix64():
    # The generator's published first output for the seed 0.
    assert float(Stream(0).uniform(0, 1, 1)) == (0xE220A8397B1DCDAF >> 11) / 2**53


@pytest.mark.parametrize("seed", range(5))
def test_passes_visit_every_row_however_they_are_read(seed):
    stream, n, size = Stream(seed).child("rows"), 7 + seed, 2 + 3 * seed
    whole = stream.passes(n, 0, 3 * n, size)
    assert torch.equal(whole.view(-1, n).sort().values, torch.arange(n).expand(3 * size, n))
    assert not torch.equal(whole.view(-1, n)[0], whole.view(-1, n)[1])
    assert torch.equal(stream.passes(n, 5, 4, size), whole[5:9])


def test_balanced_batches_hold_each_group_equally():
    problem = Regression()
    index = problem.draw(problem.resolve(Request(per_group=3)), Stream(1), 0, 20)["index"]
    assert problem.split("train")["groups"][index].sum(1).tolist() == [3] * 20
