"""Direct access to MLflow's SQLite database, and the schema for which that is safe."""

import sqlite3
from contextlib import AbstractContextManager, closing
from pathlib import Path

#: Seconds to wait for a locked database.
PATIENCE = 20
#: The revisions of MLflow's schema against which the tests have compared our rows with MLflow's.
REVISIONS = ("f4a9b2c7d1e6", "a8f7c2d654e9")
#: The columns that we read.
READ = {
    "experiments": "experiment_id name lifecycle_stage",
    "runs": "run_uuid status lifecycle_stage experiment_id",
    "tags": "key value run_uuid",
}
#: The columns that we write, in the order of our rows.
WRITTEN = {
    "experiments": "experiment_id name artifact_location lifecycle_stage creation_time "
    "last_update_time workspace",
    "runs": "run_uuid name source_type source_name entry_point_name user_id status start_time "
    "end_time source_version lifecycle_stage artifact_uri experiment_id deleted_time",
    "tags": "key value run_uuid",
    "params": "key value run_uuid",
    "metrics": "key value timestamp step is_nan run_uuid",
    "latest_metrics": "key value timestamp step is_nan run_uuid",
}


def opened(path: Path) -> AbstractContextManager[sqlite3.Connection]:
    # Even a reader needs to write: the first one after a kill rolls the journal back.
    return closing(sqlite3.connect(f"{path.as_uri()}?mode=rw", uri=True, timeout=PATIENCE))


def columns(connection: sqlite3.Connection, table: str) -> set[str]:
    """The names of the table's columns. There are none if the table does not exist."""
    return {row[1] for row in connection.execute(f"PRAGMA table_info({table})")}


def readable(connection: sqlite3.Connection) -> bool:
    """Whether plain SQL can list the runs. Any revision will do, since reading harms nothing."""
    return all(columns(connection, table) >= set(names.split()) for table, names in READ.items())


def writable(connection: sqlite3.Connection) -> bool:
    """Whether plain SQL would write exactly the rows that MLflow itself would."""
    if not columns(connection, "alembic_version"):
        return False
    revisions = [row[0] for row in connection.execute("SELECT version_num FROM alembic_version")]
    return (
        len(revisions) == 1
        and revisions[0] in REVISIONS
        and all(columns(connection, name) == set(text.split()) for name, text in WRITTEN.items())
    )
