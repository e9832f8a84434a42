"""Frozen, checked settings: the base of every task and solver."""

import copy
import dataclasses
import math
from collections.abc import Iterator, Mapping
from typing import Any, ClassVar, Self, TypeVar, cast, dataclass_transform

from saddlebench.benchmark.errors import UserError

T = TypeVar("T")


def setting(
    default: T,
    *,
    low: float | None = None,
    high: float | None = None,
    search: tuple[float, float] | list[Any] | None = None,
    identity: bool = True,
    added: bool = False,
) -> T:
    """A field with its valid range and the range that `tune` searches.

    `low` and `high` are inclusive, and hold for each number in a list or mapping too.
    `search` is a list of choices or a pair of ends, searched on a log scale if both are positive.
    `identity=False` marks a field, such as a path, that does not change what a run computes.
    `added=True` marks a field that came after a release, and whose default keeps the earlier
    behaviour. At its default it is not recorded, so run ids and baselines stay as they were.
    """
    metadata = {"added": added, "low": low, "high": high, "search": search, "identity": identity}
    if isinstance(default, dict | list):
        return cast(T, dataclasses.field(default_factory=default.copy, metadata=metadata))
    return dataclasses.field(default=default, metadata=metadata)


@dataclass_transform(frozen_default=True, kw_only_default=True)
class Settings:
    """Every subclass is a frozen, keyword-only dataclass, with no decorator to write."""

    __dataclass_fields__: ClassVar[dict[str, Any]]
    #: Raise it when a change alters results, so that stored runs are not reused.
    version: ClassVar[int] = 1

    def __init_subclass__(cls) -> None:
        dataclasses.dataclass(cls, frozen=True, kw_only=True)

    def __post_init__(self) -> None:
        for field in dataclasses.fields(self):
            value = getattr(self, field.name)
            if type(value) is int and field.type in (float, "float", float | None, "float | None"):
                object.__setattr__(self, field.name, float(value))
            for number in _numbers(value):
                _check_range(field, number)

    def values(self) -> dict[str, Any]:
        return {field.name: getattr(self, field.name) for field in dataclasses.fields(self)}

    def substitute(self, values: Mapping[str, Any]) -> Self:
        """An unchecked copy, which lets tensors stand in for numbers."""
        clone = copy.copy(self)
        vars(clone).update(values)
        return clone


def recorded(cls: type[Settings], values: Mapping[str, Any]) -> dict[str, Any]:
    """The values without those `added` fields of the class that are at their defaults."""
    silent = {
        field.name: field.default_factory() if callable(field.default_factory) else field.default
        for field in dataclasses.fields(cls)
        if field.metadata.get("added")
    }
    return {name: v for name, v in values.items() if name not in silent or silent[name] != v}


def _numbers(value: Any) -> Iterator[float]:
    if isinstance(value, Mapping | list | tuple):
        for item in value.values() if isinstance(value, Mapping) else value:
            yield from _numbers(item)
    elif isinstance(value, int | float):
        yield value


def _check_range(field: dataclasses.Field, number: float) -> None:
    low, high = field.metadata.get("low"), field.metadata.get("high")
    if not math.isfinite(number):
        raise UserError(f"{field.name} must be a finite number, not {number}.")
    if low is not None and number < low:
        raise UserError(f"{field.name} must be at least {low:g}, not {number:g}.")
    if high is not None and number > high:
        raise UserError(f"{field.name} must be at most {high:g}, not {number:g}.")
