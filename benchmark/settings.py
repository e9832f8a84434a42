"""Frozen, checked settings: the base of every task and solver."""

import copy
import dataclasses
import inspect
import math
import sys
from collections.abc import Mapping
from functools import cache
from types import SimpleNamespace
from typing import Any, ClassVar, Self, TypeVar, cast, dataclass_transform, get_type_hints

from saddlebench.benchmark.errors import UserError
from saddlebench.benchmark.support.annotations import Annotation, leaves

T = TypeVar("T")
#: The limit on a whole number that has a `low` but no `high`, such as a count of steps.
MAX_COUNT = 10**15


def setting(
    default: T,
    *,
    low: float | None = None,
    high: float | None = None,
    search: tuple[float, float] | list[Any] | None = None,
    identity: bool = True,
    added: bool = False,
    only_with: Mapping[str, tuple[Any, ...]] | None = None,
) -> T:
    """A field with its valid range and the range that `tune` searches.

    `low` and `high` are inclusive, and hold for each number in a list or mapping too.
    `search` is a list of choices or a pair of ends, searched on a log scale if both are positive.
    `identity=False` marks a field, such as a path, that does not change what a run computes.
    `added=True` marks a field that came after a release, and whose default keeps the earlier
    behaviour. At its default it is not recorded, so run ids and baselines stay as they were.
    `only_with={"optimizer": ("sgd",)}` marks a field that has an effect only when another field
    has one of those values. A user who sets it in vain gets a warning.

    >>> class Options(Settings):
    ...     lr: float = setting(0.01, low=0, search=(1e-4, 1.0))
    >>> Options()
    Options(lr=0.01)
    >>> Options(lr=-1)
    Traceback (most recent call last):
    saddlebench.benchmark.errors.UserError: lr must be at least 0...
    """
    metadata: dict[str, Any] = {"low": low, "high": high, "search": search, "only_with": only_with}
    metadata |= {"identity": identity, "added": added}
    if isinstance(default, dict | list):
        return cast(T, dataclasses.field(default_factory=default.copy, metadata=metadata))
    return dataclasses.field(default=default, metadata=metadata)


@dataclass_transform(frozen_default=True, kw_only_default=True)
class Settings:
    """Every subclass is a frozen, keyword-only dataclass, with no decorator to write.

    Making one checks each field against its annotation and its range.
    """

    __dataclass_fields__: ClassVar[dict[str, Any]]
    #: Raise it when a change alters results, so that stored runs are not reused.
    version: ClassVar[int] = 1

    def __init_subclass__(cls) -> None:
        dataclasses.dataclass(cls, frozen=True, kw_only=True)

    def __post_init__(self) -> None:
        cls: type = type(self)
        for field, annotation in _checks(cls):
            value = getattr(self, field.name)
            # Inside a step, tensors stand in for numbers.
            if hasattr(value, "__torch_function__"):
                continue
            # `size: int = None` is a common slip, and does no harm.
            if value is None and field.default is None:
                continue
            if annotation:
                value = annotation.convert(value, field.name)
                object.__setattr__(self, field.name, value)
            for number in leaves(value):
                if isinstance(number, int | float):
                    _check_range(field, number)

    def values(self) -> dict[str, Any]:
        return {field.name: getattr(self, field.name) for field in dataclasses.fields(self)}

    def substitute(self, values: Mapping[str, Any]) -> Self:
        """An unchecked copy, which lets tensors stand in for numbers."""
        clone = copy.copy(self)
        vars(clone).update(values)
        return clone


def recorded(cls: type, values: Mapping[str, Any]) -> dict[str, Any]:
    """The values without those `added` fields of the class that are at their defaults."""
    silent = _added_defaults(cls)
    return {name: v for name, v in values.items() if name not in silent or silent[name] != v}


def idle(settings: Settings) -> dict[str, str]:
    """A warning for each field that departs from its default, but that another field turns off."""
    warnings, standard = {}, defaults(type(settings))
    for field in dataclasses.fields(settings):
        needs = field.metadata.get("only_with") or {}
        others = {name: values for name, values in needs.items() if hasattr(settings, name)}
        if not others or getattr(settings, field.name) == standard[field.name]:
            continue
        if not any(getattr(settings, name) in values for name, values in others.items()):
            name, values = next(iter(others.items()))
            warnings[field.name] = (
                f"{field.name} has no effect with {name}={getattr(settings, name)}. "
                f"It needs {name}={' or '.join(map(str, values))}."
            )
    return warnings


def defaults(cls: type) -> dict[str, Any]:
    return {
        field.name: field.default_factory() if callable(field.default_factory) else field.default
        for field in dataclasses.fields(cls)
        if field.default is not dataclasses.MISSING or callable(field.default_factory)
    }


def declaring_class(cls: type, name: str) -> type:
    return next(base for base in cls.__mro__ if name in inspect.get_annotations(base))


@cache
def annotation_of(cls: type, name: str) -> Annotation:
    """A field's annotation. One in quotes is evaluated now, which may raise any exception."""
    hint, owner = cast(Any, cls).__dataclass_fields__[name].type, declaring_class(cls, name)
    scope = getattr(sys.modules.get(owner.__module__), "__dict__", {})
    holder = SimpleNamespace(__annotations__={name: hint})
    return Annotation(get_type_hints(holder, dict(vars(owner)), scope)[name])


@cache
def _checks(cls: type) -> list[tuple[dataclasses.Field, Annotation | None]]:
    return [(field, _plain_annotation(cls, field.name)) for field in dataclasses.fields(cls)]


def _plain_annotation(cls: type, name: str) -> Annotation | None:
    """In Python a field may hold any object, and may name a type that only a type checker sees."""
    try:
        annotation = annotation_of(cls, name)
    except (NameError, AttributeError, SyntaxError, TypeError):
        return None
    return annotation if annotation.is_plain else None


@cache
def _added_defaults(cls: type) -> dict[str, Any]:
    added = {field.name for field in dataclasses.fields(cls) if field.metadata.get("added")}
    return {name: value for name, value in defaults(cls).items() if name in added}


def _check_range(field: dataclasses.Field, number: float) -> None:
    low, high = field.metadata.get("low"), field.metadata.get("high")
    if isinstance(number, int):
        high = MAX_COUNT if high is None and low is not None else high
    elif not math.isfinite(number):
        raise UserError(f"{field.name} must be a finite number, not {number}.")
    if low is not None and number < low:
        raise UserError(f"{field.name} must be at least {_spelt(low)}, not {_spelt(number)}.")
    if high is not None and number > high:
        raise UserError(f"{field.name} must be at most {_spelt(high)}, not {_spelt(number)}.")


def _spelt(number: float) -> str:
    return f"{number:,}" if isinstance(number, int) and abs(number) > 9999 else f"{number:g}"
