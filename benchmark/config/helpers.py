"""The user's own modules that a task or a solver imports, such as a `helper.py` beside it.

Their text travels with the job and is imported from there. A worker therefore needs no files, and
the code that runs is the code that the run's id covers.
"""

import ast
import linecache
import sys
import tokenize
from collections.abc import Iterator, Sequence
from contextlib import suppress
from importlib.machinery import ModuleSpec, PathFinder
from importlib.util import resolve_name
from pathlib import Path
from types import ModuleType
from typing import Any, NamedTuple

from saddlebench.benchmark.errors import UserError
from saddlebench.benchmark.support import user_code

#: These are never a user's own, even when they are installed from a checkout.
_LIBRARIES = sys.stdlib_module_names | {"__main__", "saddlebench", "torch"}
_INSTALLED = {"site-packages", "dist-packages"}


class Module(NamedTuple):
    name: str
    path: str
    text: str

    @property
    def is_package(self) -> bool:
        return Path(self.path).name == "__init__.py"


def read(path: Path) -> str:
    try:
        with tokenize.open(path) as file:
            return file.read()
    except (SyntaxError, UnicodeError):
        raise UserError(f"{path.name} is not UTF-8 text. Save it as UTF-8.") from None


def gather(main: Module) -> tuple[Module, ...]:
    """The user's modules that `main` imports, directly or not. A lone file has no name."""
    found: dict[str, Module] = {}
    waiting = [main]
    while waiting:
        for name in _imported_names(waiting.pop()):
            for module in _locate(name, main):
                if module.name not in found and module.name != main.name:
                    found[module.name] = module
                    waiting.append(module)
    return tuple(sorted(found.values()))


def _imported_names(module: Module) -> Iterator[str]:
    """Every name that may be a module, wherever in the file it is imported."""
    try:
        tree = ast.parse(module.text)
    except (SyntaxError, ValueError):  # running the module reports this, with its line
        return
    package = module.name if module.is_package else module.name.rpartition(".")[0]
    for node in ast.walk(tree):
        match node:
            case ast.Import():
                yield from (alias.name for alias in node.names)
            case ast.ImportFrom():
                with suppress(ImportError):
                    base = resolve_name("." * node.level + (node.module or ""), package)
                    yield from (f"{base}.{alias.name}" for alias in node.names)
            case ast.Call(
                func=ast.Name(id="import_module" | "__import__")
                | ast.Attribute(attr="import_module"),
                args=[ast.Constant(value=str(name)), *_],
            ):
                yield name


def _locate(name: str, main: Module) -> Iterator[Module]:
    """The user's modules along a dotted name: `a`, then `a.b`, as far as they exist."""
    dotted, *rest = name.split(".")
    spec = _top_level(dotted, main)
    while spec:
        folders = list(spec.submodule_search_locations or ())
        if spec.origin and spec.origin.endswith(".py") and Path(spec.origin).is_file():
            yield Module(dotted, spec.origin, read(Path(spec.origin)))
        elif folders:  # a folder with no __init__.py
            yield Module(dotted, str(Path(folders[0], "__init__.py")), "")
        if not rest:
            return
        part = rest.pop(0)
        dotted, spec = f"{dotted}.{part}", _in_folders(part, folders)


def _top_level(name: str, main: Module) -> ModuleSpec | None:
    """An installed library comes first, then the file's own folder, then the rest of the path."""
    if not name or name in _LIBRARIES:
        return None
    # importlib.util.find_spec would answer with a helper that another file has imported.
    finders = (finder for finder in sys.meta_path if finder is not _IMPORTER)
    spec = next(filter(None, (finder.find_spec(name, None) for finder in finders)), None)
    if name == main.name.partition(".")[0]:
        return spec
    places = [spec.origin, *(spec.submodule_search_locations or ())] if spec else []
    if any(place and _INSTALLED & set(Path(place).parts) for place in places):
        return None
    beside = None if main.name else _in_folders(name, [str(Path(main.path).parent)])
    if not (spec or beside):
        _IMPORTER.forget(name)
    # As in Python, a folder with no __init__.py is the last resort.
    return beside if beside and (beside.origin or not spec) else spec


def _in_folders(name: str, folders: list[str]) -> ModuleSpec | None:
    for folder in folders:  # Python's cached listing may miss a file that is only a moment old
        sys.path_importer_cache.pop(folder, None)
    return PathFinder.find_spec(name, folders)


def execute(code: Module, module: ModuleType) -> None:
    module.__file__ = code.path
    user_code.register(code.path)
    # Tracebacks then show the text that ran, and not what the file holds now.
    lines = code.text.splitlines(keepends=True)
    linecache.cache[code.path] = (len(code.text), None, lines, code.path)
    exec(compile(code.text, code.path, "exec", dont_inherit=True), vars(module))


class _Importer:
    def __init__(self) -> None:
        self.modules: dict[str, Module] = {}

    def find_spec(self, name: str, path: Any = None, target: Any = None) -> ModuleSpec | None:
        if name not in self.modules:
            return None
        code = self.modules[name]
        spec = ModuleSpec(name, self, origin=code.path)  # type: ignore[arg-type]
        if code.is_package:
            spec.submodule_search_locations = [str(Path(code.path).parent)]
        return spec

    def forget(self, package: str) -> None:
        """Keep a helper that is gone, or that belongs to another file, from being imported."""
        for name in [name for name in self.modules if name.partition(".")[0] == package]:
            del self.modules[name]
            sys.modules.pop(name, None)

    def create_module(self, spec: ModuleSpec) -> None:
        return None

    def exec_module(self, module: ModuleType) -> None:
        execute(self.modules[module.__name__], module)


_IMPORTER = _Importer()


def provide(helpers: Sequence[Module]) -> None:
    """Make `import` give these modules, in place of any other version that was imported."""
    if all(_IMPORTER.modules.get(helper.name) == helper for helper in helpers):
        return
    if _IMPORTER not in sys.meta_path:
        sys.meta_path.insert(0, _IMPORTER)
    if any(h.name in sys.modules and _IMPORTER.modules.get(h.name) != h for h in helpers):
        # An unchanged helper may hold names from a changed one, so all of them go.
        for helper in helpers:
            sys.modules.pop(helper.name, None)
    _IMPORTER.modules |= {helper.name: helper for helper in helpers}
