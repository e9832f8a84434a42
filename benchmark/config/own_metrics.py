"""Reads the key `metrics`: built-in sets, and a user's own from a file or an entry point."""

import inspect
from collections.abc import Callable
from dataclasses import dataclass
from pkgutil import resolve_name
from types import ModuleType
from typing import Any

from saddlebench.benchmark.config import plugins
from saddlebench.benchmark.config.user_files import UserFile
from saddlebench.benchmark.errors import UserError, unknown
from saddlebench.benchmark.support import user_code
from saddlebench.benchmark.support.plain import key


@dataclass(frozen=True)
class OwnMetrics:
    """They are no part of a run's id, since stored weights give them without training again."""

    name: str
    #: Changes with the code, so that the figures of an earlier version are computed again.
    digest: str
    #: A user's file, or the target of an entry point.
    source: UserFile | str

    def functions(self) -> list[Callable[..., Any]]:
        source = self.source
        return _functions(
            self.name, source.load() if isinstance(source, UserFile) else _load(source)
        )


def chosen(value: Any) -> tuple[str | None, tuple[OwnMetrics, ...]]:
    """The built-in set that the key's value names, if any, and the user's metrics in it."""
    words = list(dict.fromkeys(map(str, value if isinstance(value, list) else [value])))
    sets = [word for word in words if word in plugins.built_in("metrics")]
    if len(sets) > 1:
        raise UserError(f"metrics takes one of {' and '.join(sets)}, not both.")
    own = tuple(_own(word) for word in words if word not in sets)
    if len({one.name for one in own}) < len(own):
        raise UserError("Two files of metrics have the same name. Rename one.")
    for one in own:
        one.functions()
    return sets[0] if sets else None, own


def _own(word: str) -> OwnMetrics:
    if word.endswith(".py"):
        file = UserFile.at(word, "metrics")
        return OwnMetrics(file.name, file.digest, file)
    points = plugins.registered("metric")
    if word not in points:
        raise unknown("metrics", word, [*plugins.built_in("metrics"), *points])
    module = inspect.getmodule(_load(points[word].value))
    assert module
    user_code.register(inspect.getfile(module))
    return OwnMetrics(word, key(inspect.getsource(module))[:16], points[word].value)


def _load(target: str) -> Any:
    try:
        with user_code.guarded():
            return resolve_name(target)
    except (Exception, SystemExit) as error:  # another package's code may raise anything
        raise UserError(f"Cannot load metrics from {target}: {user_code.cause(error)}") from None


def _functions(name: str, holder: Any) -> list[Callable[..., Any]]:
    if not isinstance(holder, ModuleType):
        return [holder]
    found = [
        value
        for label, value in vars(holder).items()
        if inspect.isfunction(value)
        and value.__module__ == holder.__name__
        and not label.startswith("_")
        and list(inspect.signature(value).parameters) == ["result", "split"]
    ]
    if not found:
        raise UserError(f"{name} defines no metric. Write one as `def my_name(result, split):`.")
    return list(dict.fromkeys(found))
