"""Which runs a store holds. Only tags are read, since they hold each record exactly."""

import json
import sqlite3
from collections.abc import Collection, Iterator
from contextlib import closing
from itertools import groupby
from pathlib import Path
from typing import Any, NamedTuple

from saddlebench.benchmark.support.plain import key
from saddlebench.benchmark.support.text import warn
from saddlebench.benchmark.tracking.client import connect
from saddlebench.benchmark.tracking.location import Location
from saddlebench.benchmark.tracking.stored_run import StoredRun

KEY, HEAD = "saddlebench.key", "saddlebench.record."
#: Seconds to wait for a locked database.
PATIENCE = 20


class Listed(NamedTuple):
    run: str
    experiment: str
    key: str
    #: None while the run is being logged, or if its writer died.
    entry: StoredRun | None


def listing(location: Location, ids: Collection[str] | None = None) -> list[Listed]:
    if location.missing:
        return []
    keys = None if ids is None else sorted({key(id) for id in ids})
    try:
        database = location.database
        rows = list(_query(database, keys) if database else _search(connect(location), keys))
    except Exception as error:
        raise location.unavailable(error) from error
    listed = []
    for run, experiment, status, tags in rows:
        head = "".join(tags[name] for name in sorted(tags) if name.startswith(HEAD))
        entry = None
        # Ending the run is the writer's last call, and so marks it as whole.
        if status != "RUNNING":
            try:
                entry = StoredRun.parse(head, run)
                entry.experiment = experiment
            except (json.JSONDecodeError, KeyError, TypeError):
                warn(f"MLflow run {run} has damaged {HEAD}* tags, and is left out.")
        listed.append(Listed(run, experiment, tags[KEY], entry))
    return listed


def _query(database: Path, keys: list[str] | None) -> Iterator[tuple]:
    """Plain SQL spares the import of MLflow, and its loading of every metric and parameter."""
    sql = f"""
        SELECT r.run_uuid, e.name, r.status, k.value, t.key, t.value FROM tags k
        CROSS JOIN runs r ON r.run_uuid = k.run_uuid
        CROSS JOIN experiments e ON e.experiment_id = r.experiment_id
        LEFT JOIN tags t ON t.run_uuid = r.run_uuid AND t.key LIKE '{HEAD}%'
        WHERE k.key = '{KEY}' AND r.lifecycle_stage = 'active' AND e.lifecycle_stage = 'active'
        AND (:keys IS NULL OR k.value IN (SELECT value FROM json_each(:keys)))
        ORDER BY k.run_uuid
    """
    # Not read-only: the first reader after a kill must roll the journal back.
    address = f"{database.as_uri()}?mode=rw"
    with closing(sqlite3.connect(address, uri=True, timeout=PATIENCE)) as connection:
        rows = connection.execute(sql, {"keys": None if keys is None else json.dumps(keys)})
        for (run, experiment, status, value), tags in groupby(rows, lambda row: row[:4]):
            yield run, experiment, status, {KEY: value} | {t[4]: t[5] for t in tags if t[4]}


def _search(client: Any, keys: list[str] | None) -> Iterator[tuple]:
    names = {e.experiment_id: e.name for e in _pages(client.search_experiments)}
    filters = [f"tags.`{KEY}` != ''"] if keys is None else [f"tags.`{KEY}` = '{k}'" for k in keys]
    for text in filters if names else ():
        for run in _pages(client.search_runs, experiment_ids=list(names), filter_string=text):
            yield run.info.run_id, names[run.info.experiment_id], run.info.status, run.data.tags


def _pages(search: Any, **arguments: Any) -> Iterator[Any]:
    token = None
    while True:
        page = search(**arguments, max_results=1000, page_token=token)
        yield from page
        if not (token := page.token):
            return
