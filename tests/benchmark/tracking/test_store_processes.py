"""The store among real processes: kills at chosen moments, and a tracking server."""

import os
import signal
import socket
import sqlite3
import subprocess
import sys
import time
from contextlib import suppress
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
from saddlebench.benchmark.tracking import failures
from saddlebench.benchmark.tracking.store import Store

TWO_STACKS = "solver=dual_ascent,erm"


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
        path = str(arguments[0]) if name in ("os.rename", "os.remove", "open") else ""
        for kind in ("checkpoints", "new-", "outbox", "artifacts"):
            if f"/{kind}" in path and (name != "open" or kind == "artifacts"):
                reach(kind)

    def traced(*arguments, **keywords):
        connection = connect(*arguments, **keywords)
        connection.set_trace_callback(lambda sql: sql.startswith("INSERT") and reach("insert"))
        return connection

    sys.addaudithook(audit)
    sqlite3.connect = traced
    work.CheckpointCallback.progress = lambda *_: reach("training")
    # Deliver in this process, where the moments are watched.
    Results.deliver = lambda self, last=False: self.store.deliver()
    sweep(TWO_STACKS, "checkpoint_seconds=0")


def test_a_sweep_killed_again_and_again_ends_with_one_record_per_run():
    # The fourth change in the outbox comes after those of the probe for a writable disk. It is
    # first the renaming of a new file, and in the end the removal of a delivered one.
    moments = [("training", 3), ("checkpoints", 7), ("outbox", 4), ("new-", 1)]
    moments += [("artifacts", 4), ("insert", 4), ("outbox", 4)]
    for moment, number in moments:
        assert finish(start(sweep_until, moment, number)) == -signal.SIGKILL, (moment, number)
    sweep(TWO_STACKS)
    assert_same_results(stored(), undisturbed(TWO_STACKS))
    assert mlflow_statuses() == ["FINISHED"] * 6
    assert Store().outbox.paths() == list(CHECKPOINTS.glob("*.pt")) == []
    assert len(list(Path("results/artifacts").iterdir())) == 6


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
