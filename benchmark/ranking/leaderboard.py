"""Leaderboards as cells and notes, before any format."""

import math
import shlex
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import groupby
from statistics import fmean
from typing import Any, NamedTuple

from saddlebench.benchmark.engine.selection import RULES
from saddlebench.benchmark.ranking import statistics
from saddlebench.benchmark.ranking.audit import audit
from saddlebench.benchmark.ranking.board import Board, SolverRuns
from saddlebench.benchmark.ranking.statistics import Estimate

FACTORS = (1.05, 1.25, 2.0)


class Cell(NamedTuple):
    text: str = ""
    #: What the report sorts by. Cells without it sort last, or by text if the whole column is so.
    value: float | None = None


@dataclass
class Leaderboard:
    title: str
    caption: str
    columns: list[str]
    rows: list[list[Cell]]
    #: Rows below the rule, which take no rank.
    references: list[list[Cell]]
    audit: list[str]
    command: str
    #: The rows at full precision, and the facts that they share, for programs.
    data: list[dict[str, Any]]
    about: dict[str, Any]


def command(*arguments: str) -> str:
    return shlex.join(["saddlebench", "leaderboard", *arguments])


def leaderboard(board: Board, flags: Sequence[str] = ()) -> Leaderboard:
    """`flags` say where the runs came from, for the command that regenerates the table."""
    names = {
        f"{board.split} {board.headline}": f"{board.split}/{board.headline}",
        "train violation": "train/max_violation",
    } | ({"test violation": "test/max_violation"} if board.split == "test" else {})
    shared = [entry.rank for entry in board.ranked]
    place = {entry: row for row, entry in enumerate(board.ranked, 1)}

    def cells(entry: SolverRuns) -> list[Cell]:
        count, (low, high) = len(entry.runs), statistics.wilson(entry.feasible, len(entry.runs))
        first, *rest = (_estimate(entry.metric(name), board) for name in names.values())
        rank = f"{entry.rank}{'=' * (shared.count(entry.rank) > 1)}" if entry.rank else "ref"
        return [
            Cell(rank, entry.rank),
            Cell(entry.label),
            Cell(str(place.get(entry, "")), place.get(entry)),
            Cell(_ranges(place[e] for e in (entry, *entry.tied)) if entry.tied else ""),
            first,
            Cell(f"{entry.feasible}/{count} ({low:.2f}-{high:.2f})", entry.feasible / count),
            *rest,
            Cell(str(entry.broken), entry.broken),
            Cell(_count(entry.cost("rows")), entry.cost("rows")),
            Cell(f"{entry.cost('seconds'):.2f}", entry.cost("seconds")),
        ]

    references = [cells(entry) for entry in board.references]
    data = [_data(board, entry) for entry in board.ranked + board.references]
    if board.constant:
        first, *rest = (_estimate(board.constant.get(name), board) for name in names.values())
        row = [Cell("ref"), Cell("constant"), Cell(), Cell(), first, Cell(), *rest]
        references.append(row + [Cell()] * 3)
        data.append(_data(board, None))
    headline, *violations = names
    rule = RULES[board.select].description if board.select in RULES else board.select
    columns = ["rank", "solver", "#", "tied", headline, "feasible", *violations]
    return Leaderboard(
        board.title,
        f"Feasible seeds first (true training violation at most {board.limit:g}), then {headline}. "
        f"Iterate: {rule}. Intervals are 95%. "
        "Tied: the rows (#) that a paired comparison cannot separate from this one.",
        [*columns, "diverged", "rows", "seconds"],
        [cells(entry) for entry in board.ranked],
        references,
        audit(board),
        command("--task", board.task, "--protocol", board.protocol, *flags),
        data,
        {
            "task": board.task,
            "protocol": board.protocol,
            "variant": board.variant,
            "subset": bool(board.info.get("subset")),
            "metric": f"{board.split}/{board.headline}",
            "feasibility": board.limit,
        },
    )


class AcrossTasks(NamedTuple):
    """One solver across tasks: its mid-rank, and each seed's error ratio, by task."""

    ranks: dict[str, float]
    ratios: dict[str, list[float]]


def across_tasks(boards: Sequence[Board]) -> dict[str, AcrossTasks]:
    """Over the ranked protocol as it stands, best first; empty with fewer than two tasks."""
    fair = [
        board
        for board in boards
        if board.protocol == "ranked" and not (board.overrides or board.info.get("subset"))
    ]
    found: dict[str, AcrossTasks] = defaultdict(lambda: AcrossTasks({}, {}))
    for board in fair:
        twice = sum(other.task == board.task for other in fair) > 1
        task = board.title if twice else board.task
        shared = [entry.rank for entry in board.ranked]
        ratios = statistics.ratios([entry.scores for entry in board.ranked])
        for entry, ratio in zip(board.ranked, ratios, strict=True):
            # Settings differ from task to task, so a second setting of a solver gets its own row.
            name = entry.label if task in found[entry.solver].ranks else entry.solver
            found[name].ranks[task] = (entry.rank or 0) + (shared.count(entry.rank) - 1) / 2
            found[name].ratios[task] = ratio
    if len({board.task for board in fair if board.ranked}) < 2:
        return {}
    order = sorted(found, key=lambda n: (-len(found[n].ranks), fmean(found[n].ranks.values()), n))
    return {name: found[name] for name in order}


def summary(boards: Sequence[Board], flags: Sequence[str] = ()) -> Leaderboard | None:
    solvers = across_tasks(boards)
    if not solvers:
        return None
    tasks = sorted({task for results in solvers.values() for task in results.ranks})
    rows, data = [], []
    for name, results in solvers.items():
        mean = fmean(results.ranks.values())
        shares = {f"{f:g}": statistics.profile(results.ratios.values(), f) for f in FACTORS}
        ranks = [results.ranks.get(task) for task in tasks]
        rows.append(
            [Cell(name), Cell(f"{mean:.1f}", mean)]
            + [Cell(f"{share:.2f}", share) for share in shares.values()]
            + [Cell("" if rank is None else f"{rank:g}", rank) for rank in ranks]
        )
        data.append({"solver": name, "mean_rank": mean, "ranks": results.ranks, "profile": shares})
    findings = []
    if partial := [name for name, results in solvers.items() if len(results.ranks) < len(tasks)]:
        findings.append(f"Not run on every task, so listed last: {', '.join(partial)}.")
    return Leaderboard(
        "All tasks, protocol=ranked",
        "Solvers of one rank share the mean of their places. The performance profile at x is the "
        "share of seeds that are feasible with an error at most x times the best on that seed. "
        "The audit of each task's table applies here too.",
        ["solver", "mean rank", *(f"within {factor:g}x" for factor in FACTORS), *tasks],
        rows,
        [],
        findings,
        command("--protocol", "ranked", *flags),
        data,
        {"protocol": "ranked", "tasks": tasks},
    )


def _data(board: Board, entry: SolverRuns | None) -> dict[str, Any]:
    row: dict[str, Any] = {"solver": "constant", "label": "constant", "reference": True}
    if entry:
        low, high = statistics.wilson(entry.feasible, len(entry.runs))
        row = {
            "solver": entry.solver,
            "label": entry.label,
            "reference": entry.rank is None,
            "rank": entry.rank,
            "tied_with": [other.label for other in entry.tied],
            "seeds": len(entry.runs),
            "feasible": entry.feasible,
            "feasible_low": low,
            "feasible_high": high,
            "diverged": entry.broken,
            "rows": entry.cost("rows"),
            "seconds": entry.cost("seconds"),
        }
    for column, name in (
        ("mean", f"{board.split}/{board.headline}"),
        ("train_violation", "train/max_violation"),
        ("test_violation", "test/max_violation"),
    ):
        found = entry.metric(name) if entry else board.constant.get(name)
        row[column], row[f"{column}_margin"] = found or (None, None)
    return row


def _estimate(estimate: Estimate | None, board: Board) -> Cell:
    if estimate is None:
        return Cell()
    mean, margin = estimate
    size = max(abs(mean), margin or 0)
    # Errors on equations span many orders of magnitude; four decimals suit rates.
    small = board.is_equation or (board.headline != "accuracy" and 0 < size < 1e-3)
    shapes = (".2e", ".1e") if small or size >= 1e3 else (".4f", ".4f")
    text = f"{mean:{shapes[0]}}" + ("" if margin is None else f" ± {margin:{shapes[1]}}")
    return Cell(text, mean)


def _ranges(numbers: Iterable[int]) -> str:
    runs = groupby(enumerate(sorted(numbers)), lambda pair: pair[1] - pair[0])
    spans = [[number for _, number in run] for _, run in runs]
    return ",".join(f"{span[0]}-{span[-1]}" if len(span) > 1 else str(span[0]) for span in spans)


def _count(number: float) -> str:
    power = min(int(math.log10(max(number, 1)) // 3), 3)
    return f"{number / 1000**power:.4g}{['', 'k', 'M', 'G'][power]}"
