"""Which runs may be compared, and in what order their solvers come."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import cache, cached_property
from itertools import combinations
from typing import Any

from saddlebench.benchmark.ranking import statistics
from saddlebench.benchmark.ranking.contest import Place, contest
from saddlebench.benchmark.ranking.statistics import Estimate, Score
from saddlebench.benchmark.ranking.terms import (
    OUTSIDERS,
    all_terms,
    as_key,
    distinct,
    distinctions,
    label_of,
    protocol_of,
    row_of,
    terms_of,
    unbudgeted,
)
from saddlebench.benchmark.ranking.terms import departures as departures
from saddlebench.benchmark.ranking.terms import words as words
from saddlebench.benchmark.record import EDITION, Record

#: It ignores the constraints, so it shows what they cost and takes no rank.
REFERENCE = "erm"
#: Shown beside the ranked solvers, with no rank.
REFERENCES = (REFERENCE, *OUTSIDERS)


@dataclass(eq=False)
class SolverRuns:
    """One row of a leaderboard: a tuned solver or a fixed setting, with a run for each seed."""

    label: str
    runs: list[Record]
    scores: dict[int, Score]
    rank: int | None = None
    #: The rows that it cannot be separated from. Ties are not transitive, so ranks may differ.
    tied: list["SolverRuns"] = field(default_factory=list, repr=False)
    #: Only in a table of tuned solvers.
    place: Place | None = None

    def __post_init__(self) -> None:
        #: The label and the solver's name as they are shown. `--name` changes these two.
        self.shown, self.name = self.label, self.solver

    @property
    def own(self) -> bool:
        """Whether the solver is the user's: it came from a file or from another package."""
        return bool(self.runs[0].info.get("code", {}).get("solver", {}).get("source"))

    @property
    def setting(self) -> dict[str, Any]:
        return row_of(self.runs[0])

    @property
    def tuned(self) -> bool:
        """Whether each seed ran the winner of a study of its own."""
        return "study" in self.runs[0].config

    @property
    def outsider(self) -> bool:
        return self.solver in OUTSIDERS

    @property
    def solver(self) -> str:
        return self.runs[0].solver

    @property
    def feasible(self) -> int:
        """The seeds that solved the task: they are feasible, and did not collapse."""
        return sum(s.status == statistics.FEASIBLE for s in self.scores.values())

    @property
    def broken(self) -> int:
        return sum(s.status == statistics.BROKEN for s in self.scores.values())

    def metric(self, name: str) -> Estimate | None:
        return statistics.estimate([run.metrics[name] for run in self.runs if name in run.metrics])

    def cost(self, name: str) -> float:
        """The mean of `steps`, `rows` or `seconds`. A run that broke early is not a cheap one."""
        runs = [run for run in self.runs if run.metrics] or self.runs
        return sum(getattr(run, name) for run in runs) / len(runs)


@dataclass(eq=False)
class Board:
    """The runs of one task under one protocol, with the same departures from it."""

    runs: list[Record]
    interrupted: list[Record] = field(default_factory=list)
    #: What tells this board from the others of its task and protocol.
    variant: dict[str, Any] = field(default_factory=dict)
    #: The terms in which its task and protocol have other boards, with this board's values.
    distinctions: dict[str, Any] = field(default_factory=dict)

    def __post_init__(self) -> None:
        first = (self.runs or self.interrupted)[0]
        self.task, self.protocol, self.edition = first.task, first.protocol, first.edition
        self.name, self.terms = first.task, all_terms(first)
        self.overrides = departures(first.overrides)
        self.info = next((run.info for run in self.runs if run.metrics), first.info)
        self.is_equation = first.is_equation
        self.headline: str = self.info.get("headline", "objective")
        self.limit: float = first.config.get("feasibility", 0.0)
        solver = next((run for run in self.runs if run.solver not in REFERENCES), first)
        self.select: str = solver.config.get("select", "last")
        splits = {name.partition("/")[0] for run in self.runs for name in run.metrics}
        self.split = "train" if splits and "test" not in splits else "test"
        if splits and not any(f"{self.split}/{self.headline}" in run.metrics for run in self.runs):
            self.headline = "objective"  # all that metrics=basic leaves to rank by
        #: The split that picks iterates and trials.
        self.judge = "val" if "val" in splits else "train"
        self.entries = self._entries()
        solvers = [row for row in self.entries if row.solver not in REFERENCES]
        self.references = [row for row in self.entries if row.solver in REFERENCES]
        self.tuned = any(row.tuned for row in solvers)
        self.ranked = [row for row in solvers if row.tuned == self.tuned]
        #: Fixed settings beside tuned solvers. Anyone could try settings until one did well on
        #: test data, so these are shown but take no rank, and change no other row.
        self.unranked = [row for row in solvers if row.tuned != self.tuned]
        if self.tuned:
            self._rank_tuned()
        else:
            self._rank_fixed()

    @property
    def title(self) -> str:
        subset = ", on a subset" if self.info.get("subset") else ""
        variant = f", {words(self.variant)}" if self.variant else ""
        return (
            f"{self.name}, protocol={self.protocol}{edition_label(self.edition)}{variant}{subset}"
        )

    @property
    def leaders(self) -> list[SolverRuns]:
        """The first row and its ties. Nobody leads a table in which no run is feasible."""
        if not any(row.feasible for row in self.ranked):
            return []
        return [row for row in self.ranked if row is self.ranked[0] or row in self.ranked[0].tied]

    def rename(self, names: Mapping[str, str]) -> None:
        """Give the task and the solvers their display names. The order stays as it is."""
        self.name = names.get(self.task, self.task)
        for row in self.entries:
            row.name = names.get(row.solver, row.solver)
            whole = names.get(row.label) if row.label != row.solver else None
            row.shown = whole or row.name + row.label.removeprefix(row.solver)

    @cached_property
    def constant(self) -> dict[str, Estimate]:
        """The best constant predictor's figures, over the seeds, whose splits may differ."""
        seeds = {run.seed: run.info["constant"] for run in self.runs if run.info.get("constant")}
        values = defaultdict(list)
        for figures in seeds.values():
            for name, value in figures.items():
                values[name].append(value)
        # On one fixed split, the figure is the same for every seed and has no interval.
        samples = {name: v if len(set(v)) > 1 else v[:1] for name, v in values.items()}
        return {name: e for name, sample in samples.items() if (e := statistics.estimate(sample))}

    def _entries(self) -> list[SolverRuns]:
        groups: dict[str, dict[int, Record]] = defaultdict(dict)
        for run in self.runs:
            groups[as_key(run.solver, row_of(run))].setdefault(run.seed, run)
        firsts = [next(iter(seeds.values())) for seeds in groups.values()]
        entries = []
        for first, seeds in zip(firsts, groups.values(), strict=True):
            label = label_of(first, [run for run in firsts if run.solver == first.solver])
            runs = [seeds[seed] for seed in sorted(seeds)]
            scores = {
                run.seed: statistics.score(run, self.headline, self.limit, self.split)
                for run in runs
            }
            entries.append(SolverRuns(label, runs, scores))
        return sorted(entries, key=lambda e: (statistics.standing(e.scores.values()), e.label))

    def _rank_tuned(self) -> None:
        places = contest({row: [list(row.scores.values())] for row in self.ranked})
        self.ranked = list(places)
        self.entries = self.ranked + self.unranked + self.references
        for row, place in places.items():
            row.place, row.rank, row.tied = place, place.rank, place.tied

    def _rank_fixed(self) -> None:
        entries = [row for row in self.ranked if row.broken < len(row.runs)]

        @cache
        def separated(above: int, below: int) -> bool:
            return statistics.beats(entries[above].scores, entries[below].scores)

        for row, rank in zip(entries, statistics.ranks(len(entries), separated), strict=True):
            row.rank = rank
        for row in self.ranked[len(entries) :]:
            row.rank = len(entries) + 1
        for above, below in combinations(range(len(entries)), 2):
            if not separated(above, below):
                entries[above].tied.append(entries[below])
                entries[below].tied.append(entries[above])


def boards(records: Iterable[Record]) -> list[Board]:
    """Of two records of one solver, setting and seed, the earlier counts."""
    groups = _groups(records)
    firsts = [runs[0] for runs in groups.values()]
    found = []
    for first, runs in zip(firsts, groups.values(), strict=True):
        siblings = [terms_of(run) for run in firsts if protocol_of(run) == protocol_of(first)]
        variant = distinct(terms_of(first), siblings) | departures(first.overrides)
        # The checksum follows the task's fields, so it is shown only where nothing else differs.
        blank = {"data": None, "task.path": None}
        if sum(other | blank == terms_of(first) | blank for other in siblings) == 1:
            variant.pop("data", None)
        done = [run for run in runs if run.outcome != "interrupted"]
        ids = {run.id for run in done}
        unfinished = [run for run in runs if run.id not in ids]
        found.append(Board(done, unfinished, variant, distinctions(first, firsts)))
    return sorted(found, key=lambda b: (b.task, -(b.edition or 0), bool(b.overrides), b.title))


def _groups(records: Iterable[Record]) -> dict[str, list[Record]]:
    def key(run: Record, terms: dict[str, Any]) -> str:
        return as_key(protocol_of(run), run.info.get("subset"), terms)

    groups: dict[str, list[Record]] = defaultdict(list)
    outsiders: list[Record] = []
    for run in records:
        (outsiders if run.solver in OUTSIDERS else groups[key(run, terms_of(run))]).append(run)
    homes = defaultdict(list)
    for name, runs in groups.items():
        homes[key(runs[0], unbudgeted(runs[0]))].append(name)
    for run in outsiders:
        for name in homes.get(key(run, unbudgeted(run))) or [key(run, terms_of(run))]:
            groups[name].append(run)
    return groups


def edition_label(edition: int | None) -> str:
    """What follows `protocol=ranked` in a title."""
    return "" if edition in (None, EDITION) else f", edition={edition}"
