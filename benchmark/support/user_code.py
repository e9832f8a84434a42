"""Runs users' code, and reports its exceptions by the user's own line."""

import inspect
import linecache
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from saddlebench.benchmark.errors import UserError

_files: set[str] = set()


def register(path: str) -> None:
    """Mark a file as a user's. Loading a task or a solver does this."""
    _files.add(path)


def location(error: BaseException) -> tuple[str, int] | None:
    """The innermost line of a user's file that led to the error or to its cause."""
    if isinstance(error, SyntaxError) and error.filename in _files:
        return str(error.filename), error.lineno or 1
    frames = traceback.walk_tb(error.__traceback__)
    lines = [(frame.f_code.co_filename, number) for frame, number in frames]
    if own := [line for line in lines if line[0] in _files]:
        return own[-1]
    return location(error.__cause__) if error.__cause__ else None


def definition(function: Callable) -> str:
    """Where a function is defined, for a mistake that raises no exception inside it."""
    code = getattr(inspect.unwrap(function), "__code__", None)
    return f"{Path(code.co_filename).name}, line {code.co_firstlineno}" if code else repr(function)


def cause(error: BaseException) -> str:
    """The exception's type and the first line of its text."""
    if isinstance(error, SystemExit):
        return "it calls sys.exit(), which would end the whole command. Remove the call."
    text = error.msg if isinstance(error, SyntaxError) else str(error)
    first = str(text).strip().partition("\n")[0][:500]
    return f"{type(error).__name__}: {first}".removesuffix(": ")


def explain(error: BaseException) -> str | None:
    """Two lines: the place and the cause, then the line of code. None if no user's file ran."""
    found = location(error)
    if found is None:
        return None
    path, number = found
    code = linecache.getline(path, number).strip()[:200]
    return f"{Path(path).name}, line {number}: {cause(error)}\n    {code}".rstrip()


@contextmanager
def guarded() -> Iterator[None]:
    """Restore the global state afterwards, and turn a user's exception into a `UserError`."""
    from saddlebench.benchmark.support.global_state import restored

    try:
        with restored():
            yield
    except UserError:
        raise
    except (Exception, SystemExit) as error:
        if message := explain(error):
            raise UserError(message) from error
        raise
