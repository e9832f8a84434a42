"""The folders that the product reads and writes."""

import os
from pathlib import Path

from platformdirs import user_cache_path

from saddlebench.benchmark.errors import UserError


def data_folder(given: str | Path | None = None) -> Path:
    chosen = given or os.environ.get("SADDLEBENCH_DATA") or user_cache_path("saddlebench")
    try:
        return Path(chosen).expanduser().resolve()
    except (RuntimeError, ValueError):
        raise UserError(f"The data folder {str(chosen)!r} is not a valid path.") from None
