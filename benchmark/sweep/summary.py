"""What `run` prints: each config's results over its seeds."""

import math
from collections import Counter, defaultdict
from collections.abc import Sequence

import numpy as np
import pandas as pd

from saddlebench.benchmark.record import Record

SPLITS = ("train", "val", "test")
#: Constraints shown by name; the most violated come first.
SHOWN = 12


def summarise(records: Sequence[Record]) -> str:
    configs: dict[str, list[Record]] = defaultdict(list)
    for record in records:
        changes = " ".join(f"{key}={value}" for key, value in record.overrides.items())
        title = f"task={record.task} solver={record.solver} protocol={record.protocol}"
        configs[title + (f", overridden by {changes}" if changes else "")].append(record)
    if len(configs) == 1:
        return _in_full(*configs.popitem())
    return "\n".join(_in_brief(title, runs) for title, runs in configs.items())


def _spread(values: Sequence[float]) -> str:
    if not all(map(math.isfinite, values)):
        return "not finite"
    mean = f"{np.mean(values):.4g}"
    return f"{mean} ± {np.std(values, ddof=1):.2g}" if len(values) > 1 else mean


def _outcomes(runs: list[Record]) -> str:
    counts = ", ".join(f"{n} {name}" for name, n in Counter(r.outcome for r in runs).items())
    return counts + (" (on a subset of the data)" if runs[0].info.get("subset") else "")


def _metric(runs: list[Record], key: str) -> str:
    values = [run.metrics[key] for run in runs if key in run.metrics]
    return _spread(values) if values else ""


def _in_brief(title: str, runs: list[Record]) -> str:
    headline = next((run.info["headline"] for run in runs if run.metrics), "objective")
    split = "test" if _metric(runs, "test/objective") else "train"
    keys = dict.fromkeys([f"{split}/{headline}", "train/max_violation", f"{split}/max_violation"])
    figures = [f"{key} {_metric(runs, key)}" for key in keys if _metric(runs, key)]
    return f"{title}\n  {'; '.join([_outcomes(runs), *figures])}"


def _in_full(title: str, runs: list[Record]) -> str:
    lines = [title, _outcomes(runs) + (f": {runs[0].reason}" if len(runs) == 1 else "")]
    done = [run for run in runs if run.metrics]
    if not done:
        return "\n".join(lines)
    splits = [split for split in SPLITS if f"{split}/objective" in done[0].metrics]
    names = sorted({key.partition("/")[2] for key in done[0].metrics if key.count("/") == 1})
    table = {split: [_metric(done, f"{split}/{name}") for name in names] for split in splits}
    lines += ["", pd.DataFrame(table, names).to_string()]
    if done[0].constraints.get("names"):
        lines += ["", _constraints(done, splits)]
    if infeasible := [run for run in done if "diagnosis" in run.info]:
        first = infeasible[0]
        lines += ["", f"Infeasible in {len(infeasible)} of {len(runs)} runs."]
        lines[-1] += f" Seed {first.seed}: {first.info['diagnosis']}"
    return "\n".join(lines)


def _constraints(runs: list[Record], splits: list[str]) -> str:
    names, equalities = runs[0].constraints["names"], runs[0].constraints["equalities"]
    runs = [run for run in runs if run.constraints["names"] == names]
    keys = [
        f"{split}/{kind}" for split in splits if split != "val" for kind in ("true", "surrogate")
    ]
    table = pd.DataFrame({k: np.mean([run.constraints[k] for run in runs], 0) for k in keys}, names)
    if runs[0].multipliers:
        table["multiplier"] = np.mean([[run.multipliers[n] for n in names] for run in runs], 0)
    equal = np.arange(len(names)) < equalities
    violation = table["train/true"].abs().where(equal, table["train/true"])
    table.insert(0, "bound", np.where(equal, "= 0", "<= 0"))
    note = ""
    if len(names) > SHOWN:
        table = table.loc[violation.nlargest(SHOWN).index]
        note = f"\n(the {SHOWN} most violated of {len(names)})"
    return table.to_string(float_format="{:.4g}".format) + note
