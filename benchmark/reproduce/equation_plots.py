"""Pictures of a solved equation: the solution and its error over the domain, and multipliers."""

import io
from dataclasses import dataclass

import numpy as np
import torch
from matplotlib.colors import LogNorm, Normalize
from matplotlib.figure import Figure

from saddlebench.benchmark.errors import UserError
from saddlebench.benchmark.locations import data_folder
from saddlebench.benchmark.record import Record
from saddlebench.benchmark.reproduce import plots
from saddlebench.benchmark.reproduce.parts import Row
from saddlebench.benchmark.saved import task_of
from saddlebench.benchmark.tracking.store import Store


@dataclass(frozen=True)
class Grid:
    """`prediction` and `exact` have a row for each of `second` and a column for each of `first`."""

    axes: tuple[str, str]
    first: np.ndarray
    second: np.ndarray
    prediction: np.ndarray
    exact: np.ndarray


def solution_grid(record: Record, size: int = 201) -> Grid | None:
    """None unless the record has weights, and its task is an installed equation on two axes."""
    if record.weights is None or record.info.get("headline") != "relative_l2":
        return None
    try:
        task = task_of(record, None)
    except UserError:
        return None
    domain, exact = getattr(task, "domain", {}), getattr(task, "exact", None)
    if len(domain) != 2 or exact is None:
        return None
    saved = torch.load(io.BytesIO(record.weights), weights_only=True)
    model = task.build(record.seed, data_folder()).module(saved["x"].double(), saved["buffers"])
    first, second = (torch.linspace(a, b, size, dtype=torch.float64) for a, b in domain.values())
    points = torch.cartesian_prod(second, first).flip(1)
    with torch.no_grad():
        maps = [values.view(size, size).numpy() for values in (model(points), exact(*points.T))]
    across, up = domain
    return Grid((across, up), first.numpy(), second.numpy(), *maps)


def solutions(figure: Figure, rows: list[Row]) -> None:
    """For each row, the seed of median error: its prediction, the reference and the error."""
    shown = [row for row in rows if row.completed]
    figure.set_size_inches(11, 2.5 * len(shown) + 0.7)
    store = Store()
    for row, panels in zip(shown, figure.subplots(len(shown), 3, squeeze=False), strict=True):
        ranked = sorted(row.completed, key=lambda record: record.metrics["test/relative_l2"])
        record = ranked[len(ranked) // 2]
        grid = solution_grid(store.details(record, weights=True))
        if grid is None:
            continue
        error, reach = np.abs(grid.prediction - grid.exact), np.abs(grid.exact).max()
        values, top = Normalize(-reach, reach), max(error.max(), 1e-16)
        errors = LogNorm(top / 1e3, top, clip=True)
        relative = record.metrics["test/relative_l2"]
        maps = {
            f"{row.name}, seed {record.seed}": (grid.prediction, "RdBu_r", values),
            "Exact solution": (grid.exact, "RdBu_r", values),
            f"Absolute error (relative L2 {relative:.1e})": (error, "viridis", errors),
        }
        extent = (grid.first[0], grid.first[-1], grid.second[0], grid.second[-1])
        for panel, (title, (data, colours, norm)) in zip(panels, maps.items(), strict=True):
            image = panel.imshow(data, colours, norm, aspect="auto", origin="lower", extent=extent)
            figure.colorbar(image, ax=panel)
            panel.set_title(title, fontsize=9)
            panel.set(xlabel=grid.axes[0], ylabel=grid.axes[1])


def multipliers(figure: Figure, rows: list[Row]) -> None:
    """A panel for each row that has multipliers, with a line for each constraint and seed."""
    shown = [row for row in rows if any("multipliers" in r.curves for r in row.completed)]
    if not shown:
        return
    panels = plots.panels(figure, ["multiplier"] * len(shown))
    for row, panel in zip(shown, panels, strict=True):
        for number, record in enumerate(row.completed):
            lines = np.array(record.curves["multipliers"]).T
            for index, name in enumerate(record.constraints["names"]):
                label = None if number else name
                panel.plot(record.curves["step"], lines[index], c=plots.colour(index), label=label)
        panel.set_title(row.name, fontsize=9)
        panel.set_xlabel("step")
    plots.legend(figure, panels[0])
