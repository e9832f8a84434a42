"""A solver that only writes down the rows that each kind of request gets at each step."""

import torch

from saddlebench.benchmark import Report, Request, Solver

STEPS = 40
REQUESTS = {
    "default": (None, 7),
    "copy": (Request(copy=1), 7),
    "size": (Request(size=5), 5),
    "whole": (Request(size=0), 41),
    "balanced": (Request(size=7, balanced=True), 6),
    "per_group": (Request(per_group=3), 9),
    "replace": (Request(size=5, replace=True), 5),
    "everything": (Request(size=6, balanced=True, replace=True, copy=2), 6),
}


class Probe(Solver):
    def init(self, x, oracle):
        logs = {name: x.new_zeros(STEPS, size) for name, (_, size) in REQUESTS.items()}
        return {"x": x, "uniform": x.new_zeros(STEPS, 3)} | logs

    def step(self, state, oracle):
        x = state["x"]
        seen = {name: oracle.value(x, r).extras["row"] for name, (r, _) in REQUESTS.items()}
        seen["uniform"] = (oracle.uniform(3) * 2**30).floor()
        logs = {name: torch.cat([state[name][1:], new.to(x)[None]]) for name, new in seen.items()}
        at, _ = oracle.linearise(x)
        return {"x": x} | logs, Report(at.objective, at)

    def summary(self, state):
        return {name: log.flatten() for name, log in state.items() if name != "x"}
