"""Print how far the order under `protocol=long` agrees with that under `protocol=ranked`.

A pair of solvers is decided if the test separates it at 5% under both budgets. No correction is
made, since one would hide reversals. The last line pools the tasks as the leaderboard does.
"""

from collections.abc import Sequence
from itertools import combinations

from repeat import sign
from scipy.stats import kendalltau

from saddlebench.benchmark.config.families import tasks_of
from saddlebench.benchmark.ranking import baselines
from saddlebench.benchmark.ranking.across_tasks import Field
from saddlebench.benchmark.ranking.board import boards


def field(tasks: Sequence[str], protocol: str) -> Field:
    return Field({task: boards(baselines.load(task, protocol=protocol))[0] for task in tasks})


def line(name: str, short: Field, long: Field) -> str:
    both, solvers = (short, long), sorted(short.rows.keys() & long.rows.keys())
    tau = kendalltau(*([one.places[s].wins for s in solvers] for one in both)).statistic
    products = [
        sign(short.results[a], short.results[b], short.families)
        * sign(long.results[a], long.results[b], long.families)
        for a, b in combinations(solvers, 2)
    ]
    firsts = " | ".join(f"`{next(iter(one.places))}`" for one in both)
    decided = len(products) - products.count(0)
    return f"| {name} | {tau:.2f} | {products.count(-1)} of {decided} | {firsts} |"


def main() -> None:
    tasks = tasks_of("long")
    print("| Task | Kendall's τ | Decided pairs reversed | First, short | First, long |")
    print("|---|--:|--:|---|---|")
    for name, some in [*((f"`{task}`", [task]) for task in tasks), ("All", tasks)]:
        print(line(name, field(some, "ranked"), field(some, "long")))


if __name__ == "__main__":
    main()
