"""Independent studies of one solver on one task. No choice here depends on test data.

Each final seed has a study of its own, with its own trials and its own training seeds. The final
runs are therefore independent repetitions of tuning and training together. Where each seed has
its own split, a study uses that of its final seed, and so never reads that run's test rows.

A study has two rounds of equal size. The first holds the untuned setting and quasi-random points
over the whole ranges. The second holds quasi-random points around the best of the first.
"""

import json
import math
from collections.abc import Collection, Iterable, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from statistics import fmean
from typing import Any, NamedTuple

import torch
import yaml

from saddlebench.benchmark.config import families, tuned
from saddlebench.benchmark.config.job import Job, Options
from saddlebench.benchmark.config.overrides import MAX_RUNS
from saddlebench.benchmark.engine.methods import check
from saddlebench.benchmark.engine.run import Run
from saddlebench.benchmark.engine.selection import BROKEN, FEASIBLE, Score, judge_point
from saddlebench.benchmark.errors import UserError
from saddlebench.benchmark.metrics import headline
from saddlebench.benchmark.problem import Evaluation, Problem, place
from saddlebench.benchmark.ranking.grouping import departures
from saddlebench.benchmark.ranking.statistics import standing
from saddlebench.benchmark.record import EDITION, TUNED
from saddlebench.benchmark.solver import Solver
from saddlebench.benchmark.support import atomic
from saddlebench.benchmark.support.plain import key, plain
from saddlebench.benchmark.support.text import printable
from saddlebench.benchmark.sweep.identity import brought_in, checksum, tuned_for
from saddlebench.benchmark.tuning.journal import Journal
from saddlebench.benchmark.tuning.space import REACH, Fields, Space, rounded

#: The share of the slack that a trial may use, so that its setting stays feasible on a new seed.
MARGIN = 0.5
#: Study k counts its training seeds from (k + 1) times this, far from those of the final runs.
SEED_STRIDE = 1000
#: The setting to use in practice is the winner whose nearest trials, this many, did best.
NEIGHBOURS = 6
#: Every final run stores the errors of its study's trials, up to this many.
MOST_ERRORS = 100
MOST_STUDIES = 1000


class Trial(NamedTuple):
    #: The final seed that the trial's study serves.
    study: int
    #: Counted from 0, which is the untuned setting.
    number: int
    fields: Fields
    seeds: list[int]


class Studies:
    """A study for each of the final seeds in `studies`, with `trials` trials in each.

    `jobs` differ only in their seeds, and a trial trains once for each. `held` is not searched.
    """

    def __init__(
        self,
        jobs: Sequence[Job],
        options: Options,
        trials: int,
        studies: Iterable[int],
        held: Collection[str] = (),
        root: Path = tuned.LOCAL,
    ) -> None:
        self.job, self.options, self.root = jobs[0].as_trial(), options, root
        self._is_reference = self.job.solver_recipe.role == "reference"
        self.label = f"{self.job.task}, {self.job.solver}"
        if self.job.certification():
            raise UserError("Tuning would read the rows that certify seals. Drop certify.")
        untuned = self.job.solver_recipe.fields
        self.held = {name: untuned[name] for name in held}
        problem = self.problem
        self._splits, self._own_splits = problem.splits, self.job.settings["split_seed"] is None
        if problem.generalises and "val" not in problem.splits:
            raise UserError(f"{self.job.task} has no val split, and tuning reads no other.")
        self.output = tuned.path_of(root, self.job.task, self.job.solver, self.job.protocol)
        ranges = families.members().get(self.job.task, {}).get("ranges", {})
        more = {} if self.job.sources else ranges.get(self.job.solver, {})
        if _is_for_use(final := jobs[0]):
            split = final.settings["split_seed"]
            self.output = tuned.table_path(root, final.task_recipe, final.solver, split)
            more = families.members()["table"]["search"].get(final.solver, {})
        # Searching `proxy` where it changes nothing would only split the stacks.
        at = _untrained(problem)
        headline.error(problem, at)  # which refuses a headline that evaluations lack
        idle = [] if _has_surrogates(at) else ["proxy"]
        self.space = Space(self.job.make_solver(), [*held, *idle], more)
        self._constants: dict[int, float | None] = {}
        #: The trials of each study, and how many of them cover the whole ranges.
        self.count = trials if self.space.ranges else 1
        self._wide = (self.count + 1) // 2
        self._offsets = [job.seed for job in jobs]
        #: The trials that are known so far, by study.
        self.trials: dict[int, list[Trial]] = {study: [] for study in studies}
        for study in self.trials:
            self._add(study, [{name: untuned[name] for name in self.space.ranges}])
            self._add(study, self.space.sample(self._wide - 1, f"{self.label}, {study}"))
        #: Why trials failed, for the message of a search in which all did.
        self.failures: list[str] = []

    @property
    def problem(self) -> Problem:
        """It is not kept, so that a search over many tasks holds the data of few."""
        return self.job.problem(self.options.data_dir)

    def _constant(self, trial: Trial) -> float | None:
        """Return the constant predictor's validation error, on the split of the trial's study."""
        split = trial.study * self._own_splits
        if split not in self._constants:
            problem = replace(self.job, seed=split).problem(self.options.data_dir)
            self._constants[split] = headline.constant_error(problem)
        return self._constants[split]

    @cached_property
    def journal(self) -> Journal:
        # These keys change how a trial is judged, but not how it trains.
        ignored = {"feasibility", "select", "metrics", *(f"solver.{n}" for n in self.space.ranges)}
        folder = self.root / ".saddlebench" / "studies"
        paths = [folder / f"{self.job.task}-{digest}.json" for digest in self._digests(ignored)]
        return Journal(next(filter(Path.exists, paths), paths[0]), self.options.force)

    @cached_property
    def _ids(self) -> list[str]:
        """These change with whatever could change a study's winner, but not with a comment."""
        return self._digests((), self._ranges(), self.count, self._offsets, MARGIN, REACH)

    def _digests(self, ignored: Collection[str], *more: Any) -> list[str]:
        """Hash all that a run's id covers. The hash of 0.2.0 follows, if that missed no number."""
        config = {name: value for name, value in self.job.config.items() if name not in ignored}
        problem = self.problem
        parts = brought_in(self.job, problem) | ({"splits": "by study"} if self._own_splits else {})
        weights = parts.pop("weights", None)

        def digest(data: str, *rest: Any) -> str:
            content = [self.label, config, self._code(), data, weights, *more, *rest]
            return key(json.dumps(plain(content), sort_keys=True))[:16]

        current = digest(checksum(problem), *[parts] * bool(parts))
        former = digest(checksum(problem, by_recipe=False))
        return [current] if parts.keys() - {"layers", "attributes"} else [current, former]

    def _code(self) -> dict[str, Any]:
        return {r.kind: r.logic() for r in (self.job.solver_recipe, self.job.task_recipe)}

    def _ranges(self) -> dict[str, list[Any]]:
        return {name: ends.written() for name, ends in self.space.ranges.items()}

    def is_done(self, file: tuned.TunedFile | None) -> bool:
        """Whether the file holds exactly this search's results."""
        if self.options.force or not file or file.provenance.get("study") not in self._ids:
            return False
        return self.trials.keys() <= file.studies.keys()

    def _add(self, study: int, settings: list[Fields]) -> None:
        seeds, known = [SEED_STRIDE * (study + 1) + s for s in self._offsets], self.trials[study]
        known += [Trial(study, *one, seeds) for one in enumerate(settings, len(known))]

    def _untrained(self, trials: list[Trial]) -> list[tuple[Trial, int]]:
        return [
            (t, seed) for t in trials for seed in t.seeds if not self.journal.has(t.fields, seed)
        ]

    def pending(self) -> list[tuple[Trial, int]]:
        """The runs that can be trained now. A study's second round waits for its first."""
        for study, known in self.trials.items():
            if len(known) < self.count and not self._untrained(known):
                best = min(known, key=lambda trial: standing(self.scores(trial)))
                name = f"{self.label}, {study}, second round"
                self._add(study, self.space.sample(self.count - len(known), name, best.fields))
        return [run for known in self.trials.values() for run in self._untrained(known)]

    @property
    def total(self) -> int:
        """The number of runs in the whole search."""
        return len(self.trials) * self.count * len(self._offsets)

    def missing(self) -> int:
        """The number of runs that are still to train."""
        pending = len(self.pending())
        return pending + self.total - sum(map(len, self.trials.values())) * len(self._offsets)

    def summary(self) -> str:
        """Describe the search in one line, for a dry run."""
        return printable(
            f"{self.label}: {len(self.trials)} studies of {self.count} trials on "
            f"{len(self._offsets)} seed(s) over {', '.join(self.space.ranges) or 'no field'}; "
            f"{self.total - self.missing()} of {self.total} runs are done"
        )

    def job_of(self, trial: Trial, seed: int) -> Job:
        """Trials are judged by their curves, so they need no chosen iterate and no metrics."""
        settings = self.job.settings | {"metrics": "none"}
        if issubclass(self.job.solver_recipe.load(), Solver):
            settings["select"] = "last"
        if self._own_splits:
            settings["split_seed"] = trial.study
        return replace(
            self.job.with_solver(**trial.fields), seed=seed, settings=settings, metrics=()
        )

    def _score(self, trial: Trial, seed: int, margin: float, split: str = "val") -> Score:
        """Of the iterate that the ranked rule picks, when it may use that share of the slack."""
        slack, select = self.job.settings["feasibility"], self.job.settings["select"]
        known = {"val/constant_error": self._constant(trial)}
        points = [{**point, **known} for point in self.journal.points(trial.fields, seed)]
        if not points:
            return Score(BROKEN)
        allowed = math.inf if select == "metric" or self._is_reference else margin * slack
        best = min(
            points[-1:] if select == "last" else points, key=lambda p: judge_point(p, allowed).key
        )
        if split == "val":
            return judge_point(best, allowed)
        return judge_point(best, slack)._replace(error=best.get(f"{split}/error", math.nan))

    def scores(self, trial: Trial, margin: float = MARGIN) -> list[Score]:
        return [self._score(trial, seed, margin) for seed in trial.seeds]

    def document(self) -> dict[str, Any]:
        """The tuned file's content, once no run is pending."""
        every = [trial for study in self.trials.values() for trial in study]
        order = sorted(every, key=lambda trial: standing(self.scores(trial)))
        if all(score.status == BROKEN for trial in every for score in self.scores(trial)):
            cause = self.failures[0] if self.failures else "See why with `saddlebench run`."
            raise UserError(
                f"{self.label}: every trial diverged or failed, so nothing is saved.\n{cause}"
            )
        winners = [next(t for t in order if t.study == study) for study in self.trials]
        sampled = [trial for trial in order if 0 < trial.number < self._wide]
        best = [t.fields for t in sampled[: len(sampled) // 10] if self.solves(t) is not None]
        provenance = {
            "study": self._ids[0],
            "made_for": self._code(),
            "tuned_for": tuned_for(self.job, self.problem),
            "overrides": departures(self.job.overrides),
            "sampler": "Halton points over the whole ranges, then as many around the best",
            "space": self._ranges(),
            "held": self.held,
            "trials": self.count,
            "margin": MARGIN,
            "crowded_edges": self.space.crowded_edges(best),
        }
        return {
            "format": tuned.FORMAT,
            "solver": self.held | self._recommended(winners, order).fields,
            "provenance": provenance,
            "studies": [self._describe(winner) for winner in winners],
        }

    def solves(self, trial: Trial) -> float | None:
        """The validation error, if the trial is feasible within the whole slack on every seed."""
        scores = self.scores(trial, margin=1)
        return fmean(s.error for s in scores) if all(s.status == FEASIBLE for s in scores) else None

    def _recommended(self, winners: list[Trial], order: list[Trial]) -> Trial:
        """The single best trial is partly luck. A winner among good neighbours is less so."""
        # Every study has the untuned setting, which must not count as its own neighbour.
        places = [(i, self.space.position(t.fields)) for i, t in enumerate(order) if t.number]

        def mean_place(winner: Trial) -> float:
            here = self.space.position(winner.fields)
            nearest = sorted(places, key=lambda other: math.dist(here, other[1]))[:NEIGHBOURS]
            return fmean([order.index(winner), *(place for place, _ in nearest)])

        return min(winners, key=mean_place)

    def _describe(self, winner: Trial) -> dict[str, Any]:
        untuned, *sampled = self.trials[winner.study][: self._wide]
        split = "test" if "test" in self._splits else "val"
        score = self._score(untuned, untuned.seeds[0], 1, split)
        return {
            "seed": winner.study,
            "solver": winner.fields,
            "seeds": winner.seeds,
            "best_trial": winner.number + 1,
            "untuned": {"solved": score.status == FEASIBLE, "error": rounded(score.error)},
            "errors": [rounded(self.solves(trial)) for trial in sampled[:MOST_ERRORS]],
        }

    def save(self) -> dict[str, Any]:
        document = plain(self.document())
        with suppress(UserError):  # a damaged file is simply replaced
            if (old := tuned.read(self.output)) and old.edition == 1:
                atomic.write(self.output.with_suffix(tuned.FIRST_EDITION), self.output.read_bytes())
        text = yaml.safe_dump(document, sort_keys=False, default_flow_style=None, width=200)
        atomic.write(self.output, text.encode())
        return document


def _is_for_use(job: Job) -> bool:
    """Say whether the job makes a model of a user's own table, which no leaderboard ranks."""
    return (job.task, job.protocol) == ("table", "best")


def check_effort(pairs: Sequence[Sequence[Job]], trials: int, studies: int) -> None:
    """Refuse a search that is empty, too large, or under a protocol that is not tuned."""
    if trials < 1:
        raise UserError(f"--trials must be at least 1, not {trials}.")
    if not 1 <= studies <= MOST_STUDIES:
        raise UserError(f"--studies must be from 1 to {MOST_STUDIES:,}, not {studies}.")
    if any(jobs[0].protocol not in TUNED and not _is_for_use(jobs[0]) for jobs in pairs):
        raise UserError(
            "Only protocol=ranked, long and unseen are tuned, and protocol=best on task=table, so "
            "that no reproduction changes. Drop it."
        )
    if any(_is_for_use(jobs[0]) and jobs[0].settings["split_seed"] is None for jobs in pairs):
        raise UserError(
            "With a split for each seed or fold, tuning would read test rows. Tune on one split."
        )
    if any(jobs[0].settings.get("edition", EDITION) != EDITION for jobs in pairs):
        raise UserError("Only the current edition of protocol=ranked is tuned. Drop edition=.")
    if sum(map(len, pairs)) * trials * studies > MAX_RUNS:
        raise UserError(f"A search may have {MAX_RUNS:,} runs at most. Lower --trials.")


def _untrained(problem: Problem) -> Evaluation:
    cpu, dtype = torch.device("cpu"), torch.float32
    moved = problem.moved(lambda tensor: place(tensor, cpu, dtype))
    x, buffers = place(problem.network.init(0), cpu, dtype)
    return moved.measure(x, buffers, "val" if "val" in problem.splits else "train")


def _has_surrogates(at: Evaluation) -> bool:
    """Say whether the true constraint values differ from the differentiable ones."""
    pairs = zip(
        (at.true, *at.true_by_row.values()), (at.constraints, *at.by_row.values()), strict=True
    )
    return not all(torch.equal(*pair) for pair in pairs)


def refusal(job: Job, options: Options) -> str | None:
    """Why the solver does not suit the task, if it does not."""
    problem = job.make_task().build(job.settings["split_seed"] or 0, options.data_dir)
    solver = job.make_solver()
    try:
        check(Run(problem, solver, job.plan()))
    except UserError as error:
        return str(error)
    return None
