"""Put the store through what a long sweep meets, with the real command in real processes.

python scripts/stress_store.py kills    # SIGKILL at 20 moments, against an undisturbed sweep
python scripts/stress_store.py scale    # the cost of logging, and of a store of 10,000 runs
"""

import argparse
import json
import os
import random
import shutil
import signal
import sqlite3
import subprocess
import sys
import tempfile
import time
import uuid
from contextlib import closing
from dataclasses import replace
from pathlib import Path

from saddlebench.benchmark.support.plain import key
from saddlebench.benchmark.tracking.index import HEAD, KEY
from saddlebench.benchmark.tracking.store import Store
from saddlebench.benchmark.tracking.stored_run import StoredRun

COMMAND = [str(Path(sys.executable).with_name("saddlebench"))]
OPTIONS = ["task=digits", "compile=false", "workers=1", "device=cpu"]
SWEEP = ["run", "-m", *OPTIONS, "solver=erm,penalty,dual_ascent", "seeds=8", "steps=600"]
SWEEP += ["precision=float64", "checkpoint_seconds=0.2"]
WORK = Path("results/.saddlebench/mlflow.db")
#: A file that shows that the phase has begun, and the longest wait after it, in seconds.
PHASES = {
    "start-up": ("results/..", 3.0),
    "creation": (f"{WORK}/new-*.db", 1.0),
    "training": (f"{WORK}/checkpoints/*.pt", 0.5),
    "checkpointing": (f"{WORK}/checkpoints/.*.partial", 0.0),
    "logging": ("results/mlflow.db-journal", 0.05),
}


def measure(*arguments: str) -> tuple[str, str]:
    """The command's output, and its cost."""
    process = subprocess.Popen([*COMMAND, *arguments], stdout=subprocess.PIPE, text=True)
    output = process.stdout.read()
    _, status, usage = os.wait4(process.pid, 0)
    assert status == 0, arguments
    cost = f"{usage.ru_utime + usage.ru_stime:.1f} s of CPU, {usage.ru_maxrss / 1024:.0f} MB"
    return output, cost


def count(sql: str) -> int:
    with closing(sqlite3.connect("results/mlflow.db")) as connection:
        return connection.execute(f"SELECT count(*) FROM {sql}").fetchone()[0]


def kill_in(phase: str, generator: random.Random) -> bool:
    """False if the sweep ended before it came to that phase."""
    pattern, longest = PHASES[phase]

    def signs() -> set[tuple[Path, int]]:
        try:
            return {(path, path.stat().st_mtime_ns) for path in Path().glob(pattern)}
        except FileNotFoundError:
            return old

    old: set[tuple[Path, int]] = set()
    old = signs()
    quiet = subprocess.DEVNULL
    process = subprocess.Popen(COMMAND + SWEEP, stdout=quiet, stderr=quiet, start_new_session=True)
    while phase != "start-up" and process.poll() is None and not signs() - old:
        time.sleep(0.002)
    time.sleep(generator.uniform(0, longest))
    if process.poll() is None:
        os.killpg(process.pid, signal.SIGKILL)
    return process.wait() == -signal.SIGKILL


def kills() -> None:
    measure(*SWEEP)
    expected = {run["id"]: run for run in json.loads(measure("export")[0])}
    shutil.rmtree("results")
    generator = random.Random(0)
    later = ["start-up"] * 3 + ["training"] * 5 + ["checkpointing"] * 5 + ["logging"] * 5
    phases = ["creation", "creation", *generator.sample(later, len(later))]
    # Logging comes after a stack's training, so those kills would use up the training.
    phases.sort(key=lambda phase: phase == "logging")
    for phase in phases:
        assert kill_in(phase, generator), f"the sweep ended before a kill in {phase}"
        print(f"killed in {phase}: {len(Store().records())} runs stored or waiting", flush=True)
    measure(*SWEEP)
    runs = json.loads(measure("export")[0])
    assert sorted(run["id"] for run in runs) == sorted(expected)
    assert count("runs WHERE lifecycle_stage = 'active'") == len(expected)
    worst = max(
        abs(value - expected[run["id"]]["metrics"][name])
        for run in runs
        for name, value in run["metrics"].items()
    )
    print(f"{len(phases)} kills, {len(runs)} runs, largest difference in a metric {worst:.1e}")
    assert worst < 1e-8


def copy_rows(entry: StoredRun, total: int) -> None:
    """Fill the store with copies of one run's rows: the client would take minutes."""
    with closing(sqlite3.connect("results/mlflow.db")) as connection, connection:
        tables = {}
        for table in ("runs", "params", "metrics", "latest_metrics", "tags"):
            cursor = connection.execute(f"SELECT * FROM {table} WHERE run_uuid = ?", [entry.source])
            tables[table] = [column[0] for column in cursor.description], cursor.fetchall()
        for number in range(count("runs"), total):
            id, run = key(str(number)), uuid.uuid4().hex
            record = replace(entry.record, id=id, solver=f"copy_{number % 100}", seed=number // 100)
            tags = {KEY: key(id), f"{HEAD}0000": replace(entry, record=record).head()}
            for table, (columns, rows) in tables.items():
                copies = [dict(zip(columns, row, strict=True), run_uuid=run) for row in rows]
                for row in copies if table == "tags" else ():
                    row["value"] = tags.get(row["key"], row["value"])
                marks = ", ".join(f":{column}" for column in columns)
                connection.executemany(f"INSERT INTO {table} VALUES ({marks})", copies)


def scale() -> None:
    def new_run(seed: int) -> str:
        return measure("run", *OPTIONS, "solver=dual_ascent", "protocol=ranked", f"seeds=[{seed}]")[
            1
        ]

    print("first run, which creates the store:", new_run(1000))
    print("one new run beside 1 other:", new_run(1001))
    store = Store()
    entry = store.entries()[0]
    whole = store.details(entry.record, weights=True)
    store.log(replace(whole, id="warm", seed=2000))
    began = time.process_time()
    for number in range(200):
        store.outbox.put(StoredRun(replace(whole, id=f"logged-{number}", seed=3000 + number)))
    store.deliver()
    print(f"logging 200 runs: {time.process_time() - began:.1f} s of CPU", flush=True)
    copy_rows(entry, 10_000)
    print(f"database: {Path('results/mlflow.db').stat().st_size / 2**20:.0f} MB")
    output, cost = measure("export")
    print(f"export, {len(json.loads(output))} runs:", cost)
    output, cost = measure("export", "--format", "csv")
    print(f"export as CSV, {len(output.splitlines()) - 1} runs:", cost)
    output, cost = measure("leaderboard", "--format", "json")
    rows = [row for table in json.loads(output)["tables"] for row in table["rows"]]
    print(f"leaderboard, {sum(row.get('seeds', 0) for row in rows)} runs:", cost)
    print("one new run beside 10,000 others:", new_run(1002))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("check", choices=["kills", "scale"])
    check = {"kills": kills, "scale": scale}[parser.parse_args().check]
    os.environ.pop("MLFLOW_TRACKING_URI", None)
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        check()
