"""Escapes users' text, so that a terminal or a spreadsheet does not act on it."""

import re
import sys


def printable(text: str, keep: str = "") -> str:
    """The text with its control characters escaped, except those in `keep`.

    A name that a user chose can then neither move the cursor nor break a printed table.
    """
    if text.isprintable():
        return text
    return "".join(
        c if c.isprintable() or c in keep else c.encode("unicode_escape").decode() for c in text
    )


def warn(message: str) -> None:
    print(printable(message, keep="\n"), file=sys.stderr, flush=True)


def cell(value: object) -> object:
    """A spreadsheet runs text that starts like a formula, unless an apostrophe comes first."""
    risky = isinstance(value, str) and re.match(r"\s*[=+\-@]|[\t\r\n]", value)
    return f"'{value}" if risky else value
