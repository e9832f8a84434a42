"""Which runs may be compared, and in what order their solvers come."""

import json
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import cache, cached_property
from itertools import combinations
from typing import Any

from saddlebench.benchmark.ranking import statistics
from saddlebench.benchmark.ranking.contest import Place, contest
from saddlebench.benchmark.ranking.statistics import Estimate, Score
from saddlebench.benchmark.record import BUDGETS, EDITION, Record

#: It ignores the constraints, so it shows what they cost and takes no rank.
REFERENCE = "erm"
#: Typed keys that leave the protocol as it is.
HARMLESS = ("seed", "seeds", "init_seed", "batch_seed")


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

    @property
    def tuned(self) -> bool:
        """Whether each seed ran the winner of a study of its own."""
        return "study" in self.runs[0].config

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

    def __post_init__(self) -> None:
        first = (self.runs or self.interrupted)[0]
        self.task, self.protocol, self.edition = first.task, first.protocol, first.edition
        self.overrides = departures(first.overrides)
        self.info = next((run.info for run in self.runs if run.metrics), first.info)
        self.is_equation = first.is_equation
        self.headline: str = self.info.get("headline", "objective")
        self.limit: float = first.config.get("feasibility", 0.0)
        solver = next((run for run in self.runs if run.solver != REFERENCE), first)
        self.select: str = solver.config.get("select", "last")
        splits = {name.partition("/")[0] for run in self.runs for name in run.metrics}
        self.split = "train" if splits and "test" not in splits else "test"
        if splits and not any(f"{self.split}/{self.headline}" in run.metrics for run in self.runs):
            self.headline = "objective"  # all that metrics=basic leaves to rank by
        self.entries = self._entries()
        solvers = [row for row in self.entries if row.solver != REFERENCE]
        self.references = [row for row in self.entries if row.solver == REFERENCE]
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
            f"{self.task}, protocol={self.protocol}{edition_label(self.edition)}{variant}{subset}"
        )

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
            groups[_key(run.solver, _row(run))].setdefault(run.seed, run)
        firsts = [next(iter(seeds.values())) for seeds in groups.values()]
        entries = []
        for first, seeds in zip(firsts, groups.values(), strict=True):
            label = _label(first, [run for run in firsts if run.solver == first.solver])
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
    groups: dict[str, list[Record]] = defaultdict(list)
    for run in records:
        groups[_key(_protocol(run), run.info.get("subset"), _terms(run))].append(run)
    firsts = [runs[0] for runs in groups.values()]
    found = []
    for first, runs in zip(firsts, groups.values(), strict=True):
        siblings = [_terms(run) for run in firsts if _protocol(run) == _protocol(first)]
        variant = _distinct(_terms(first), siblings) | departures(first.overrides)
        # The checksum follows the task's fields, so it is shown only where nothing else differs.
        blank = {"data": None, "task.path": None}
        if sum(other | blank == _terms(first) | blank for other in siblings) == 1:
            variant.pop("data", None)
        done = [run for run in runs if run.outcome != "interrupted"]
        ids = {run.id for run in done}
        found.append(Board(done, [run for run in runs if run.id not in ids], variant))
    return sorted(found, key=lambda b: (b.task, -(b.edition or 0), bool(b.overrides), b.title))


def edition_label(edition: int | None) -> str:
    """What follows `protocol=ranked` in a title."""
    return "" if edition in (None, EDITION) else f", edition={edition}"


def departures(overrides: dict[str, Any]) -> dict[str, Any]:
    """The overrides that change the protocol, as opposed to the solver."""
    return {
        key: value
        for key, value in overrides.items()
        if not key.startswith("solver.") and key not in HARMLESS
    }


def words(setting: dict[str, Any]) -> str:
    def text(value: Any) -> str:
        if isinstance(value, float):
            return f"{value:g}"
        return value if isinstance(value, str) else json.dumps(value, separators=(",", ":"))

    return ", ".join(f"{key}={text(value)}" for key, value in setting.items())


def _protocol(run: Record) -> tuple[str, str, int | None]:
    return run.task, run.protocol, run.edition


def _row(run: Record) -> dict[str, Any]:
    """What the runs of one row share. A tuned solver's fields differ from seed to seed."""
    return {"study": run.config["study"]} if "study" in run.config else _setting(run, "solver")


def _label(run: Record, namesakes: Sequence[Record]) -> str:
    """The solver's name, with whatever tells this row from the other rows of that solver."""
    tuned = "study" in run.config
    alike = [other for other in namesakes if ("study" in other.config) == tuned]
    setting = _distinct(_row(run), [_row(other) for other in alike])
    if tuned:
        text = words({key: str(value)[:8] for key, value in setting.items()})
    else:
        beside_tuned = len(alike) < len(namesakes)
        if beside_tuned:
            setting = {k: v for k, v in run.overrides.items() if k.startswith("solver.")} | setting
        text = words({key.removeprefix("solver."): value for key, value in setting.items()})
        text = text or "fixed setting" * beside_tuned
    return f"{run.solver} ({text})" if text else run.solver


def _terms(run: Record) -> dict[str, Any]:
    """All that runs must share to be ranked together."""
    keys = ["feasibility", "metrics"]
    # From the second edition on, the reference picks its iterate by the metric alone.
    if (run.edition or 1) == 1:
        keys.append("select")
    # Other protocols may give each solver its own budget, which the audit then names.
    if run.protocol == "ranked":
        keys += [*BUDGETS, "split_seed", "evaluations", "precision"]
    terms = (
        _setting(run, "task")
        | {key: run.config.get(key) for key in keys}
        | departures(run.overrides)
    )
    if run.info.get("data"):
        # A user's data counts by its content, however its path was typed.
        terms |= {"task.path": None, "data": str(run.info["data"])[:8]}
    return terms


def _setting(run: Record, part: str) -> dict[str, Any]:
    """The fields of the task or the solver, and which code they were given to."""
    code = run.info.get("code", {}).get(part, {})
    fields = {key: value for key, value in run.config.items() if key.startswith(f"{part}.")}
    source = (code.get("source") or "")[:8] or None
    return fields | {f"{part}.version": code.get("version"), f"{part}.source": source}


def _distinct(own: dict[str, Any], others: Sequence[dict[str, Any]]) -> dict[str, Any]:
    return {
        key: value
        for key, value in own.items()
        if value is not None and any(other.get(key) != value for other in others)
    }


def _key(*parts: Any) -> str:
    return json.dumps(parts, sort_keys=True, default=str)
