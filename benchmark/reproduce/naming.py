"""The names of the files that `saddlebench reproduce` writes."""

import hashlib
from collections.abc import Collection

from saddlebench.benchmark.reproduce.summary import Summary


def file_stem(name: str, summary: Summary, parts: Collection[str]) -> str:
    """A short name for the files of the part `name`, which is one of `parts`.

    Only a part's own set-up gets the bare name, so no variant replaces it. A variant adds its
    protocol, `subset`, and a hash of its other overrides. Running a variant with other seeds
    replaces its files.
    """
    words = [name, *(p for p in summary.protocols if p != summary.part.protocol)]
    changes = sorted(summary.changes)
    if "task.subset=true" in changes:
        changes.remove("task.subset=true")
        words.append("subset")
    if len(words) == 1 and not changes and summary.seeds_given:
        count = len(summary.rows[0].records)
        words.append("1seed" if count == 1 else f"{count}seeds")
    # The part E7 under protocol=best must not take the name of the part E7-best.
    if changes or (len(words) > 1 and "-".join(words) in parts):
        words.append(hashlib.sha256(repr(changes).encode()).hexdigest()[:6])
    return "-".join(words)
