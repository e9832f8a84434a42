"""The folders that the product reads and writes."""

import os
from pathlib import Path

from platformdirs import user_cache_path


def data_folder(given: str | Path | None = None) -> Path:
    chosen = given or os.environ.get("SADDLEBENCH_DATA") or user_cache_path("saddlebench")
    return Path(chosen).expanduser().resolve()
