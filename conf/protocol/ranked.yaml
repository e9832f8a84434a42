# The leaderboard's: a fixed split, validation, equal budgets, tuned hyperparameters
rows: 100000
split_seed: 0
select: validation
evaluations: 10
