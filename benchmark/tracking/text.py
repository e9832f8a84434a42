"""Users' text where other programs would read meaning into it."""

import re
import sys

from saddlebench.benchmark.tracking.entry import key


def printable(text: str) -> str:
    """With no control character that a terminal would obey."""
    return re.sub(r"[\x00-\x09\x0b-\x1f\x7f-\x9f]", lambda match: repr(match[0])[1:-1], text)


def warn(message: str) -> None:
    print(printable(message), file=sys.stderr, flush=True)


def mlflow_key(name: str) -> str:
    """The name if MLflow takes it as a key; otherwise a likeness, kept distinct by a hash."""
    parts = (re.sub(r"[^\w .-]|^\.+|^$", "_", part) for part in name.split("/"))
    safe = "/".join(parts)[:240]
    return name if safe == name else f"{safe}-{key(name)[:8]}"


def cell(value: object) -> object:
    """A spreadsheet runs text that starts like a formula, unless an apostrophe comes first."""
    risky = isinstance(value, str) and re.match(r"\s*[=+\-@]|[\t\r\n]", value)
    return f"'{value}" if risky else value
