"""Importing MLflow quietly, and creating its database safely.

`python -m saddlebench.benchmark.tracking.client URI` creates one, beside a process that trains.
"""

import logging
import os
import sys
import uuid
from typing import Any

from filelock import FileLock

from saddlebench.benchmark.tracking.location import Location, sqlite_uri

_DEFAULTS = {
    "MLFLOW_LOGGING_LEVEL": "CRITICAL",
    "MLFLOW_SUPPRESS_PRINTING_URL_TO_STDOUT": "true",
    "MLFLOW_ENABLE_ARTIFACTS_PROGRESS_BAR": "false",
    # The outbox does the retrying. MLflow's own would hold up the sweep for minutes.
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
    create(location)
    return _import().MlflowClient(location.uri)


def create(location: Location) -> None:
    """MLflow's own creation survives neither a second process nor a kill: hence lock and rename."""
    if location.database is None or not location.missing:
        return
    location.folder.mkdir(parents=True, exist_ok=True)
    with FileLock(location.folder / "create.lock"):
        if not location.missing:
            return
        for leftover in location.folder.glob("new-*"):
            leftover.unlink()
        _import()
        from mlflow.store.tracking.sqlalchemy_store import SqlAlchemyStore

        new = location.folder / f"new-{uuid.uuid4().hex}.db"
        SqlAlchemyStore(sqlite_uri(new), location.artifacts.as_uri()).engine.dispose()
        # SQLite would play the journal of a deleted database back into the new one.
        location.database.with_name(f"{location.database.name}-journal").unlink(missing_ok=True)
        new.replace(location.database)


if __name__ == "__main__":
    create(Location.of(sys.argv[1]))
