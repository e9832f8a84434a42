"""An equation's solution and error over its domain, from a run's weights."""

from collections.abc import Callable

from saddlebench.benchmark.plots.charts import Map
from saddlebench.benchmark.ranking.board import Board
from saddlebench.benchmark.record import Record


def solution_maps(board: Board, with_weights: Callable[[Record], Record]) -> list[Map]:
    """Maps for the leading solver. They show its first finished seed, and not its best one."""
    finished = [(e, run) for e in board.ranked + board.references for run in e.runs if run.metrics]
    if not finished or not finished[0][1].is_equation:
        return []
    # This imports PyTorch, which a report without equations does not need.
    from saddlebench.benchmark.plots.solution import solution_grid

    solver, run = finished[0]
    grid = solution_grid(with_weights(run))
    if grid is None:
        return []
    fields = {"Solution": grid.prediction, "Absolute error": abs(grid.prediction - grid.exact)}
    return [
        Map(
            f"{name}: {solver.label}, seed {run.seed}",
            *grid.axes,
            grid.first.tolist(),
            grid.second.tolist(),
            [[float(f"{value:.4g}") for value in row] for row in values],
        )
        for name, values in fields.items()
    ]
