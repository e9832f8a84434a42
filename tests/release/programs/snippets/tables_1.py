import pandas as pd
from saddlebench.benchmark import load_model

module, problem = load_model(run_id)  # an id from `saddlebench export`
probabilities = module(problem.encode(pd.read_csv("loans.csv"))).sigmoid()
