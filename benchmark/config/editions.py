"""Turns a tuned protocol, and the edition of `protocol=ranked`, into ordinary fields.

`conf/protocol/ranked.yaml` has each edition's rules. In a task's `setup` and `hp`, `ranked`
is the current edition, and `ranked_edition_1` keeps the first where it differed.
"""

from functools import cache
from pathlib import Path
from typing import Any

from saddlebench.benchmark.config import tuned
from saddlebench.benchmark.config.families import merged
from saddlebench.benchmark.config.plugins import Recipe
from saddlebench.benchmark.config.tuned import TunedFile
from saddlebench.benchmark.errors import UserError
from saddlebench.benchmark.record import EDITION
from saddlebench.benchmark.support.text import warn

Config = dict[str, Any]


def checked(edition: Any) -> int | None:
    """The value of the key `edition`, which only `protocol=ranked` reads."""
    if edition is not None and (type(edition) is not int or not 1 <= edition <= EDITION):
        raise UserError(f"edition should be a number from 1 to {EDITION}, not {edition!r}.")
    return edition


def resolve(
    config: Config,
    protocol: str,
    task: Recipe,
    solver: Recipe,
    edition: int | None,
    use_tuned: bool,
) -> tuple[Config, TunedFile | None]:
    """Lay a tuned protocol's rules under the task's own sections, and find the tuned file.

    Without an `edition`, a first-edition tuned file in the current folder means the first.
    """
    if protocol == "long":
        config, edition = _lengthened(config), EDITION
    elif protocol != "ranked":
        config, edition = _with_rules(config, protocol), EDITION
    elif edition is None:
        own = tuned.read(tuned.path_of(tuned.LOCAL, task.name, solver.name)) if use_tuned else None
        edition = own.edition if own else EDITION
        if own and edition != EDITION:
            _warn_once(own.path.resolve())
    file = tuned.find(task.name, solver.name, edition, protocol) if use_tuned else None
    if file and solver.source is None and file.is_for_another_rule(solver):
        file = None
    if file:
        file.check(task, solver)
    return _with_edition(config, edition) if protocol == "ranked" else config, file


def _lengthened(config: Config) -> Config:
    """Make `long` from `ranked`, by multiplying its budget."""
    ranked = _with_edition(config | {"protocol": config["ranked"]}, EDITION)
    setup, hp = ranked["setup"], ranked["hp"]
    if "ranked" in setup:
        rows = setup["ranked"]["rows"] * config["protocol"]["times"]
        setup = setup | {"long": setup["ranked"] | {"rows": rows}}
    return config | {"setup": setup, "hp": hp | {"long": hp["ranked"]}}


def _with_rules(config: Config, protocol: str) -> Config:
    setup, hp = config.get("setup") or {"paper": {}}, config.get("hp") or {}
    if protocol in setup:
        setup = setup | {protocol: merged(config["protocol"]["setup"], setup[protocol])}
    ranked = merged(config["ranked"]["editions"][EDITION]["hp"], hp.get("ranked") or {})
    return config | {"setup": setup, "hp": hp | {protocol: merged(ranked, hp.get(protocol) or {})}}


def _with_edition(config: Config, edition: int) -> Config:
    generic = dict(config["protocol"])
    rules = generic.pop("editions")[edition]
    setup, hp = config.get("setup") or {"ranked": generic}, config.get("hp") or {}
    name = f"ranked_edition_{edition}"
    if "ranked" in setup:
        setup = setup | {"ranked": merged(rules["setup"], setup.get(name, setup["ranked"]))}
    hp = hp | {"ranked": merged(rules.get("hp", {}), hp.get(name, hp.get("ranked")) or {})}
    return config | {"setup": setup, "hp": hp}


@cache
def _warn_once(path: Path) -> None:
    warn(
        f"warning: {path} was tuned for the first edition of protocol=ranked, so its runs use "
        "that edition. Run `saddlebench tune` again to join the current leaderboard."
    )
