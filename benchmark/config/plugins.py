"""Where tasks and solvers come from: the package, other packages, or a user's file."""

import ast
import hashlib
import inspect
import json
import sys
from collections.abc import Callable, Mapping
from contextlib import nullcontext
from dataclasses import dataclass, field, replace
from functools import cache
from importlib import metadata, resources
from pathlib import Path
from pkgutil import resolve_name
from typing import Any

from saddlebench.benchmark.config import families
from saddlebench.benchmark.config.helpers import Module, gather, provide
from saddlebench.benchmark.config.user_files import UserFile, existing, module_of
from saddlebench.benchmark.errors import UserError, unknown
from saddlebench.benchmark.record import Role
from saddlebench.benchmark.support import user_code

_BASES = {"task": "Task", "solver": "Solver or Method"}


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
    #: The user's other modules that the code imports.
    helpers: tuple[Module, ...] = ()
    #: For a task, the file whose model takes the place of its network.
    model: UserFile | None = None
    #: For a built-in method, a role that its config gives it and that subclasses do not inherit.
    given_role: Role | None = None

    @property
    def role(self) -> Role:
        return "reference" if self._adapts else self.given_role or self.load().role

    @property
    def own_model(self) -> bool:
        return self._adapts or self.load().own_model

    @property
    def _adapts(self) -> bool:
        return getattr(self.load(), "reference", False) is True

    @property
    def runs_users_code(self) -> bool:
        return self.source is not None or self.model is not None

    def load(self) -> Any:
        if self.source is not None and self.target.endswith(".py"):
            provide(self.helpers)
            return _class_in(self.kind, Module("", self.target, self.source), self.helpers)
        return _named_class(self.target)

    def at_version(self, version: Any) -> "Recipe":
        """Return the recipe of a built-in solver's earlier rule. None means today's."""
        cls = self.load()
        targets = getattr(cls, "earlier", {}) | {cls.version: self.target}
        if version is not None and not (type(version) is int and version in targets):
            known = " or ".join(map(str, sorted(targets)))
            raise UserError(f"solver.version should be {known} for {self.name}, not {version!r}.")
        return self if version is None else replace(self, target=targets[version])

    def make(self) -> Any:
        cls = self.load()
        # Guarding takes longer than making the object, so it is done only around a user's code.
        ours = cls.__post_init__.__module__.startswith("saddlebench.")
        try:
            with nullcontext() if ours else user_code.guarded():
                return cls(**self.fields)
        except UserError as error:
            prefix = f"{self.kind}." if str(error).partition(" ")[0] in self.fields else ""
            raise UserError(f"{prefix}{error}") from None

    def code(self) -> dict[str, Any]:
        """What tells one version of the code from another: any edit of a user's text does."""
        return self._described(_digest)

    def logic(self) -> dict[str, Any]:
        """As `code`, but blind to comments, docstrings and layout."""
        return self._described(_digest_of_logic)

    def is_version(self, stored: Any) -> bool:
        """Whether a stored result of `code` or `logic` describes this code."""
        # The first release did not record helpers, so only the stored keys are compared.
        return (
            isinstance(stored, Mapping)
            and {"version", "source"} <= stored.keys()
            and any(stored.items() <= now().items() for now in (self.code, self.logic))
        )

    def _described(self, digest: Callable[[str], str]) -> dict[str, Any]:
        described = {"version": self.load().version, "source": self.source and digest(self.source)}
        if self.helpers:
            digests = {helper.name: digest(helper.text) for helper in self.helpers}
            described["helpers"] = _digest(json.dumps(digests))
        return described


@cache
def built_in(group: str) -> dict[str, str]:
    """List the options of a config group. A file's first line describes it."""
    if group == "task":
        return {name: member["about"] for name, member in families.members().items()}
    files = sorted((resources.files("saddlebench.conf") / group).iterdir(), key=lambda f: f.name)
    return {
        file.name.removesuffix(".yaml"): file.read_text("utf-8").partition("\n")[0].lstrip("# ")
        for file in files
        if file.name.endswith(".yaml")
    }


@cache
def built_in_tasks() -> dict[str, str]:
    """Give the dotted name of each task's class."""
    return {name: member["task"]["_target_"] for name, member in families.members().items()}


def registered(kind: str) -> dict[str, metadata.EntryPoint]:
    """The tasks, solvers or metrics that other packages offer as entry points."""
    return {point.name: point for point in metadata.entry_points(group=f"saddlebench.{kind}s")}


def outside(kind: str, word: str) -> Recipe | None:
    """The recipe of a user's file or of an entry point; None for a built-in name."""
    if word in built_in(kind):
        return None
    return _from_file(kind, word) if word.endswith(".py") else _from_package(kind, word)


def _from_file(kind: str, word: str) -> Recipe:
    path = existing(kind, word)
    if path.stem in built_in(kind):
        raise UserError(f"{path.name} would pass for the built-in {kind}. Rename the file.")
    file = UserFile.at(word, kind)
    recipe = Recipe(kind, path.stem, file.main.path, file.main.text, helpers=file.helpers)
    recipe.load()
    return recipe


def _from_package(kind: str, word: str) -> Recipe:
    points = registered(kind)
    if word not in points:
        raise unknown(kind, word, [*built_in(kind), *points])
    target = points[word].value
    try:
        cls = _imported_under_guard(target)
    except (Exception, SystemExit) as error:  # another package's code may raise anything
        raise UserError(f"Cannot load {word} from {target}: {user_code.cause(error)}") from None
    if not (isinstance(cls, type) and issubclass(cls, _base(kind))):
        raise UserError(f"{target} is not a subclass of {_BASES[kind]}.")
    module = sys.modules[cls.__module__]
    main = Module(module.__name__, inspect.getfile(module), inspect.getsource(module))
    helpers = gather(main)
    for code in (main, *helpers):
        user_code.register(code.path)
    return Recipe(kind, word, target, main.text, helpers=helpers)


@cache
def _named_class(target: str) -> Any:
    built = target.startswith("saddlebench.")
    return resolve_name(target) if built else _imported_under_guard(target)


def _imported_under_guard(target: str) -> Any:
    with user_code.guarded():
        return resolve_name(target)


@cache
def _digest(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()


@cache
def _digest_of_logic(text: str) -> str:
    try:
        tree = ast.parse(text)
    except (SyntaxError, ValueError):  # a broken helper that was never imported
        return _digest(text)
    for node in ast.walk(tree):
        if isinstance(body := getattr(node, "body", None), list):
            body[:] = [line for line in body if not _does_nothing(line)]
    # Unlike ast.dump, this text hardly depends on the version of Python.
    return _digest(ast.unparse(tree))


def _does_nothing(line: ast.AST) -> bool:
    constant = isinstance(line, ast.Expr) and isinstance(line.value, ast.Constant)
    return constant or isinstance(line, ast.Pass)


def _base(kind: str) -> type:
    from saddlebench.benchmark.method import Method
    from saddlebench.benchmark.problem import Task

    return Task if kind == "task" else Method


@cache
def _class_in(kind: str, main: Module, helpers: tuple[Module, ...]) -> type:
    base, file, module = _base(kind), Path(main.path).name, module_of(main, helpers)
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
            f"{file} must define exactly one subclass of {_BASES[kind]}; it defines {len(leaves)}."
        )
    if inspect.isabstract(leaves[0]):
        missing = " and ".join(sorted(vars(leaves[0])["__abstractmethods__"]))
        raise UserError(f"{leaves[0].__name__} in {file} must define {missing}.")
    return leaves[0]
