"""Write the folder `sample`: what release 0.1.0 stored, computed and offered.

Run it with that release (commit 443b99c) installed, and with SADDLEBENCH_DATA set to the real data:

    python tests/release/write_sample.py

Never run it with later code to make a test pass, since the sample stands for files that users
already hold. It reaches into the release to interrupt a run and to hold back a delivery.
"""

import inspect
import json
import os
import signal
import socket
import sqlite3
import tempfile
import zipfile
from contextlib import chdir, closing
from dataclasses import asdict
from pathlib import Path
from pkgutil import resolve_name
from unittest.mock import patch

import release_kit as kit
import torch
import yaml
from release_kit import LOCAL, SAMPLE, saddlebench

import saddlebench.benchmark as benchmark
from saddlebench import conf, solvers
from saddlebench.benchmark.ranking import baselines
from saddlebench.benchmark.sweep.work import Keeper
from saddlebench.benchmark.tracking.store import Store

DIGITS = "task=digits task.hidden=[4]"
CONVECTION = "task=convection task.width=4 task.depth=2 task.points=16 task.edge_points=8"
TABLE = "task=table task.path=loans.csv task.target=repaid task.group=sex task.hidden=[4]"
SHORT = "steps=12 evaluations=2"
EXACT = f"{SHORT} precision=float64"

STORED = [
    f"{DIGITS} solver=erm,dual_ascent seeds=2 {SHORT}",
    f"{CONVECTION} solver=alm {SHORT}",
    f"{TABLE} solver=dual_ascent {SHORT}",
    f"task=./disc.py solver=./optimistic.py {SHORT}",
    f"{DIGITS} solver=penalty solver.optimizer=sgd solver.lr=1e30 {SHORT}",
    "task=digits solver=nupi protocol=ranked seeds=[11] experiment=ranked",
]
TUNED = f"{DIGITS} solver=alm rows=640 evaluations=2"
WAITING = f"{DIGITS} solver=spbm {SHORT} experiment=waiting"
ARCHIVED = f"{DIGITS} solver=resilient seeds=2 {SHORT}"
LONGER = "steps=24 evaluations=4 precision=float64"
UNFINISHED = {
    "digits": f"{DIGITS} task.validation=0.2 select=validation solver=ssl_alm_adam seeds=2"
    f" {LONGER}",
    "convection": f"{CONVECTION} task.window=0.5 task.focus=0.5 solver=dual_ascent {LONGER}",
}
STEPPERS = (
    "Alm DualAscent Erm Extragradient NuPi Penalty Resilient Spbm SslAlm SslAlmAdam Switching"
)

IDS = [
    "task=digits solver=alm,dual_ascent,erm,extragradient,ghost,nupi,penalty,resilient,spbm,"
    "ssl_alm,ssl_alm_adam,switching",
    "task=digits solver=alm protocol=quick,ranked seeds=2",
    "task=convection solver=dual_ascent,gauss_newton protocol=paper,ranked,best",
    "task=helmholtz solver=spbm protocol=paper,quick",
    f"{TABLE} solver=dual_ascent,fairret protocol=paper,ranked",
]
IDS_WITH_DATA = [
    "task=compas,dutch,acs_ok_race solver=dual_ascent protocol=paper,ranked",
    "task=compas_rate,acs_sex,acs_sex_marital,acs_va_marital,acs_weight_norm,burgers solver=alm",
    "task=cifar10,cifar100,cifar10_gap,cifar100_gap task.subset=true solver=dual_ascent"
    " protocol=quick",
]
RUNS = [
    f"{DIGITS} solver=dual_ascent seeds=2 {EXACT}",
    f"{DIGITS} solver=alm,extragradient,nupi,ssl_alm,switching {EXACT}",
    f"{CONVECTION} solver=spbm seeds=2 {EXACT}",
    f"{CONVECTION} solver=gauss_newton steps=3 evaluations=1 precision=float64",
    f"{TABLE} solver=ssl_alm_adam seeds=2 {EXACT}",
    f"{TABLE} solver=fairret,ghost,penalty,resilient {EXACT}",
]
RUNS_WITH_DATA = [
    f"task=compas solver=dual_ascent seeds=2 {EXACT}",
    f"task=acs_ok_race solver=alm protocol=ranked {EXACT}",
]


def save(name, content):
    (SAMPLE / name).write_text(json.dumps(content, indent=1) + "\n", "utf-8")


def write_loans():
    lines = ["sex,income,housing,repaid"]
    for i in range(120):
        income = 25 + i * 37 % 41 + 5 * (i % 2)
        repaid = "yes" if income + i * 13 % 17 > 55 else "no"
        lines.append(f"{('female', 'male')[i % 2]},{income},{('own', 'rent')[i % 3 > 0]},{repaid}")
    (SAMPLE / "loans.csv").write_text("\n".join(lines) + "\n")


def furnish():
    kit.copy_programs()
    Path("loans.csv").write_bytes((SAMPLE / "loans.csv").read_bytes())


def contents(record):
    whole = asdict(record)
    return whole | {"weights": record.weights and kit.sketch(kit.weights_of(record)["x"])}


def stop_halfway(self, step, *_):
    if step >= 12:
        signal.raise_signal(signal.SIGTERM)


def write_folder(folder):
    expected = {"stored": [*STORED, f"{TUNED} protocol=ranked"], "tuned": TUNED}
    expected |= {"waiting": WAITING, "archived": ARCHIVED, "unfinished": {}, "steppers": {}}
    with patch.dict(os.environ, MLFLOW_TRACKING_URI=f"sqlite:///{folder.parent}/other/runs.db"):
        expected["archive"] = [contents(run) for run in kit.train(ARCHIVED, "archived")]
        saddlebench("export -o runs.zip")
        for name, words in UNFINISHED.items():
            unbroken = [kit.result_of(run) for run in kit.train(words, name)]
            expected["unfinished"][name] = {"words": words, "unbroken": unbroken}

    saddlebench(f"tune --trials 3 {TUNED} {LOCAL}")
    for words in expected["stored"]:
        saddlebench(f"run -m {words} {LOCAL}")
    Path("leaderboard.json").write_text(saddlebench(f"leaderboard {kit.BOARD}"))
    baselines.write(Path("digits.json.gz"), [r for r in kit.whole_records() if r.task == "digits"])
    for name, words in UNFINISHED.items():
        with patch.object(Keeper, "progress", stop_halfway):
            saddlebench(f"run {words} {LOCAL} experiment={name}", 130)
    with patch.object(Store, "deliver"):
        saddlebench(f"run {WAITING} {LOCAL}")
    records = kit.whole_records()
    expected["records"] = [contents(run) for run in records]
    expected["predictions"] = {r.id: kit.predictions_of(r) for r in records if r.weights}
    Path("export.json").write_text(saddlebench("export --format json"))

    states = {}
    for solver in STEPPERS.split():
        loop = kit.OwnLoop(solver)
        loop.epoch()
        saved = {"model": loop.model.state_dict(), "stepper": loop.stepper.state_dict()}
        torch.save(saved, f"stepper-{solver}.pt")
        states[solver] = loop.epoch()
    expected["steppers"] = states
    # One line for each key, since nobody reads these figures.
    lines = [f"{json.dumps(key)}: {json.dumps(value)}" for key, value in expected.items()]
    (SAMPLE / "expected.json").write_text("{\n" + ",\n".join(lines) + "\n}\n")

    kit.replace_folder("results/mlflow.db", str(folder), kit.PLACEHOLDER)
    with closing(sqlite3.connect("results/mlflow.db", isolation_level=None)) as connection:
        connection.execute("UPDATE runs SET user_id = 'unknown'")
        connection.execute("DELETE FROM tags WHERE key = 'mlflow.user'")
        connection.execute("VACUUM")
    private = [str(folder.parent), str(kit.HERE), f"{Path.home()}/", socket.gethostname()]
    private = [word for word in private if len(word) > 4]  # shorter ones occur by chance
    with zipfile.ZipFile(SAMPLE / "folder.zip", "w") as archive:
        for path in sorted(Path().rglob("*")):
            if path.is_file() and path.suffix != ".lock" and "probe" not in path.name:
                parts = [path.read_bytes()]
                if zipfile.is_zipfile(path):
                    with zipfile.ZipFile(path) as inner:
                        parts += [inner.read(name) for name in inner.namelist()]
                found = [word for word in private if any(word.encode() in p for p in parts)]
                assert not found, f"{path} mentions {found}."
                archive.writestr(
                    zipfile.ZipInfo(path.as_posix()), parts[0], zipfile.ZIP_DEFLATED, 9
                )


def write_pins():
    pins = {"streams": kit.stream_draws(), "batches": kit.probed_batches("0", "3")}
    for kind, sweeps in (("ids", IDS), ("ids_with_data", IDS_WITH_DATA)):
        pins[kind] = {words: kit.planned_ids(words) for words in sweeps}
    for kind, sweeps in (("runs", RUNS), ("runs_with_data", RUNS_WITH_DATA)):
        pins[kind] = {
            words: [kit.result_of(run) for run in kit.train(words, f"{kind}{number}")]
            for number, words in enumerate(sweeps)
        }
    save("pins.json", pins)


def parameters(thing):
    """The names in order. `*` precedes those that are keywords only, and `=` marks a default."""
    words = []
    for one in inspect.signature(thing).parameters.values():
        if one.kind == one.KEYWORD_ONLY and "*" not in words:
            words.append("*")
        if one.kind not in (one.VAR_POSITIONAL, one.VAR_KEYWORD):
            words.append(one.name + "=" * (one.default is not one.empty))
    return " ".join(words)


def write_names():
    whole = [f"{m.__name__}:{name}" for m in (benchmark, solvers) for name in m.__all__]
    whole += [
        "saddlebench.benchmark.cli:main",
        "saddlebench.benchmark.record:Record",
        "saddlebench.benchmark.library:Fitted",
        "saddlebench.benchmark.streams:Stream",
        "saddlebench.datasets.equation:Equation",
        "saddlebench.datasets.compas:Compas",
    ]
    store = "saddlebench.benchmark.tracking.store:Store"
    plain = [store, f"{store}.records", f"{store}.details", f"{store}.log"]
    options = {}
    for kind in ("task", "solver"):
        files = sorted(Path(conf.__file__).with_name(kind).glob("*.yaml"))
        options[kind] = [path.stem for path in files]
        targets = [yaml.safe_load(path.read_bytes())["_target_"] for path in files]
        plain += [":".join(target.rsplit(".", 1)) for target in targets]
    names = {}
    for name in whole + plain:
        thing = resolve_name(name)
        if isinstance(thing, type) and issubclass(thing, Exception):
            names[name] = None
            continue
        names[name] = parameters(thing)
        # A built-in solver's own methods are its workings, and no part of the contract.
        concrete = name.startswith("saddlebench.solvers") and not name.endswith("Solver")
        if name in whole and isinstance(thing, type) and not concrete:
            fields = getattr(thing, "__dataclass_fields__", {})
            for member, value in inspect.getmembers(thing):
                if not member.startswith("_") and member not in fields:
                    method = inspect.isfunction(value)
                    names[f"{name}.{member}"] = parameters(value) if method else None
    save("names.json", {"options": options, "names": names})


if __name__ == "__main__":
    torch.set_num_threads(1)
    os.environ.pop("MLFLOW_TRACKING_URI", None)
    write_loans()
    write_names()
    with tempfile.TemporaryDirectory() as scratch:
        folder, other = Path(scratch).resolve() / "sample", Path(scratch).resolve() / "other"
        folder.mkdir()
        other.mkdir()
        with chdir(folder):
            furnish()
            write_folder(folder)
        os.environ["MLFLOW_TRACKING_URI"] = f"sqlite:///{other}/runs.db"
        with chdir(other):
            furnish()
            write_pins()
