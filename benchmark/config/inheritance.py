"""A user's subclass of a built-in task keeps that task's options, protocols and hyperparameters."""

import inspect
from collections.abc import Mapping
from typing import Any

from saddlebench.benchmark.config.plugins import built_in_tasks
from saddlebench.benchmark.errors import UserError, unknown
from saddlebench.benchmark.support.text import warn


def parent_of(cls: type) -> str | None:
    """The name of the built-in task that the class extends, if it extends one."""
    targets = built_in_tasks()
    bases = [f"{base.__module__}.{base.__qualname__}" for base in cls.__mro__]
    if (chosen := getattr(cls, "based_on", None)) is not None:
        if chosen and chosen not in targets:
            raise unknown("task in based_on", chosen, targets)
        if chosen and targets[chosen] not in bases:
            raise UserError(
                f"To be based on {chosen}, {cls.__name__} must extend {targets[chosen]}."
            )
        return chosen or None
    nearest = next((base for base in bases if base in targets.values()), None)
    names = [name for name, target in targets.items() if target == nearest]
    if len(names) > 1:
        warn(
            f"warning: {cls.__name__} extends the class of {', '.join(names)}, and gets the "
            f'protocols of none of them. Choose one in the class, as in based_on = "{names[0]}".'
        )
    return names[0] if len(names) == 1 else None


def inherited(cls: type, layer: Mapping[str, Any]) -> dict[str, Any]:
    """The layer without the fields to which the user's own classes give a default."""
    own = [base for base in cls.__mro__ if not base.__module__.startswith("saddlebench.")]
    declared = {name for base in own for name in inspect.get_annotations(base)}
    return {key: value for key, value in layer.items() if key.partition(".")[0] not in declared}
