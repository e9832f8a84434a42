from saddlebench.benchmark import Terms, fit
from saddlebench.solvers import Alm


def terms(model, batch):
    inputs, labels, group = batch
    logits = model(inputs).squeeze(1)
    gap = logits[group].sigmoid().mean() - logits[~group].sigmoid().mean()
    loss = nn.functional.binary_cross_entropy_with_logits(logits, labels)
    return Terms(loss, inequalities={"gap": gap - 0.1})


solver = Alm(lr=0.02, dual_lr=0.1, schedule="cosine")
fitted = fit(model, terms, loader, solver, epochs=30)
print(fitted.outcome, fitted.constraints, fitted.multipliers)
