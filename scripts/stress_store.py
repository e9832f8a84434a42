"""Put the store through what a long sweep meets. It needs Linux or macOS.

python scripts/stress_store.py kills    # SIGKILL at random moments of `run`, `tune` and `import`
python scripts/stress_store.py scale    # the cost of logging, and of a store of 10,000 runs
"""

import argparse
import contextlib
import io
import json
import os
import random
import signal
import sqlite3
import subprocess
import sys
import tempfile
import time
from collections import Counter
from dataclasses import replace
from itertools import count
from pathlib import Path

import yaml

from saddlebench.benchmark.commands import cli
from saddlebench.benchmark.record import Record
from saddlebench.benchmark.tracking.store import Store
from saddlebench.benchmark.tracking.stored_run import StoredRun

DIGITS = "task=digits compile=false device=cpu"
TINY = f"{DIGITS} task.hidden=[4] precision=float64 evaluations=4 checkpoint_seconds=0.02"
SWEEP = f"run -m {TINY} solver=erm,penalty,dual_ascent steps=40"
#: The archive and the sweep have seeds 2 and 3 in common, under different experiments.
ARCHIVED = f"{SWEEP} seeds=[2,3,4,5,6,7,8,9] experiment=archived workers=1"
COMMANDS = {
    "run": f"{SWEEP} seeds=4 workers={{workers}}",
    "tune": f"tune --trials 7 --studies 2 {TINY} solver=alm rows=2560 workers={{workers}}",
    "import": "import ../runs.zip",
}
TUNED = Path("results/tuned/digits/alm.yaml")
WORK = "results/.saddlebench"
#: Files that show what a command was doing when it was killed.
SIGNS = {
    "creating the database": f"{WORK}/*/new-*",
    "with checkpoints on disk": f"{WORK}/*/checkpoints/*.pt",
    "writing a file": "results/**/.*.partial",
    "with results in the outbox": f"{WORK}/*/outbox/*.runs",
    "in a transaction": "results/mlflow.db-journal",
}


def killed_after(command: str, seconds: float) -> bool:
    """Run the command in a fork of this process, which saves the seconds that imports take.

    If it still runs after `seconds`, it is killed together with every process that it started.
    """
    sys.stdout.flush()
    if not (pid := os.fork()):
        code = 1
        try:
            os.setpgid(0, 0)
            log = os.open("log", os.O_WRONLY | os.O_CREAT | os.O_TRUNC)
            os.dup2(log, 1)
            os.dup2(log, 2)
            code = cli.main(command.split())
        except BaseException:
            sys.excepthook(*sys.exc_info())
        finally:
            os._exit(code)
    with contextlib.suppress(OSError):
        os.setpgid(pid, pid)
    deadline = time.monotonic() + seconds
    while not (ended := os.waitpid(pid, os.WNOHANG))[0] and time.monotonic() < deadline:
        time.sleep(0.002)
    if not ended[0]:
        os.killpg(pid, signal.SIGKILL)
        ended = os.waitpid(pid, 0)
    code = os.waitstatus_to_exitcode(ended[1])
    assert code in (0, -signal.SIGKILL), f"`{command}` failed:\n{Path('log').read_text()}"
    return code != 0


def duration(command: str) -> float:
    start = time.monotonic()
    assert not killed_after(command, 600), f"`{command}` hangs"
    return time.monotonic() - start


def whole_runs() -> dict[tuple[str, str], Record]:
    """Every run by experiment and id. Reading its curves and weights checks their checksums."""
    store = Store()
    return {
        (r.experiment, r.record.id): store.fill(r, weights=True).record for r in store.entries()
    }


def rows_in_mlflow() -> list[tuple[str, str]]:
    """The experiment and id of every run that MLflow's own interface would show."""
    if Store().location.missing:
        return []
    with contextlib.closing(sqlite3.connect("results/mlflow.db")) as connection:
        assert connection.execute("PRAGMA quick_check").fetchall() == [("ok",)]
        return connection.execute(
            "SELECT e.name, t.value FROM runs r JOIN experiments e USING (experiment_id) "
            "LEFT JOIN tags t ON t.run_uuid = r.run_uuid AND t.key = 'saddlebench.id' "
            "WHERE r.lifecycle_stage = 'active'"
        ).fetchall()


def check_after_kill(before: dict[tuple[str, str], Record]) -> dict[tuple[str, str], Record]:
    """No run that was there has gone or has been trained again, and none is there twice."""
    now, rows = whole_runs(), rows_in_mlflow()
    for place, record in before.items():
        assert place in now, f"{place} was lost"
        assert now[place].seconds == record.seconds, f"{place} was replaced"
    assert len(rows) == len(set(rows)), "a run was doubled"
    return now


def new_folder(name: str) -> contextlib.chdir:
    Path(name).mkdir()
    return contextlib.chdir(name)


def kills(wanted: int, seed: int) -> None:
    """Each round starts with no store, and types each command until it ends by itself."""
    with new_folder("archived"), contextlib.redirect_stdout(io.StringIO()):
        # These run in this process, so that every fork has the imports done.
        for command in (ARCHIVED, "export -o ../runs.zip", COMMANDS["tune"].format(workers=1)):
            assert cli.main(command.split()) == 0
    with new_folder("undisturbed"):
        seconds = {name: duration(line.format(workers=1)) for name, line in COMMANDS.items()}
        expected, tuned = whole_runs(), yaml.safe_load(TUNED.read_text())["solver"]
    generator, worst = random.Random(seed), 0.0
    killed: Counter[str] = Counter()
    moments: Counter[str] = Counter()
    for rounds in count(1):
        with new_folder(f"round-{rounds}"):
            runs: dict[tuple[str, str], Record] = {}
            for name in generator.sample(list(COMMANDS), len(COMMANDS)):
                command = COMMANDS[name].format(workers=1 + rounds % 2)
                for attempt in range(min(8, wanted - killed.total())):
                    delay, start = generator.uniform(0, seconds[name]), time.monotonic()
                    # The command's duration depends on the machine's load, so keep tracking it.
                    if not killed_after(command, delay):
                        if not attempt:
                            seconds[name] = time.monotonic() - start
                        break
                    if not attempt:
                        seconds[name] *= 1.1
                    killed[name] += 1
                    moments.update(sign for sign, files in SIGNS.items() if any(Path().glob(files)))
                    runs = check_after_kill(runs)
                duration(command)
                runs = check_after_kill(runs)
            assert sorted(rows_in_mlflow()) == sorted(expected) and not Store().outbox.paths()
            assert yaml.safe_load(TUNED.read_text())["solver"] == tuned
            assert len({(id, run.seconds) for (_, id), run in runs.items()}) == len(
                {id for _, id in runs}
            ), "an id has two results"
            for place, run in runs.items():
                assert run.outcome == "finished" and run.weights
                for metric, value in expected[place].metrics.items():
                    worst = max(worst, abs(run.metrics[metric] - value))
        if killed.total() == wanted:
            break
    print(f"{wanted} kills in {rounds} rounds of {len(expected)} runs: none lost, none doubled.")
    print("Kills by command:", dict(killed))
    print("Kills by moment:", dict(moments))
    print(f"The largest difference from an undisturbed run in any metric: {worst:.1e}")
    assert worst < 1e-8


def measure(command: str) -> tuple[str, str]:
    """The output of the command, run in a new process, and its cost."""
    program = Path(sys.executable).with_name("saddlebench")
    with subprocess.Popen(
        [program, *command.split()], stdout=subprocess.PIPE, text=True
    ) as process:
        assert process.stdout
        output = process.stdout.read()
        _, status, usage = os.wait4(process.pid, 0)
    assert status == 0, command
    cost = f"{usage.ru_utime + usage.ru_stime:.1f} s of CPU, {usage.ru_maxrss / 1024:.0f} MB"
    return output, cost


def scale(total: int = 10_000) -> None:
    run = f"run {DIGITS} solver=dual_ascent protocol=ranked workers=1"
    print("one run, creating the store:", measure(f"{run} seeds=[1000]")[1])
    store = Store()
    whole = store.details(store.records()[0], weights=True)
    start = time.process_time()
    for solver in range(total // 100):
        copy = replace(whole, solver=f"copy_{solver}")
        stack = [replace(copy, id=f"{solver}-{seed}", seed=seed) for seed in range(100)]
        store.outbox.put(*map(StoredRun, stack))
        store.deliver()
    print(f"logging: {(time.process_time() - start) / total * 1000:.1f} ms of CPU for each run")
    print(f"database: {Path('results/mlflow.db').stat().st_size / 2**20:.0f} MB")
    print(f"one new run beside {total:,} others:", measure(f"{run} seeds=[1001]")[1])
    print("export as CSV:", measure("export -o runs.csv")[1])
    print("leaderboard:", measure("leaderboard")[1])
    output, cost = measure("export")
    print(f"export of {len(json.loads(output)):,} runs as JSON:", cost)


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("check", choices=["kills", "scale"])
    parser.add_argument("--kills", type=int, default=200, help="default: %(default)s")
    parser.add_argument("--seed", type=int, default=0, help="of the moments of the kills")
    given = parser.parse_args()
    os.environ.pop("MLFLOW_TRACKING_URI", None)
    os.environ["OMP_NUM_THREADS"] = "1"  # A process that has started threads cannot safely fork.
    with tempfile.TemporaryDirectory() as folder, contextlib.chdir(folder):
        if given.check == "kills":
            kills(given.kills, given.seed)
        else:
            scale()


if __name__ == "__main__":
    main()
