"""The store among real processes: kills at chosen moments, and a tracking server."""

import os
import signal
import socket
import sqlite3
import subprocess
import sys
import time
from contextlib import suppress
from fnmatch import fnmatch
from itertools import count
from pathlib import Path

import pytest
from sweep_kit import (
    CHECKPOINTS,
    DATABASE,
    assert_same_results,
    empty_store,
    finish,
    mlflow_statuses,
    start,
    sweep,
    undisturbed,
)

from saddlebench.benchmark.sweep import work
from saddlebench.benchmark.sweep.results import Results
from saddlebench.benchmark.tracking import database, failures
from saddlebench.benchmark.tracking.store import Store

TWO_STACKS = "solver=dual_ascent,erm"
#: Moments at which to kill a sweep: just before one of these things happens to such a file.
FILE_EVENTS = {
    "checkpoint": ("os.rename", "*/checkpoints/*"),
    "saving": ("os.rename", "*/outbox/*.runs"),
    "creation": ("os.rename", "*/results/mlflow.db"),
    "artifact": ("open", "*/results/artifacts/*"),
    "delivered": ("os.remove", "*/outbox/*.runs"),
}


def stored():
    store = Store()
    return [store.details(record, weights=True) for record in store.records()]


def sweep_until(moment, number):
    """Run a sweep, and die by SIGKILL when a kind of moment comes for the given time."""
    seen, connect = count(1), sqlite3.connect

    def reach(kind):
        if kind == moment and next(seen) == number:
            os.kill(os.getpid(), signal.SIGKILL)

    def audit(name, arguments):
        for kind, (event, pattern) in FILE_EVENTS.items():
            if name == event and any(fnmatch(str(path), pattern) for path in arguments[:2]):
                reach(kind)

    def traced(*arguments, **keywords):
        connection = connect(*arguments, **keywords)
        connection.set_trace_callback(lambda sql: sql.startswith("INSERT") and reach("insert"))
        return connection

    sys.addaudithook(audit)
    sqlite3.connect = sqlite3.dbapi2.connect = traced  # MLflow's client takes the second
    work.CheckpointCallback.progress = lambda *_: reach("training")
    # Deliver in this process, where the moments are watched.
    Results.deliver = lambda self, last=False: self.store.deliver()
    sweep(TWO_STACKS, "checkpoint_seconds=0")


def test_a_sweep_killed_again_and_again_ends_with_one_record_per_run():
    moments = [("training", 3), ("checkpoint", 7), ("saving", 1), ("creation", 1)]
    moments += [("artifact", 4), ("insert", 4), ("delivered", 1)]
    for moment, number in moments:
        assert finish(start(sweep_until, moment, number)) == -signal.SIGKILL, (moment, number)
    sweep(TWO_STACKS)
    assert_same_results(stored(), undisturbed(TWO_STACKS))
    assert mlflow_statuses() == ["FINISHED"] * 6
    assert Store().outbox.paths() == list(CHECKPOINTS.glob("*.pt")) == []
    with database.opened(Path("results/mlflow.db").resolve()) as connection:
        known = {row[0] for row in connection.execute("SELECT run_uuid FROM runs")}
        plain_sql = database.writable(connection)
    folders = {folder.name for folder in Path("results/artifacts").iterdir()}
    assert folders <= known
    # Through MLflow's client, a half-written run is marked as deleted and keeps its files.
    assert len(folders) == 6 if plain_sql else len(folders) >= 6


class Server:
    def __init__(self):
        with socket.create_server(("127.0.0.1", 0)) as probe:
            self.port = probe.getsockname()[1]
        self.database = Path("server/mlflow.db")
        self.backend = empty_store(self.database)

    def start(self):
        command = [sys.executable, "-m", "mlflow", "server", "--backend-store-uri", self.backend]
        command += ["--host", "127.0.0.1", "--port", str(self.port), "--workers", "1"]
        environment = os.environ | {"MLFLOW_SERVER_ENABLE_JOB_EXECUTION": "false"}
        environment.pop("MLFLOW_TRACKING_URI", None)
        self.process = subprocess.Popen(
            command, cwd="server", env=environment, start_new_session=True
        )
        while self.process.poll() is None:
            with suppress(OSError), socket.create_connection(("127.0.0.1", self.port)):
                return
            time.sleep(0.2)
        pytest.fail("mlflow server did not start")

    def stop(self):
        if self.process.poll() is None:
            os.killpg(self.process.pid, signal.SIGKILL)
        self.process.wait()


def test_a_server_stopped_in_mid_sweep_loses_nothing(monkeypatch, capsys):
    server, train, stacks = Server(), work.train_stack, count()

    def stop_the_server_after_one_stack(*arguments, **keywords):
        if next(stacks) == 1:
            deadline = time.monotonic() + 120
            while Store().outbox.paths() and time.monotonic() < deadline:
                time.sleep(0.05)
            assert mlflow_statuses(server.database) == ["FINISHED"] * 3
            server.stop()
        return train(*arguments, **keywords)

    monkeypatch.setenv("MLFLOW_TRACKING_URI", f"http://127.0.0.1:{server.port}")
    monkeypatch.setattr(work, "train_stack", stop_the_server_after_one_stack)
    monkeypatch.setattr(failures, "PAUSES", ())
    server.start()
    try:
        records = sweep(TWO_STACKS)
        assert "Type the command again to deliver them" in capsys.readouterr().err
        assert len(Store().outbox.entries()) == 3
        server.start()
        assert (sweep(TWO_STACKS), next(stacks)) == (records, 2)
        assert_same_results(stored(), undisturbed(TWO_STACKS))
    finally:
        server.stop()
    assert (mlflow_statuses(server.database), Store().outbox.paths()) == (["FINISHED"] * 6, [])
    assert not DATABASE.exists()
