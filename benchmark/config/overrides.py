"""Reads the `key=value` words of a command line, in Hydra's grammar."""

import math
from collections.abc import Iterable
from functools import cache
from itertools import islice
from typing import Any

from hydra.core.override_parser.overrides_parser import OverridesParser
from hydra.core.override_parser.types import (
    Override,
    QuotedString,
    Transformer,
    ValueType,
)
from hydra.errors import HydraException

from saddlebench.benchmark.errors import UserError
from saddlebench.benchmark.support.annotations import leaves
from saddlebench.benchmark.support.text import printable, warn

MAX_RUNS = 100_000
TOO_MANY = f"A sweep may have {MAX_RUNS:,} runs at most. Split it up."
#: Brackets inside brackets. The parser's time grows steeply with their depth.
MAX_DEPTH = 8


def split(word: str) -> tuple[str, str]:
    """The key, without Hydra's leading `+`, and the text of its value."""
    key, equals, text = word.lstrip("+").partition("=")
    if not equals or not key.isprintable():
        raise UserError(f"Cannot read {word!r}. Write key=value.")
    return key, text


def by_key(words: Iterable[str]) -> dict[str, str]:
    """As in Hydra, the last of two values for one key holds."""
    texts: dict[str, str] = {}
    for key, text in map(split, words):
        if texts.get(key, text) != text:
            warn(printable(f"warning: {key} is given twice. {text} holds, not {texts[key]}."))
        texts[key] = text
    return texts


def value(key: str, text: str) -> Any:
    return single(key, parse(key, text))


def single(key: str, override: Override) -> Any:
    if override.is_sweep_override():
        raise UserError(f"{key} takes one value. For a comma, quote twice: \"{key}='a,b'\".")
    _refuse_inner_sweeps(key, override.value())
    return override.value()


def _refuse_inner_sweeps(key: str, parsed: Any) -> None:
    if not all(
        isinstance(leaf, str | int | float | QuotedString | None) for leaf in leaves(parsed)
    ):
        raise UserError(f"The value of {key} has a sweep inside it. Write the values out.")


def parse(key: str, text: str) -> Override:
    depth = 0
    for character in text:
        depth += (character in "([{") - (character in ")]}")
        if depth > MAX_DEPTH:
            raise UserError(f"The value of {key} may nest {MAX_DEPTH} brackets at most.")
    try:
        # Hydra reads the value alone, since a key may hold any constraint's name.
        return _parser().parse_overrides([f"key={text}"])[0]
    except HydraException:
        raise UserError(
            f"Cannot read the value of {key}. Quote one with special characters twice: "
            f"\"{key}='...'\"."
        ) from None


@cache
def _parser() -> OverridesParser:
    return OverridesParser.create()


def swept(key: str, override: Override) -> list[Any]:
    """The values of `a,b,c` or of `range(...)`."""
    if override.is_range_sweep():
        _check_range(key, override.value())
        return list(islice(override.sweep_iterator(), MAX_RUNS + 1))
    if override.is_choice_sweep() and override.value_type != ValueType.GLOB_CHOICE_SWEEP:
        choices = list(override.sweep_iterator())
        _refuse_inner_sweeps(key, choices)
        if choices:
            return [value(key, str(word)) for word in override.sweep_iterator(Transformer.encode)]
    raise UserError(f"{key} needs a list of values. Write a,b,c or range(start,stop,step).")


def _check_range(key: str, sweep: Any) -> None:
    try:
        count = (float(sweep.stop) - float(sweep.start)) / float(sweep.step)
    except (OverflowError, ZeroDivisionError):
        count = math.nan
    if not math.isfinite(count):
        raise UserError(f"The range of {key} needs finite ends, and a step that is not 0.")
    if count <= 0:
        raise UserError(f"The range of {key} is empty. Write range(start,stop,step), or a,b,c.")
    if count > MAX_RUNS:
        raise UserError(TOO_MANY)
