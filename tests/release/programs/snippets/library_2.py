from saddlebench.benchmark import Stepper

stepper = Stepper(model, terms, solver, steps=30 * len(loader))
for epoch in range(30):
    for batch in loader:
        seen = stepper.step(batch)  # {"objective": ..., "violation": ...}
print(stepper.multipliers)
