"""Optuna's search over a solver's ranges. It sees validation figures and nothing else."""

import dataclasses
import json
import math
from collections.abc import Collection, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

import optuna
import yaml
from optuna.distributions import CategoricalDistribution, FloatDistribution, IntDistribution

from saddlebench.benchmark.config.job import Job, Options
from saddlebench.benchmark.errors import UserError
from saddlebench.benchmark.ranking import statistics
from saddlebench.benchmark.ranking.board import REFERENCE, departures, words
from saddlebench.benchmark.ranking.statistics import Score
from saddlebench.benchmark.support import atomic
from saddlebench.benchmark.sweep.identity import identify
from saddlebench.benchmark.sweep.progress import Progress
from saddlebench.benchmark.sweep.stacks import plan_stacks
from saddlebench.benchmark.sweep.training import train_stack

FORMAT = 1
#: Trials that are asked for together, and so train as one stack. The first round is random.
ROUND = 12
#: Tuning counts its seeds from here, far from those of the final runs.
FIRST_SEED = 1000
Fields = dict[str, Any]


def space(job: Job, pinned: Collection[str] = ()) -> dict[str, Any]:
    """An Optuna distribution for each of the solver's fields that has a search range."""
    found: dict[str, Any] = {}
    for field in dataclasses.fields(job.make_solver()):
        search = field.metadata.get("search")
        if search is None or field.name in pinned:
            continue
        try:
            if isinstance(search, list):
                found[field.name] = CategoricalDistribution(search)
            else:
                whole = field.type in (int, "int", int | None, "int | None")
                kind = IntDistribution if whole else FloatDistribution
                found[field.name] = kind(*search, log=min(search) > 0)
        except (TypeError, ValueError):
            raise UserError(
                f"solver.{field.name} has search={search!r}. Give (low, high) or a list of choices."
            ) from None
    if not found:
        raise UserError(
            f"{job.solver} has no field left to search. Declare one, as in "
            "lr: float = setting(1e-3, search=(1e-4, 1e-1))."
        )
    return found


def loss(scores: Sequence[Score]) -> float:
    """The leaderboard's order as one number. TPE uses only the order of its trials."""
    count, (infeasible, broken, mean) = len(scores), statistics.standing(scores)
    tier = round(infeasible * count) * (count + 1) + round(broken * count)
    return tier + (1 + mean / (1 + abs(mean))) / 2


class Study:
    """One task and solver. `jobs` differ in their seeds only; `pinned` fields are not searched.

    The search is deterministic and each run's score is saved as it comes. A study resumes by
    replaying the search, and trains only the runs whose scores it lacks.
    """

    def __init__(
        self, jobs: Sequence[Job], options: Options, root: Path, pinned: Collection[str] = ()
    ) -> None:
        self.jobs = [replace(job, seed=FIRST_SEED + job.seed) for job in jobs]
        self.job, self.options = self.jobs[0], options
        self.label = f"{self.job.task}, {self.job.solver}"
        self.space = space(self.job, pinned)
        self.pinned = {name: self.job.solver_recipe.fields[name] for name in pinned}
        problem = self.job.problem(options.data_dir)
        if "val" not in problem.splits:
            raise UserError(f"{self.job.task} has no val split, and tuning reads no other.")
        self.headline = problem.headline
        self.output = root / "tuned" / self.job.task / f"{self.job.solver}.yaml"
        name = f"{self.job.task}-{identify(replace(self.job, seed=FIRST_SEED), problem)[:16]}.json"
        self.journal = root / ".saddlebench" / "studies" / name
        self.scores: dict[str, Score] = {}
        if self.journal.exists() and not options.force:
            try:
                saved = json.loads(self.journal.read_bytes())["scores"]
                self.scores = {key: Score(*score) for key, score in saved.items()}
            except (ValueError, KeyError, TypeError):
                raise UserError(
                    f"{self.journal} is damaged. Add force=true to start anew."
                ) from None

    def search(self, trials: int) -> dict[str, Any]:
        """Run the trials, write the best one's fields to `output`, and return that document."""
        optuna.logging.set_verbosity(optuna.logging.ERROR)
        study = optuna.create_study(direction="minimize")
        study.enqueue_trial(self._defaults())
        tried: list[tuple[Fields, list[Score]]] = []
        while len(tried) < trials:
            study.sampler = optuna.samplers.TPESampler(
                seed=len(tried), n_startup_trials=ROUND, multivariate=True, constant_liar=True
            )
            asked = [study.ask(self.space) for _ in range(min(ROUND, trials - len(tried)))]
            candidates = [{k: _rounded(v) for k, v in trial.params.items()} for trial in asked]
            label = f"{self.label}, trials {len(tried) + 1} to {len(tried) + len(asked)}"
            self._train(candidates, Progress(label))
            for trial, fields in zip(asked, candidates, strict=True):
                tried.append((fields, [self.scores[_text([fields, j.seed])] for j in self.jobs]))
                study.tell(trial, loss(tried[-1][1]))
        best = min(range(trials), key=lambda index: loss(tried[index][1]))
        return self._save(*tried[best], best, trials)

    def _defaults(self) -> Fields:
        """The untuned values are the first trial, as far as they lie in the ranges."""
        defaults: Fields = {}
        for name, ends in self.space.items():
            value = self.job.solver_recipe.fields[name]
            if isinstance(ends, CategoricalDistribution):
                defaults |= {name: value} if value in ends.choices else {}
            elif value is not None:
                defaults[name] = min(max(value, ends.low), ends.high)
        return defaults

    def _train(self, candidates: Sequence[Fields], progress: Progress) -> None:
        wanted: dict[str, Job] = {}
        for fields in candidates:
            for seeded in self.jobs:
                key, job = _text([fields, seeded.seed]), seeded.with_solver(**fields)
                if key in self.scores:
                    continue
                try:
                    job.problem(self.options.data_dir)
                    wanted[key] = job
                except UserError as error:
                    progress.notice(f"{self.label}: {words(fields)} counts as failed. {error}")
                    self.scores[key] = Score(statistics.BROKEN)
        keys, jobs = list(wanted), list(wanted.values())
        # Feasibility first would pick an undertrained reference, and hide what constraints cost.
        limit = math.inf if self.job.solver == REFERENCE else self.job.settings["feasibility"]
        # The stacks train one after another, so nothing is gained by splitting them for workers.
        for stack in plan_stacks(jobs, replace(self.options, workers=1)):
            members, ids = [jobs[i] for i in stack], [keys[i] for i in stack]
            for run in train_stack(members, ids, self.options, progress):
                score = statistics.score(run.metrics, self.headline, limit, on="val", by="val")
                self.scores[run.id] = score
            atomic.write(
                self.journal, json.dumps({"format": FORMAT, "scores": self.scores}).encode()
            )
        progress.close()

    def _save(self, fields: Fields, scores: list[Score], best: int, trials: int) -> dict[str, Any]:
        finished = [s for s in scores if s.status != statistics.BROKEN]
        if not finished:
            raise UserError(
                f"{self.label}: no trial gave a finite val/{self.headline}, so nothing is saved. "
                "See why with `saddlebench run` and protocol=ranked, or narrow the search ranges."
            )
        error = sum(s.error for s in finished) / len(finished)
        provenance = {
            "made_for": self.job.code(),
            "overrides": departures(self.job.overrides),
            "sampler": f"Optuna {optuna.__version__}, TPE in rounds of {ROUND}",
            "space": {
                name: d.choices if isinstance(d, CategoricalDistribution) else [d.low, d.high]
                for name, d in self.space.items()
            },
            "trials": trials,
            "seeds": [job.seed for job in self.jobs],
            "best_trial": best + 1,
            "validation": {
                "feasible_seeds": sum(
                    s.violation <= self.job.settings["feasibility"] for s in finished
                ),
                "max_violation": _rounded(max(s.violation for s in finished)),
                self.headline: _rounded(statistics.error(error, self.headline)),
            },
        }
        document = {"format": FORMAT, "solver": self.pinned | fields, "provenance": provenance}
        plain = json.loads(json.dumps(document, default=str))
        atomic.write(
            self.output, yaml.safe_dump(plain, sort_keys=False, default_flow_style=None).encode()
        )
        return plain


def _rounded(value: Any) -> Any:
    return float(f"{value:.4g}") if isinstance(value, float) else value


def _text(value: Any) -> str:
    return json.dumps(value, sort_keys=True, default=str)
