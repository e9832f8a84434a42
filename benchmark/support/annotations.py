"""Checks a value against a type annotation, for the command line and the library alike.

Ordinary values pass on a quick path. pydantic, which is slow to import, judges all the others.
"""

import os
from collections.abc import Callable, Iterator, Mapping
from functools import cached_property
from pathlib import Path
from types import NoneType, UnionType
from typing import Any, Literal, Union, get_args, get_origin

from saddlebench.benchmark.errors import UserError

_SCALARS = (NoneType, bool, int, float, str)
_UNDECIDED = object()


class Annotation:
    def __init__(self, hint: Any) -> None:
        self.hint = hint
        #: Whether it names only the types that a command line can spell.
        self.is_plain = _is_plain(hint)
        self._quick = _quick_check(hint)

    def convert(self, value: Any, key: str) -> Any:
        """The value in the annotated type: 1 becomes 1.0, and a list becomes a tuple."""
        converted = self._quick(value)
        if converted is not _UNDECIDED:
            return converted

        from pydantic import ValidationError

        try:
            converted = self._adapter.validate_python(
                os.fspath(value) if isinstance(value, Path) and self.is_plain else value
            )
        except ValidationError as error:
            wishes = dict.fromkeys(_wish(mistake) for mistake in error.errors())
            raise UserError(f"{key} should be {' or '.join(wishes)}, not {value!r}.") from None
        if _booleans(converted) < _booleans(value):
            raise UserError(f"{key} should be a number, not {value!r}.")
        return converted

    @cached_property
    def _adapter(self) -> Any:
        from pydantic import ConfigDict, TypeAdapter

        config = ConfigDict(coerce_numbers_to_str=True, arbitrary_types_allowed=True)
        return TypeAdapter(self.hint, config=config)


def leaves(value: Any) -> Iterator[Any]:
    """The value itself, or all that its lists and mappings hold."""
    if type(value) not in _SCALARS and isinstance(value, list | tuple | Mapping):
        for item in value.values() if isinstance(value, Mapping) else value:
            yield from leaves(item)
    else:
        yield value


def _booleans(value: Any) -> int:
    return sum(isinstance(leaf, bool) for leaf in leaves(value))


def _wish(mistake: Mapping[str, Any]) -> str:
    if mistake["type"] == "path_type":
        return "a path"
    if mistake["type"] == "int_parsing_size":
        return "a smaller whole number"
    return mistake["msg"].removeprefix("Input should be ").split(", unable")[0]


def _is_plain(hint: Any) -> bool:
    origin = get_origin(hint)
    if origin in (Union, UnionType, tuple, list, dict):
        return all(part is ... or part is Any or _is_plain(part) for part in get_args(hint))
    return origin is Literal or hint in _SCALARS


def _quick_check(hint: Any) -> Callable[[Any], Any]:
    """A function that gives what pydantic would give, or else `_UNDECIDED`."""
    if hint is Any:
        return lambda value: value
    options = get_args(hint) if get_origin(hint) in (Union, UnionType) else (hint,)
    exact = {option for option in options if option in _SCALARS}
    exact |= {type(Path())} if Path in options else set()
    literals = [option for option in options if get_origin(option) is Literal]
    words = {(type(word), word) for option in literals for word in get_args(option)}
    containers = [(get_origin(option), get_args(option)) for option in options]
    lists = [_quick_check(a[0]) for origin, a in containers if origin is tuple and a[1:] == (...,)]
    maps = [_quick_check(a[1]) for origin, a in containers if origin is dict and a[:1] == (str,)]
    if not _is_plain(hint) or sum(origin in (tuple, list) for origin, _ in containers) > 1:
        lists = []

    def check(value: Any) -> Any:
        kind = type(value)
        if kind in exact or (kind in (str, int) and (kind, value) in words):
            return value
        if kind is int and float in exact and abs(value) < 2**53:
            return float(value)
        if kind in (list, tuple) and lists:
            items = tuple(map(lists[0], value))
            return _UNDECIDED if any(item is _UNDECIDED for item in items) else items
        if kind is dict and len(maps) == 1 and all(type(name) is str for name in value):
            entries = {name: maps[0](item) for name, item in value.items()}
            return _UNDECIDED if any(item is _UNDECIDED for item in entries.values()) else entries
        return _UNDECIDED

    return check
