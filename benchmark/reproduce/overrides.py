"""Combines a part's overrides, a row's and the user's into one command line."""

from collections.abc import Sequence

from saddlebench.benchmark.record import BUDGETS
from saddlebench.benchmark.reproduce.parts import Part, RowDefinition


def key_of(override: str) -> str:
    return override.partition("=")[0].lstrip("+~")


def for_row(part: Part, row: RowDefinition, typed: Sequence[str]) -> list[str]:
    """The overrides of one row's runs. The user's take precedence, then the row's."""
    paper = "protocol=paper" in _merged(["protocol=paper"], part.overrides, typed)
    return _merged(part.overrides + part.paper_overrides * paper, row.overrides, typed)


def _merged(*layers: Sequence[str]) -> list[str]:
    """The last value of each key. A later budget replaces an earlier one, whatever its unit."""
    merged: dict[str, str] = {}
    for layer in layers:
        new = {key_of(override): override for override in layer}
        if new.keys() & BUDGETS:
            merged = {key: override for key, override in merged.items() if key not in BUDGETS}
        merged |= new
    return list(merged.values())
