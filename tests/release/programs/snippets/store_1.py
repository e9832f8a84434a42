import io, torch
from saddlebench.benchmark.tracking.store import Store

store = Store()
record = store.records(task="digits")[0]
whole = store.details(record, weights=True)
print(whole.curves["train/objective"])
weights = torch.load(io.BytesIO(whole.weights), weights_only=True)
