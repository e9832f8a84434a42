"""Your own module, loader and constraint, with no Hydra or MLflow. Try: python own_module.py"""

import torch
from torch import nn
from torch.utils.data import DataLoader, TensorDataset

from saddlebench.benchmark import Stepper, Terms, fit
from saddlebench.solvers import Alm

torch.manual_seed(0)
group = torch.rand(2048) < 0.4
inputs = torch.randn(2048, 4) + group[:, None]
labels = (inputs.sum(1) + torch.randn(2048) > 1.5).float()
loader = DataLoader(TensorDataset(inputs, labels, group), batch_size=256, shuffle=True)


def terms(model, batch):
    inputs, labels, group = batch
    logits = model(inputs).squeeze(1)
    gap = logits[group].sigmoid().mean() - logits[~group].sigmoid().mean()
    loss = nn.functional.binary_cross_entropy_with_logits(logits, labels)
    return Terms(loss, inequalities={"gap": gap - 0.1})


solver = Alm(lr=0.02, dual_lr=0.1, schedule="cosine")

# In our loop:
model = nn.Sequential(nn.Linear(4, 16), nn.ReLU(), nn.Linear(16, 1))
fitted = fit(model, terms, loader, solver, epochs=30)
print(fitted.outcome, fitted.constraints, fitted.multipliers)

# Or in yours:
other = nn.Sequential(nn.Linear(4, 16), nn.ReLU(), nn.Linear(16, 1))
stepper = Stepper(other, terms, solver, steps=30 * len(loader))
for _ in range(30):
    for batch in loader:
        stepper.step(batch)
print(stepper.multipliers)
