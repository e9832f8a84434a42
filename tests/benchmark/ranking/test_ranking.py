import json
import math
from itertools import combinations

import numpy as np
import pytest
from made_up import rendered, run, runs
from scipy import stats

from saddlebench.benchmark.ranking import leaderboard as tables
from saddlebench.benchmark.ranking import statistics
from saddlebench.benchmark.ranking.board import boards
from saddlebench.benchmark.ranking.statistics import FEASIBLE, INFEASIBLE, Score


def ranks(records):
    (board,) = boards(records)
    return {entry.label: entry.rank for entry in board.entries}


@pytest.mark.parametrize("seeds", [1, 2, 5, 10])
def test_an_infeasible_solver_with_the_best_metric_does_not_win(seeds):
    records = runs("cheat", 0.99, 0.2, range(seeds)) + runs("honest", 0.7, 0.0, range(seeds))
    assert ranks(records) == {"honest": 1, "cheat": 2}


def test_surrogates_do_not_make_a_run_feasible():
    soft = runs("soft", 0.9, 0.2, metrics={"train/surrogate_violation": 0.0})
    hard = runs("hard", 0.8, 0.0, metrics={"train/surrogate_violation": 0.2})
    assert ranks(soft + hard) == {"hard": 1, "soft": 2}


def test_infeasible_solvers_are_ordered_by_violation():
    assert ranks(runs("far", 0.9, 0.5) + runs("near", 0.6, 0.1)) == {"near": 1, "far": 2}


@pytest.mark.parametrize("outcome", ["diverged", "failed"])
def test_a_broken_seed_counts_against_its_solver(outcome):
    def field(broken):
        lost = [run("wild", seed, None, outcome=outcome) for seed in range(broken)]
        return runs("calm", 0.8) + lost + runs("wild", 0.9, seeds=range(broken, 10))

    assert ranks(field(0)) == {"wild": 1, "calm": 2}
    assert list(ranks(field(1)).items()) == [("calm", 1), ("wild", 1)]
    assert ranks(field(6)) == ranks(field(10)) == {"calm": 1, "wild": 2}
    row = json.loads(rendered(field(1), "json"))["tables"][0]["rows"][1]
    assert (row["solver"], row["seeds"], row["feasible"], row["diverged"]) == ("wild", 10, 9, 1)


def test_a_metric_that_is_not_finite_counts_as_diverged():
    assert ranks([run("nan", 0, math.nan), run("poor", 0, 0.1, 9.0)]) == {"poor": 1, "nan": 2}
    assert json.loads(rendered([run("nan", 0, math.nan, math.inf)], "json"))["format"] == 1


def test_lower_is_better_for_other_metrics():
    def equation(solver, error):
        info = {"headline": "relative_l2"}
        return runs(solver, info=info, metrics={"test/relative_l2": error})

    assert ranks(equation("rough", 0.1) + equation("fine", 1e-5)) == {"fine": 1, "rough": 2}


def test_references_take_no_rank():
    constant = {"constant": {"test/accuracy": 0.55, "train/max_violation": 0.0}}
    records = runs("erm", 0.9, info=constant) + runs("alm", 0.8, info=constant)
    rows = json.loads(rendered(records, "json"))["tables"][0]["rows"]
    assert [(r["solver"], r.get("rank")) for r in rows] == [
        ("alm", 1),
        ("erm", None),
        ("constant", None),
    ]
    assert rows[2]["mean"] == pytest.approx(0.55)


@pytest.mark.parametrize(("seeds", "feasible"), [(10, 1), (5, 1), (10, 0), (10, 0.9), (10, 0.5)])
def test_two_samples_from_one_distribution_tie_at_the_stated_rate(seeds, feasible):
    random, count, separated = np.random.default_rng(0), 1000, 0
    for _ in range(count):
        shared = random.normal(size=seeds)
        samples = [
            {
                seed: Score(FEASIBLE if random.random() < feasible else INFEASIBLE, *values)
                for seed, values in enumerate(shared[:, None] + random.normal(size=(seeds, 2)))
            }
            for _ in range(2)
        ]
        separated += statistics.beats(
            *sorted(samples, key=lambda s: statistics.standing(s.values()))
        )
    margin = 3 * math.sqrt(0.05 * 0.95 / count)
    assert separated / count < 0.05 + margin
    # Where feasibility varies, the exact sign test is on the safe side.
    assert separated / count > (0.05 - margin if feasible in (0, 1) else 0)


def test_the_comparison_is_scipys_paired_t_test():
    random, verdicts = np.random.default_rng(1), set()
    for _ in range(100):
        a, b = sorted(random.normal(size=(2, 6)) + [[0], [1]] + 5 * random.normal(size=6), key=sum)
        first, second = ({i: Score(FEASIBLE, e, 0) for i, e in enumerate(s)} for s in (a, b))
        verdicts.add(verdict := statistics.beats(first, second))
        assert verdict == (stats.ttest_rel(a, b).pvalue < 0.05)
    assert verdicts == {True, False}


def test_intervals_match_textbook_values():
    assert statistics.estimate([1, 2, 3, 4, 5]) == pytest.approx((3, 2.776 * 0.5**0.5), abs=1e-3)
    assert statistics.wilson(8, 10) == pytest.approx((0.4902, 0.9433), abs=1e-4)
    assert statistics.estimate([2.0]) == (2.0, None)


def test_a_large_sweep_has_exactly_its_ties_and_no_rank_holds_a_separated_pair():
    random = np.random.default_rng(2)
    records = [
        run("a", seed, 0.8 + i / 1000 + random.normal() / 100, config={"solver.lr": i})
        for i in range(60)
        for seed in range(4)
    ]
    (board,) = boards(records)
    shown = [{other.label for other in row.tied} for row in board.ranked]
    for (i, above), (j, below) in combinations(enumerate(board.ranked), 2):
        separated = statistics.beats(above.scores, below.scores)
        assert (below.label in shown[i]) == (above.label in shown[j]) != separated
        assert above.rank < below.rank if separated else above.rank <= below.rank


def test_runs_without_the_tasks_metric_are_ranked_apart_by_objective():
    basic = [run(name, 0, config={"metrics": "basic"}) for name in "ab"]
    for record, objective in zip(basic, (0.7, 0.3), strict=True):
        record.metrics = {"train/max_violation": 0.0, "test/objective": objective}
    found = {
        b.headline: [(e.label, e.broken) for e in b.entries] for b in boards(basic + runs("c"))
    }
    assert found == {"objective": [("b", 0), ("a", 0)], "accuracy": [("c", 0)]}


@pytest.mark.parametrize(
    "other",
    [
        {"protocol": "paper"},
        {"task": "another"},
        {"overrides": {"task.tolerance": 0.1}},
        {"overrides": {"rows": 9999}},
        {"overrides": {"feasibility": 1.0}},
        {"config": {"task.width": 3}},
        {"config": {"rows": 9999}},
        {"info": {"subset": True}},
        {"info": {"data": "0123abcd"}},
        {"info": {"code": {"task": {"version": 2}}}},
    ],
    ids=str,
)
def test_what_is_never_ranked_together(other):
    first, second = boards(runs("a") + runs("b", **other))
    assert len(first.entries) == len(second.entries) == 1
    assert first.title != second.title


def test_settings_and_source_texts_of_one_solver_are_not_pooled():
    records = runs("a", 0.9, config={"solver.lr": 0.1}) + runs("a", 0.8, config={"solver.lr": 1.0})
    records += [
        r
        for text in "12"
        for r in runs("b", int(text) / 10, info={"code": {"solver": {"source": text}}})
    ]
    assert list(ranks(records)) == ["a (lr=0.1)", "a (lr=1)", "b (source=2)", "b (source=1)"]


def test_a_run_that_is_listed_twice_counts_once():
    assert len(boards(runs("a") * 2)[0].entries[0].runs) == 10


def test_mean_ranks_and_profiles():
    def task(name, **errors):
        return [
            run(s, seed, 1 - abs(e), float(e < 0), task=name)
            for s, e in errors.items()
            for seed in range(6)
        ]

    records = task("x", a=0.1, b=0.12, c=-0.05) + task("y", a=0.3, b=0.2, c=0.2, d=0.9)
    table = tables.summary(boards(records + runs("e", task="x", protocol="quick")))
    found = [(row["solver"], row["mean_rank"], list(row["profile"].values())) for row in table.data]
    assert found == [("b", 1.75, [0.5, 1, 1]), ("a", 2, [0.5, 0.5, 1]), ("c", 2.25, [0.5] * 3)]
    assert "left out: d." in table.audit[0]


def test_the_summary_takes_no_row_that_was_set_by_hand():
    field = [r for task in "xy" for r in runs("a", 0.7, task=task) + runs("b", 0.8, task=task)]
    by_hand = [r for task in "xy" for r in runs("a", 0.9, task=task, overrides={"solver.lr": 1})]
    assert [row["solver"] for row in tables.summary(boards(by_hand + field)).data] == ["b", "a"]
