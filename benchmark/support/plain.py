"""Values as plain JSON data, and text as a short hash."""

import hashlib
import math
from typing import Any


def key(text: str) -> str:
    """Any text as a word that is safe in a query and in a file name."""
    return hashlib.sha256(text.encode(errors="replace")).hexdigest()[:32]


def plain(value: Any, non_finite: Any = lambda number: None) -> Any:
    """The value in JSON's own types. JSON has no NaN or infinity: `non_finite` spells them."""
    if isinstance(value, float):
        return value if math.isfinite(value) else non_finite(value)
    if isinstance(value, str | int | None):
        return value
    if isinstance(value, dict):
        return {str(name): plain(item, non_finite) for name, item in value.items()}
    if isinstance(value, list | tuple):
        return [plain(item, non_finite) for item in value]
    return plain(value.tolist(), non_finite) if hasattr(value, "tolist") else str(value)
