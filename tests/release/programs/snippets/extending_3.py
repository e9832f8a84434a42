class Nearest(Problem):
    inequalities = ("inside",)

    def __init__(self, radius):
        self.network = Network(lambda: torch.nn.Linear(2, 1, bias=False))  # two weights
        self.data = {"target": torch.tensor([3.0, 4.0]), "radius": torch.tensor(radius)}

    def evaluate(self, x, batch, buffers, training):
        distance = (x - self.data["target"]).square().sum()
        return Evaluation(distance, torch.stack([x @ x - self.data["radius"] ** 2]))


class Disc(Task):
    numeric = ("radius",)  # it reaches the step through `data`, so a sweep over it is one stack

    radius: float = setting(1.0, low=0)

    def build(self, split_seed, data_dir):
        return Nearest(self.radius)
