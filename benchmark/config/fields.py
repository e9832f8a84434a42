"""Typed values checked against the fields of a `Settings` class."""

import dataclasses
from collections.abc import Iterable, Mapping
from functools import cache
from typing import Any, get_type_hints

from pydantic import ConfigDict, TypeAdapter, ValidationError

from saddlebench.benchmark.errors import UserError, unknown


@cache
def _adapters(cls: type) -> dict[str, TypeAdapter]:
    config = ConfigDict(coerce_numbers_to_str=True, arbitrary_types_allowed=True)
    hints = get_type_hints(cls)
    return {f.name: TypeAdapter(hints[f.name], config=config) for f in dataclasses.fields(cls)}


def names(*classes: type) -> list[str]:
    return [field.name for cls in classes for field in dataclasses.fields(cls)]


def layered(cls: type, layers: Iterable[Mapping[str, Any]], prefix: str = "") -> dict[str, Any]:
    """The class's defaults under each layer in turn. A dotted key sets one entry of a mapping."""
    values: dict[str, Any] = {}
    for field in dataclasses.fields(cls):
        if field.default is not dataclasses.MISSING:
            values[field.name] = field.default
        elif field.default_factory is not dataclasses.MISSING:
            values[field.name] = field.default_factory()
    adapters = _adapters(cls)
    for layer in layers:
        for key, value in layer.items():
            name, _, entry = key.partition(".")
            if name not in adapters:
                raise unknown("key", prefix + key, [prefix + known for known in adapters])
            if entry:
                value = (values[name] if isinstance(values.get(name), dict) else {}) | {
                    entry: value
                }
            values[name] = value
    return {
        name: _validated(adapter, values[name], prefix + name)
        for name, adapter in adapters.items()
        if name in values
    }


def _validated(adapter: TypeAdapter, value: Any, key: str) -> Any:
    try:
        return adapter.validate_python(value)
    except ValidationError as error:
        wishes = (
            e["msg"].removeprefix("Input should be ").split(", unable")[0] for e in error.errors()
        )
        raise UserError(
            f"{key} should be {' or '.join(dict.fromkeys(wishes))}, not {value!r}."
        ) from None
