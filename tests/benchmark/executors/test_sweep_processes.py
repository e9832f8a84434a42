"""Sweeps among real processes: kills, rivals, a tracking server, and each executor."""

import os
import random
import re
import signal
import socket
import subprocess
import sys
import time
from contextlib import suppress
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest
from sweep_kit import (
    CHECKPOINTS,
    DATABASE,
    assert_same_results,
    empty_store,
    finish,
    mlflow_statuses,
    namespace,
    start,
    sweep,
    trap,
    undisturbed,
    words,
)

from saddlebench.benchmark.sweep import work
from saddlebench.benchmark.tracking.store import Store

TWO_STACKS = "solver=dual_ascent,erm"


def stored():
    store = Store()
    return [store.details(record) for record in store.records()]


def sweep_until(moment, number):
    """Die by SIGKILL at the given occurrence of a kind of moment."""
    from sqlalchemy import Engine, event

    seen = count(1)

    def reach(kind):
        if kind == moment and next(seen) == number:
            os.kill(os.getpid(), signal.SIGKILL)

    def audit(name, arguments):
        if name in ("os.rename", "os.remove"):
            reach("checkpoint" if "checkpoints" in str(arguments[0]) else "file")

    sys.addaudithook(audit)
    in_sql = lambda *_: reach("logging" if DATABASE.exists() else "creation")  # noqa: E731
    event.listen(Engine, "after_cursor_execute", in_sql)
    work.CheckpointCallback.progress = lambda *_: reach("training")
    sweep(TWO_STACKS, "checkpoint_seconds=0")


def test_a_sweep_killed_again_and_again_ends_with_one_record_per_run():
    generator = random.Random(0)
    moments = [("training", 3), ("checkpoint", 12), ("creation", 100), ("logging", 60)]
    moments += [("file", 6), ("checkpoint", 12), ("logging", 60), ("logging", 60)]
    for moment, most in moments:
        number = generator.randint(2, most)
        assert finish(start(sweep_until, moment, number)) == -signal.SIGKILL, (moment, number)
    sweep(TWO_STACKS)
    assert_same_results(stored(), undisturbed(TWO_STACKS))
    assert mlflow_statuses() == ["FINISHED"] * 6
    assert Store().outbox.paths() == list(CHECKPOINTS.glob("*.pt")) == []


def test_four_overlapping_sweeps_on_a_fresh_store_lose_and_double_nothing():
    rivals = [start(sweep, f"seeds=[{n},{n + 1},{n + 2}]") for n in range(4)]
    assert [finish(process) for process in rivals] == [0] * 4
    assert_same_results(stored(), undisturbed("seeds=6"))
    assert (mlflow_statuses(), Store().outbox.paths()) == (["FINISHED"] * 6, [])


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
        with suppress(ProcessLookupError):
            os.killpg(self.process.pid, signal.SIGKILL)
        self.process.wait()


def test_a_server_stopped_in_mid_sweep_loses_nothing(monkeypatch, capsys):
    server, train, stacks = Server(), work.train_stack, count()
    line = "solver=dual_ascent,erm,penalty"

    def meddle(*arguments, **more):
        stack = next(stacks)
        if stack == 1:
            assert mlflow_statuses(server.database) == ["FINISHED"] * 3
            server.stop()
        if stack == 2:
            assert len(Store().outbox.paths()) == 3
            server.start()
        return train(*arguments, **more)

    monkeypatch.setenv("MLFLOW_TRACKING_URI", f"http://127.0.0.1:{server.port}")
    monkeypatch.setattr(work, "train_stack", meddle)
    server.start()
    try:
        records = sweep(line)
        assert "its results wait on disk" in capsys.readouterr().err
        assert (sweep(line), next(stacks)) == (records, 3)
        assert_same_results(stored(), undisturbed(line))
        assert Store().details(records[0], weights=True).weights
    finally:
        server.stop()
    assert (mlflow_statuses(server.database), Store().outbox.paths()) == (["FINISHED"] * 9, [])
    assert not DATABASE.exists()


def test_local_workers_survive_a_kill_and_obey_a_signal_to_their_parent(capfd):
    empty_store()
    line = TWO_STACKS, "workers=2", "checkpoint_seconds=0"
    with pytest.raises(KeyboardInterrupt):
        sweep(*line, trap(f"SIGTERM 4 {os.getpid()}"))
    assert "interrupted" in {record.outcome for record in Store().records()}
    sweep(*line, trap("SIGKILL 7"))
    error = capfd.readouterr().err
    assert "Its worker died" in error and "from checkpoints" in error
    assert_same_results(stored(), undisturbed(TWO_STACKS))


def test_a_run_that_kills_every_worker_fails_in_the_end(monkeypatch):
    empty_store()
    attempts = []

    def die(stack, *_):
        attempts.append(len(stack.ids))
        return work.Failure("killed", died=True)

    monkeypatch.setattr("saddlebench.benchmark.executors.local.perform", die)
    assert [record.outcome for record in sweep("seeds=2")] == ["failed"] * 2
    assert attempts == [2] + [1] * 6


def test_submitit_requeues_a_preempted_job_and_gives_the_same_results(capsys, monkeypatch):
    pytest.importorskip("submitit")
    database = Path("login-node/mlflow.db")
    monkeypatch.setenv("MLFLOW_TRACKING_URI", empty_store(database))
    line = TWO_STACKS, "executor=submitit", "cluster.mode=local"
    with pytest.raises(KeyboardInterrupt):
        sweep(*line, trap(f"SIGINT 4 {os.getpid()}"))
    assert "3 interrupted, 3 not started" in capsys.readouterr().err
    sweep(*line, trap("SIGUSR2 1"))
    assert capsys.readouterr().err.count("resuming 3 from checkpoints") == 2
    assert_same_results(stored(), undisturbed(TWO_STACKS))
    assert (mlflow_statuses(database), Store().outbox.paths()) == (["FINISHED"] * 6, [])
    # Jobs need only the working folder.
    assert list(Path("results").rglob("*.err")) and not list(database.parent.rglob("checkpoints"))


ON_RAY = """
import fcntl, socket, struct, subprocess, sys
with socket.socket() as s:
    fcntl.ioctl(s, 0x8914, struct.pack("16sH22x", b"lo", 0x41))  # bring loopback up
from saddlebench.benchmark.cli import main
assert main(sys.argv[1:]) == 2, "there is no cluster yet"
start = "start --head --disable-usage-stats --include-dashboard=false --num-cpus=1"
start += " --object-store-memory=80000000"
for line in ("get-auth-token --generate", start):
    command = [sys.executable, "-m", "ray.scripts.scripts", *line.split()]
    subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
assert main(sys.argv[1:]) == 130, "the trap sends SIGTERM to this process"
with open("trap", "w") as file:
    file.write("SIGKILL 4")
sys.exit(main(sys.argv[1:]))
"""


def test_ray_with_a_worker_killed_gives_the_same_results():
    pytest.importorskip("ray")
    empty_store()
    line = words(TWO_STACKS, "executor=ray", "checkpoint_seconds=0", trap("SIGTERM 4 1"))
    # Ray's sockets need a short path. Without this file, it would query cloud metadata addresses.
    with TemporaryDirectory(dir="/tmp") as home:
        Path(home, "ray_bootstrap_config.yaml").write_text("{}\n")
        environment = {k: v for k, v in os.environ.items() if not k.startswith("RAY_")}
        environment |= {"HOME": home, "RAY_TMPDIR": home, "RAY_USAGE_STATS_ENABLED": "0"}
        environment["RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER"] = "0"
        command = [*namespace(), sys.executable, "-c", ON_RAY, "run", "-m", *line]
        done = subprocess.run(command, env=environment, capture_output=True, text=True, timeout=900)
    print(done.stdout, done.stderr)
    assert done.returncode == 0
    for message in ("No Ray cluster answers", "3 interrupted", "Its worker died", "resuming"):
        assert message in done.stderr
    # One CPU means one stack at a time, so the halves take turns in one worker.
    assert len(set(re.findall(r"pid=(\d+).*resuming [12] ", done.stderr))) == 1
    assert_same_results(stored(), undisturbed(TWO_STACKS))
    assert mlflow_statuses() == ["FINISHED"] * 6
