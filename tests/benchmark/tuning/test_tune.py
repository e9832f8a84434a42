import json
from pathlib import Path

import pytest
import yaml

from saddlebench.benchmark.commands.cli import main
from saddlebench.benchmark.config.compose import expand
from saddlebench.benchmark.errors import UserError
from saddlebench.benchmark.ranking import statistics
from saddlebench.benchmark.ranking.statistics import BROKEN, FEASIBLE, INFEASIBLE, Score
from saddlebench.benchmark.sweep.training import train_stack
from saddlebench.benchmark.tracking.store import Store
from saddlebench.benchmark.tuning import study

TASK = """
import torch
from saddlebench.benchmark.network import Network, mlp
from saddlebench.benchmark.problem import Task
from saddlebench.datasets.fairness import FairnessProblem, terms_of

class Toy(Task):
    #: The split whose labels are turned over.
    flip: str = "none"

    def build(self, split_seed, data_dir):
        random, tables = torch.Generator().manual_seed(0), {}
        for split in ("train", "val", "test"):
            groups = torch.arange(200) % 2
            inputs = torch.randn(200, 3, generator=random) + 0.5 * groups[:, None]
            labels = inputs.sum(1) + torch.randn(200, generator=random) > 0.75
            labels = (labels ^ (split == self.flip)).float()
            tables[split] = {"inputs": inputs, "labels": labels, "groups": groups}
        network, terms = Network(lambda: mlp((3, 1))), terms_of("parity", 0.05, "overall")
        return FairnessProblem(terms, network, tables, ("a", "b"), batch_size=50)
"""
SOLVER = """
from saddlebench.benchmark.settings import setting
from saddlebench.benchmark.solver import Report, Solver

class Mine(Solver):
    lr: float = setting(0.1, search=(0.01, 10.0))
    weight: float = setting(1.0, search=(0.0, 10.0))

    def init(self, x, oracle):
        return {"x": x}

    def step(self, state, oracle):
        def penalised(at):
            return at.objective + self.weight * at.constraints.clamp(min=0).sum()

        at, gradient = oracle.gradient(penalised, state["x"])
        return {"x": state["x"] - self.lr * gradient}, Report(at.objective, at)
"""
PAIR = ["task=./toy.py", "solver=./mine.py", "steps=12", "evaluations=4", "select=validation"]
PAIR += ["feasibility=0.05", "workers=1", "device=cpu"]
TUNED = Path("results/tuned/toy/mine.yaml")


@pytest.fixture(autouse=True)
def stacks(workplace, monkeypatch):
    """The stacks that tuning trains, in rounds of four trials."""
    Path("toy.py").write_text(TASK)
    Path("mine.py").write_text(SOLVER)
    seen = []

    def spy(jobs, *rest):
        seen.append(jobs)
        return train_stack(jobs, *rest)

    monkeypatch.setattr(study, "train_stack", spy)
    monkeypatch.setattr(study, "ROUND", 4)
    return seen


def tune(*words, trials=8):
    assert main(["tune", f"--trials={trials}", *PAIR, *words]) == 0
    return yaml.safe_load(TUNED.read_text())


def final(*words):
    jobs, options = expand([*PAIR, "protocol=ranked", "seeds=3", *words])
    return train_stack(jobs, "abc", options)


def test_rounds_train_as_stacks_on_fresh_seeds_and_run_picks_up_the_best(stacks):
    found = tune("seeds=2")
    assert [len(stack) for stack in stacks] == [8, 8]
    assert {job.seed for stack in stacks for job in stack} == {1000, 1001}
    assert stacks[0][0].make_solver().lr == 0.1
    assert Store().records() == []

    # Train every trial again, and choose by the stated rule without the study's help.
    jobs, options = stacks[0] + stacks[1], expand(PAIR)[1]
    records = train_stack(jobs, [""] * 16, options)
    trials = [records[i : i + 2] for i in range(0, 16, 2)]
    feasible = [t for t in trials if all(r.metrics["val/max_violation"] <= 0.05 for r in t)]
    assert 0 < len(feasible) < len(trials)
    best = max(feasible, key=lambda trial: sum(r.metrics["val/accuracy"] for r in trial))[0]
    assert found["solver"] == {name: best.config[f"solver.{name}"] for name in ("lr", "weight")}

    record = final()[0]
    assert record.config["solver.lr"] == found["solver"]["lr"]
    assert record.info["tuning"] == found["provenance"]
    assert not any(key.startswith("solver.") for key in record.overrides)
    assert expand(PAIR)[0][0].make_solver().lr == 0.1


def test_test_labels_change_no_tuned_value_and_no_chosen_iterate(stacks):
    def outcome(flip):
        stacks.clear()
        found = tune(f"task.flip={flip}")
        tried = [job.solver_recipe.fields for stack in stacks for job in stack]
        records = final(f"task.flip={flip}")
        choices = (tried, found["solver"], [(run.reason, run.weights) for run in records])
        return choices, records[0].metrics["test/accuracy"]

    (plain, accuracy), (flipped, flipped_accuracy) = outcome("none"), outcome("test")
    assert plain == flipped
    assert len(plain[0]) == 8
    assert all("validation chose" in reason for reason, _ in plain[2])
    assert flipped_accuracy == pytest.approx(1 - accuracy)
    assert accuracy > 0.6
    # The same change to the validation labels does alter all three, so the test can fail.
    assert all(a != b for a, b in zip(plain, outcome("val")[0], strict=True))


def test_a_study_resumes_and_ends_as_if_never_stopped(stacks, monkeypatch):
    spy = study.train_stack

    def interrupt(*arguments):
        if stacks:
            raise KeyboardInterrupt
        return spy(*arguments)

    monkeypatch.setattr(study, "train_stack", interrupt)
    assert main(["tune", "--trials=8", *PAIR]) == 130
    assert not TUNED.exists()
    monkeypatch.setattr(study, "train_stack", spy)
    resumed = tune()
    assert len(stacks) == 2
    assert tune() == resumed
    assert len(stacks) == 2
    assert tune("force=true") == resumed
    assert stacks[2:] == stacks[:2]


@pytest.mark.parametrize("edit", ["\n# changed", "    version = 2\n"])
def test_a_tuned_file_for_other_code_is_refused(edit, stacks):
    tune(trials=2)
    Path("mine.py").write_text(SOLVER + edit)
    with pytest.raises(UserError, match="another version"):
        final()
    tune(trials=2)
    assert len(stacks) == 2
    assert final()[0].outcome == "finished"


def test_a_typed_field_is_held_and_saved():
    found = tune("solver.weight=1", "solver.batch_size=20", trials=2)
    assert list(found["provenance"]["space"]) == ["lr"]
    assert (found["solver"]["weight"], found["solver"]["batch_size"]) == (1, 20)


def test_whole_numbers_choices_and_refused_values(stacks, capsys):
    fields = "    k: int = setting(2, high=2, search=(1, 9))\n"
    fields += "    kind: str = setting('a', search=['a', 'b'])\n"
    Path("mine.py").write_text(SOLVER + fields)
    found = tune(trials=4)
    assert found["solver"]["k"] in (1, 2)
    assert found["solver"]["kind"] in "ab"
    assert "counts as failed" in capsys.readouterr().err


def test_a_study_in_which_every_trial_diverges_saves_nothing(capsys):
    Path("mine.py").write_text(SOLVER.replace("self.lr * gradient", "gradient / 0"))
    assert main(["tune", "--trials=2", *PAIR]) == 2
    assert "nothing is saved" in capsys.readouterr().err
    assert not TUNED.exists()


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (["--trials=0"], "at least 1"),
        (["protocol=paper"], "Only protocol=ranked"),
        (["-m", "task.flip=none,val"], "one tuned file"),
        (["solver.lr=1", "solver.weight=1"], "no field left"),
        (["solver.rl=1"], "Unknown key"),
        (["executor=ray"], "in this process"),
        (["task=digits", "task.validation=0", "select=last"], "no val split"),
    ],
)
def test_mistakes_are_refused_before_any_training(words, message, stacks, capsys):
    assert main(["tune", *PAIR, *words]) == 2
    assert message in capsys.readouterr().err
    assert not stacks


def test_a_dry_run_trains_and_writes_nothing(stacks, capsys):
    assert main(["tune", *PAIR, "dry_run=true"]) == 0
    assert "over lr, weight" in capsys.readouterr().out
    assert not stacks and not Path("results").exists()


def test_a_damaged_study_is_reported(capsys):
    tune(trials=1)
    (journal,) = Path("results/.saddlebench/studies").iterdir()
    journal.write_text(json.dumps({"format": 1}))
    assert main(["tune", *PAIR]) == 2
    assert "force=true" in capsys.readouterr().err


def test_the_search_orders_trials_as_the_leaderboard_does():
    kinds = [Score(FEASIBLE, e, 0) for e in (-3, 0.1, 50)] + [Score(BROKEN)]
    kinds += [Score(INFEASIBLE, 0, violation) for violation in (0.02, 900)]
    trials = [[a, b] for a in kinds for b in kinds]
    assert sorted(trials, key=study.loss) == sorted(trials, key=statistics.standing)
