"""Where tasks and solvers come from: the package, other packages, or a user's file."""

import hashlib
import inspect
import linecache
import sys
import tokenize
from dataclasses import dataclass, field
from functools import cache
from importlib import metadata, resources
from pathlib import Path
from pkgutil import resolve_name
from types import ModuleType
from typing import Any

from saddlebench.benchmark.errors import UserError, unknown
from saddlebench.benchmark.support import user_code


@dataclass(frozen=True)
class Recipe:
    """A task or a solver as plain data, which any worker can turn back into the object."""

    kind: str
    name: str
    #: The class's dotted name, or the path of a user's file.
    target: str
    #: The text of the code, unless it is built in.
    source: str | None = None
    fields: dict[str, Any] = field(default_factory=dict)

    def load(self) -> Any:
        if self.source is not None and self.target.endswith(".py"):
            return _class_in(self.kind, self.target, self.source)
        return resolve_name(self.target)

    def make(self) -> Any:
        try:
            return self.load()(**self.fields)
        except UserError as error:
            prefix = f"{self.kind}." if str(error).split()[0] in self.fields else ""
            raise UserError(f"{prefix}{error}") from None

    def code(self) -> dict[str, Any]:
        """What tells one version of the code from another."""
        return {"version": self.load().version, "source": self.source and _digest(self.source)}


@cache
def built_in(group: str) -> dict[str, str]:
    """The options of a config group, each with the description in its first line."""
    files = sorted((resources.files("saddlebench.conf") / group).iterdir(), key=lambda f: f.name)
    return {
        file.name.removesuffix(".yaml"): file.read_text("utf-8").partition("\n")[0].lstrip("# ")
        for file in files
        if file.name.endswith(".yaml")
    }


def registered(kind: str) -> dict[str, metadata.EntryPoint]:
    return {entry.name: entry for entry in metadata.entry_points(group=f"saddlebench.{kind}s")}


def outside(kind: str, word: str) -> Recipe | None:
    """The recipe of a user's file or of an entry point; None for a built-in name."""
    if word in built_in(kind):
        return None
    if word.endswith(".py"):
        path = Path(word).expanduser().resolve()
        if not path.is_file():
            raise UserError(f"There is no {kind} file {word}. Check the path.")
        if path.stem in built_in(kind):
            raise UserError(f"{path.name} would pass for the built-in {kind}. Rename the file.")
        try:
            with tokenize.open(path) as file:
                return Recipe(kind, path.stem, str(path), file.read())
        except (SyntaxError, UnicodeError):
            raise UserError(f"{path.name} is not UTF-8 text. Save it as UTF-8.") from None
    entries = registered(kind)
    if word not in entries:
        raise unknown(kind, word, [*built_in(kind), *entries])
    module = sys.modules[entries[word].load().__module__]
    return Recipe(kind, word, entries[word].value, inspect.getsource(module))


def _digest(source: str) -> str:
    return hashlib.sha256(source.encode()).hexdigest()


@cache
def _class_in(kind: str, path: str, source: str) -> type:
    from saddlebench.benchmark.problem import Task
    from saddlebench.benchmark.solver import Solver

    module = ModuleType(f"saddlebench_user_{_digest(source)[:16]}")
    module.__file__ = path
    sys.modules[module.__name__] = module
    # The text comes with the job, so a worker needs no file, and tracebacks show what really ran.
    linecache.cache[path] = (len(source), None, source.splitlines(keepends=True), path)
    user_code.register(path)
    with user_code.guarded():
        exec(compile(source, path, "exec", dont_inherit=True), vars(module))

    base: type = Task if kind == "task" else Solver
    classes = {
        value
        for value in vars(module).values()
        if isinstance(value, type)
        and issubclass(value, base)
        and value.__module__ == module.__name__
    }
    leaves = [c for c in classes if not any(o is not c and issubclass(o, c) for o in classes)]
    if len(leaves) != 1:
        raise UserError(
            f"{Path(path).name} must define exactly one subclass of {base.__name__}; "
            f"it defines {len(leaves)}."
        )
    if inspect.isabstract(leaves[0]):
        missing = " and ".join(sorted(vars(leaves[0])["__abstractmethods__"]))
        raise UserError(f"{leaves[0].__name__} in {Path(path).name} must define {missing}.")
    return leaves[0]
