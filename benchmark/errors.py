"""Mistakes that the user can put right."""

import difflib
from collections.abc import Iterable


class UserError(ValueError):
    """One or two lines that name the cause and the cure. Commands print it with no traceback.

    >>> raise UserError("This solver needs groups. Choose a task that has them.")
    Traceback (most recent call last):
    saddlebench.benchmark.errors.UserError: This solver needs groups. Choose a task that has them.
    """


def unknown(kind: str, word: object, options: Iterable[object]) -> UserError:
    """The error for a name that is not among the options, with the nearest one."""
    names = {str(option).lower(): str(option) for option in options}
    near = difflib.get_close_matches(str(word).lower(), names, n=1)
    if near:
        return UserError(f"Unknown {kind} {word!r}. Did you mean {names[near[0]]!r}?")
    listed = list(names.values())
    more = ", ..." if len(listed) > 30 else "."
    return UserError(f"Unknown {kind} {word!r}. Choose from: {', '.join(listed[:30])}{more}")
