"""Finds a stored run by the start of its id."""

from collections.abc import Sequence

from saddlebench.benchmark.errors import UserError
from saddlebench.benchmark.record import Record


def find(word: str, records: Sequence[Record]) -> Record:
    found = [record for record in records if record.id.startswith(word)]
    if len(found) != 1:
        raise UserError(
            f"{len(found)} runs in the store have an id that starts with {word!r}. "
            "`saddlebench export --table runs` lists the ids."
        )
    return found[0]
