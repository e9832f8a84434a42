"""A small task and solver as the text of a user's files, for the tests of tuning."""

TASK = """
import torch
from saddlebench.benchmark.network import Network, mlp
from saddlebench.benchmark.problem import Task
from saddlebench.datasets.fairness import FairnessProblem, terms_of

class Toy(Task):
    #: The split whose labels are turned over.
    flip: str = "none"

    def build(self, split_seed, data_dir):
        random, tables = torch.Generator().manual_seed(0), {}
        for split in ("train", "val", "test"):
            groups = torch.arange(200) % 2
            inputs = torch.randn(200, 3, generator=random) + 0.5 * groups[:, None]
            labels = inputs.sum(1) + torch.randn(200, generator=random) > 0.75
            labels = (labels ^ (split == self.flip)).float()
            tables[split] = {"inputs": inputs, "labels": labels, "groups": groups}
        network, terms = Network(lambda: mlp((3, 1))), terms_of("parity", 0.05, "overall")
        return FairnessProblem(terms, network, tables, ("a", "b"), batch_size=50)
"""
SOLVER = """
from saddlebench.benchmark.settings import setting
from saddlebench.benchmark.solver import Report, Solver

class Mine(Solver):
    lr: float = setting(0.1, search=(0.01, 10.0))
    weight: float = setting(1.0, search=(0.0, 10.0))

    def init(self, x, oracle):
        return {"x": x}

    def step(self, state, oracle):
        def penalised(at):
            return at.objective + self.weight * at.constraints.clamp(min=0).sum()

        at, gradient = oracle.gradient(penalised, state["x"])
        return {"x": state["x"] - self.lr * gradient}, Report(at.objective, at)
"""
PAIR = ["task=./toy.py", "solver=./mine.py", "steps=12", "evaluations=4", "feasibility=0.05"]
PAIR += ["workers=1", "device=cpu"]
