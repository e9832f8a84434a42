"""What runs must share to be in one table or in one row, and the words that tell them apart."""

import json
from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from saddlebench.benchmark.errors import UserError
from saddlebench.benchmark.record import BUDGETS, Record

#: Typed keys that leave the protocol as it is.
HARMLESS = ("seed", "seeds", "init_seed", "batch_seed")
#: Solvers that bring their own model, named by `solver.model`, and have no budget.
OUTSIDERS = ("reduction",)


def departures(overrides: dict[str, Any]) -> dict[str, Any]:
    """The overrides that change the protocol, as opposed to the solver."""
    return {
        key: value
        for key, value in overrides.items()
        if not key.startswith("solver.") and key not in HARMLESS
    }


def words(setting: dict[str, Any]) -> str:
    return ", ".join(f"{key}={spelt(value)}" for key, value in setting.items())


def spelt(value: Any) -> str:
    if isinstance(value, float):
        return f"{value:g}"
    return value if isinstance(value, str) else json.dumps(value, separators=(",", ":"))


def protocol_of(run: Record) -> tuple[str, str, int | None]:
    return run.task, run.protocol, run.edition


def row_of(run: Record) -> dict[str, Any]:
    """What the runs of one row share. A tuned solver's fields differ from seed to seed."""
    if "study" not in run.config:
        return _setting(run, "solver")
    return {"study": run.config["study"]} | _model(run)


def _model(run: Record) -> dict[str, Any]:
    own = run.solver in OUTSIDERS and "solver.model" in run.config
    return {"solver.model": run.config["solver.model"]} if own else {}


def label_of(run: Record, namesakes: Sequence[Record]) -> str:
    """The solver's name, with whatever tells this row from the other rows of that solver."""
    tuned, model = "study" in run.config, _model(run)
    namesakes = [other for other in namesakes if _model(other) == model]
    alike = [other for other in namesakes if ("study" in other.config) == tuned]
    setting = distinct(row_of(run), [row_of(other) for other in alike])
    if tuned:
        text = words({key: str(value)[:8] for key, value in setting.items()})
    else:
        beside_tuned = len(alike) < len(namesakes)
        if beside_tuned:
            setting = {k: v for k, v in run.overrides.items() if k.startswith("solver.")} | setting
        fields = {k.removeprefix("solver."): v for k, v in setting.items() if k not in model}
        text = words(fields) or "fixed setting" * beside_tuned
    text = ", ".join(filter(None, [*map(spelt, model.values()), text]))
    return f"{run.solver} ({text})" if text else run.solver


def terms_of(run: Record) -> dict[str, Any]:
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


def unbudgeted(run: Record) -> dict[str, Any]:
    """The terms that an outsider must share with a table: all but those of the training loop."""
    loop = (*BUDGETS, "evaluations", "precision", "select")
    return {k: v for k, v in terms_of(run).items() if k not in loop or k in run.overrides}


def all_terms(run: Record) -> dict[str, Any]:
    return terms_of(run) | {"edition": run.edition, "subset": bool(run.info.get("subset"))}


def distinctions(run: Record, firsts: Sequence[Record]) -> dict[str, Any]:
    own = all_terms(run)
    found: dict[str, Any] = {}
    for other in firsts:
        if (other.task, other.protocol) == (run.task, run.protocol):
            theirs = all_terms(other)
            differing = [key for key in own | theirs if own.get(key) != theirs.get(key)]
            # One term is enough to tell two boards apart, and one that was typed says the most.
            if differing and not found.keys() & differing:
                typed = [key for key in differing if key in run.overrides | other.overrides]
                key = "edition" if "edition" in differing else (typed or differing)[0]
                found[key] = own.get(key)
    return found


def _setting(run: Record, part: str) -> dict[str, Any]:
    """The fields of the task or the solver, and which code they were given to."""
    code = run.info.get("code", {}).get(part, {})
    fields = {key: value for key, value in run.config.items() if key.startswith(f"{part}.")}
    source = (code.get("source") or "")[:8] or None
    return fields | {f"{part}.version": code.get("version"), f"{part}.source": source}


def distinct(own: dict[str, Any], others: Sequence[dict[str, Any]]) -> dict[str, Any]:
    return {
        key: value
        for key, value in own.items()
        if value is not None and any(other.get(key) != value for other in others)
    }


def as_key(*parts: Any) -> str:
    return json.dumps(parts, sort_keys=True, default=str)


def has_value(value: Any, text: str) -> bool:
    """Whether the text, as typed on a command line, spells the value."""
    if isinstance(value, int | float) and not isinstance(value, bool):
        with suppress(ValueError):
            return float(text) == value
    return text == spelt(value)


def assignments(flag: str, pairs: Sequence[str]) -> dict[str, str]:
    """The words KEY=VALUE of a flag that may be repeated."""
    for pair in pairs:
        if not all(pair.partition("=")):
            raise UserError(f"{flag} takes KEY=VALUE, not {pair!r}.")
    return dict(pair.split("=", 1) for pair in pairs)
