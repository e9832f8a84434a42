"""What the report says of each task and solver. It comes from configs, docstrings and records."""

import hashlib
import re
from collections.abc import Sequence
from contextlib import suppress
from importlib import resources
from pathlib import Path
from typing import Any, NamedTuple

import yaml

from saddlebench.benchmark.config import plugins, tuned
from saddlebench.benchmark.config.declarations import Declaration, declaration
from saddlebench.benchmark.config.helpers import read
from saddlebench.benchmark.plots.charts import Who, explained, who
from saddlebench.benchmark.ranking.answer import name_of
from saddlebench.benchmark.ranking.board import Board, SolverRuns
from saddlebench.benchmark.ranking.terms import spelt, words
from saddlebench.benchmark.ranking.verdicts import listed
from saddlebench.benchmark.record import BUDGETS, Record

_PAPER = re.compile(r"arXiv:? ?(\d{4}\.\d{4,5})")
_MODEL = ("model", "hidden", "width", "depth")
UNITS = {"rows": "rows differentiated"}


class SolverCard(NamedTuple):
    who: Who
    line: str
    #: Each of its rows, with that row's setting.
    settings: list[tuple[str, str]]


def task_card(board: Board, files: Sequence[str] = ()) -> dict[str, str]:
    """`files` are those that the command line named. One of them may be the task's."""
    run = (board.runs or board.interrupted)[0]
    code = _declaration("task", run, files)
    fields = {k[len("task.") :]: v for k, v in run.config.items() if k.startswith("task.")}
    # The config's line states the paper's bound, which the protocol may have changed.
    line = re.sub(r"(at most|within) [\d.e-]+\d%?", r"\1 the bound", _listed("task", board.task))
    subject, _, aim = line.partition(": ")
    bound = board.info.get("bound", fields.get("tolerance"))
    stated = f"The bound is {spelt(bound)}. " * (bound is not None)
    card = {
        "Data": _joined(subject, _first_paragraph(code.docstring) if code else "", _rows(board)),
        "Model": _model(fields),
        "Constraints": _constraints(board, aim, fields),
        "Bound": f"{stated}A run is feasible if its training rows exceed no bound by more than "
        f"the slack of {board.limit:g}.",
        "Metric": explained(f"{board.split}/{board.headline}") + f" On the {board.split} split.",
        "Budget": _budget(board),
        "Source": _source(code) or "Your own task." * (board.task not in plugins.built_in("task")),
    }
    return {name: text for name, text in card.items() if text}


def solver_cards(boards: Sequence[Board], files: Sequence[str] = ()) -> list[SolverCard]:
    """The user's own come first."""
    cards: dict[str, SolverCard] = {}
    for board in boards:
        for row in board.entries:
            if row.solver not in cards:
                name = Who(row.solver, row.name + " (yours)" * row.own, row.solver, row.own)
                cards[row.solver] = SolverCard(name, _line(row, files), [])
            place = name_of(board, boards) + f", {who(row).shown}" * (row.label != row.solver)
            cards[row.solver].settings.append((place, _setting(row)))
    return sorted(cards.values(), key=lambda card: (not card.who.own, card.who.label))


def _listed(kind: str, name: str) -> str:
    return plugins.built_in(kind).get(name, "")


def _declaration(kind: str, run: Record, files: Sequence[str]) -> Declaration | None:
    """A record has only a hash of a user's code, so their file counts if it is still that code."""
    name, source = getattr(run, kind), run.info.get("code", {}).get(kind, {}).get("source")
    if not source:
        return declaration(kind, name) if name in plugins.built_in(kind) else None
    for file in [*files, f"{name}.py"]:
        with suppress(OSError, ValueError, RuntimeError):
            if hashlib.sha256(read(Path(file).expanduser()).encode()).hexdigest() == source:
                return declaration(kind, file)
    return None


def _first_paragraph(text: str) -> str:
    return " ".join(text.partition("\n\n")[0].replace("`", "").split())


def _joined(*parts: str) -> str:
    return " ".join(f"{part.rstrip('.:')}." for part in parts if part)


def _rows(board: Board) -> str:
    sizes = board.info.get("group_sizes", {})
    counts = [f"{sum(groups.values()):,} {split}" for split, groups in sizes.items()]
    return f"{listed(counts)} rows" if counts else ""


def _model(fields: dict[str, Any]) -> str:
    given = {name: fields[name] for name in _MODEL if fields.get(name) is not None}
    if given.keys() == {"hidden"} and isinstance(widths := given["hidden"], list | tuple):
        layers = "hidden layers" if len(widths) > 1 else "one hidden layer"
        sizes = listed([str(width) for width in widths])
        return f"A network with {layers} of {sizes} units." if widths else "Linear."
    if given.keys() == {"width", "depth"}:
        return f"A network with {given['depth']} hidden layer(s) of {given['width']} units."
    return f"{words(given)}." if given else "The task fixes it."


def _constraints(board: Board, aim: str, fields: dict[str, Any]) -> str:
    chosen = {k: fields[k] for k in ("criterion", "compare", "group") if fields.get(k) is not None}
    names = max(
        (run.constraints.get("names") or run.multipliers for run in board.runs), key=len, default=()
    )
    kinds = list(dict.fromkeys(name.partition("/")[0] for name in names))
    count = f"{len(names):,} in all, named {listed(kinds)}" if names else ""
    metrics = {name for run in board.runs[:1] + board.runs[-1:] for name in run.metrics}
    blocks = sorted(n.split("/", 2)[2] for n in metrics if n.startswith("train/violated_rows/"))
    by_row = f"For every row: {listed(blocks)}" if blocks else ""
    # The line describes the task as it ships.
    changed = any(key.startswith("task.") and key != "task.tolerance" for key in board.overrides)
    aim = aim and (f"By default, {aim}" if changed else aim[0].upper() + aim[1:])
    return _joined(aim, count, by_row, words(chosen))


def _budget(board: Board) -> str:
    budgets = {
        f"{run.config[unit]:,} {UNITS.get(unit, unit)}": None
        for row in board.entries
        for run in row.runs[: not row.outsider]
        for unit in BUDGETS
        if run.config.get(unit)
    }
    return budgets and f"{listed(list(budgets), 'or')} for each run." or ""


def _source(code: Declaration | None) -> str:
    if not code:
        return ""
    text = _first_paragraph(code.module_docstring)
    cited = dict.fromkeys(_PAPER.findall(f"{code.module_docstring} {code.docstring}"))
    return _joined(text, listed([f"arXiv {number}" for number in cited if number not in text]))


def _line(row: SolverRuns, files: Sequence[str]) -> str:
    code = _declaration("solver", row.runs[0], files)
    if row.own:
        return _joined(_first_paragraph(code.docstring) if code else "") or "Your own solver."
    cited = dict.fromkeys(
        _PAPER.findall(f"{code.module_docstring} {code.docstring}" if code else "")
    )
    return _joined(_listed("solver", row.solver), listed([f"arXiv {number}" for number in cited]))


def _setting(row: SolverRuns) -> str:
    run = row.runs[0]
    tuning = run.info.get("tuning") or {}
    if row.tuned and (chosen := _recommended(run)) is not None:
        return words(chosen) or "nothing to tune"
    keys = [f"solver.{name}" for name in tuning.get("space", ())]
    keys += [key for key in run.overrides if key.startswith("solver.")]
    text = words({key.removeprefix("solver."): run.config.get(key) for key in keys})
    return f"on seed {run.seed}, {text}" if row.tuned and text else text or "the protocol's"


def _recommended(run: Record) -> dict[str, Any] | None:
    """From the tuned file that gave the run. Parsing the studies of every file takes seconds."""
    for root in (tuned.LOCAL, Path(str(resources.files("saddlebench.results")))):
        with suppress(OSError, ValueError, KeyError, TypeError, yaml.YAMLError):
            text = tuned.path_of(root, run.task, run.solver).read_text("utf-8")
            head = yaml.safe_load(text.partition("\nstudies:")[0])
            if str(head["provenance"]["study"]) == run.config["study"]:
                return dict(head["solver"])
    return None
