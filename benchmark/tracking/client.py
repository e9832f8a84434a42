"""MLflow's own client, imported quietly, and the creation of a SQLite database.

MLflow needs several seconds to create a database. So it creates one empty database for each of its
versions, in the user's cache folder, and every new store starts as a copy of that.
"""

import logging
import os
import shutil
import sqlite3
import time
import uuid
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import Any

from filelock import FileLock
from platformdirs import user_cache_path

from saddlebench.benchmark.tracking.location import Location, sqlite_uri

_DEFAULTS = {
    "MLFLOW_LOGGING_LEVEL": "CRITICAL",
    "MLFLOW_SUPPRESS_PRINTING_URL_TO_STDOUT": "true",
    "MLFLOW_ENABLE_ARTIFACTS_PROGRESS_BAR": "false",
    # We retry for a few seconds ourselves. MLflow's own retries would take minutes.
    "MLFLOW_HTTP_REQUEST_MAX_RETRIES": "0",
    "MLFLOW_HTTP_REQUEST_TIMEOUT": "60",
}


def _import() -> Any:
    os.environ["MLFLOW_DISABLE_TELEMETRY"] = "true"
    for name, value in _DEFAULTS.items():
        os.environ.setdefault(name, value)
    import mlflow

    logging.getLogger("alembic").setLevel(logging.WARNING)
    return mlflow


def connect(location: Location) -> Any:
    """An `MlflowClient` for the store. Importing MLflow takes two seconds or more."""
    create(location)
    if location.database:
        # A pooled connection would keep using a file that has since been moved away or restored.
        os.environ.setdefault("MLFLOW_SQLALCHEMYSTORE_POOLCLASS", "NullPool")
    return _import().MlflowClient(location.uri)


def cached_database() -> Path:
    """Where the empty database for the installed MLflow is kept."""
    from importlib.metadata import version

    return user_cache_path("saddlebench") / "mlflow" / f"empty-{version('mlflow')}.db"


def create(location: Location) -> None:
    """Create the store's SQLite database, unless it exists."""
    if location.database is None or not location.missing:
        return
    with _building(location.folder) as new:
        if not location.missing:
            return
        try:
            shutil.copyfile(_empty_database(), new)
        except (OSError, sqlite3.Error):  # The cache folder may be read-only or full.
            new.unlink(missing_ok=True)
            _build(new)
        with closing(sqlite3.connect(new)) as connection, connection:
            now = time.time_ns() // 10**6
            connection.execute(
                "UPDATE experiments SET artifact_location = ?, creation_time = ?, "
                "last_update_time = ? WHERE experiment_id = 0",
                ((location.artifacts / "0").as_uri(), now, now),
            )
        # SQLite would play the journal of a deleted database back into the new one.
        location.database.with_name(f"{location.database.name}-journal").unlink(missing_ok=True)
        new.replace(location.database)


@contextmanager
def _building(folder: Path) -> Iterator[Path]:
    """A temporary name in the folder, for one process at a time.

    MLflow's creation of a database survives neither a second process nor a kill. So a database
    is built under a lock and under this name, and is renamed when it is complete.
    """
    folder.mkdir(parents=True, exist_ok=True)
    with FileLock(folder / "create.lock"):
        for leftover in folder.glob("new-*"):
            leftover.unlink()
        yield folder / f"new-{uuid.uuid4().hex}.db"


def _empty_database() -> Path:
    cached = cached_database()
    if not _sound(cached):
        with _building(cached.parent) as new:
            if not _sound(cached):
                _build(new)
                new.replace(cached)
    return cached


def _sound(path: Path) -> bool:
    address = f"{path.as_uri()}?mode=ro"
    with suppress(sqlite3.Error), closing(sqlite3.connect(address, uri=True)) as connection:
        checks = "SELECT quick_check FROM pragma_quick_check, alembic_version"
        return connection.execute(checks).fetchall() == [("ok",)]
    return False


def _build(path: Path) -> None:
    _import()
    from mlflow.store.tracking.sqlalchemy_store import SqlAlchemyStore

    SqlAlchemyStore(sqlite_uri(path), path.parent.as_uri()).engine.dispose()
