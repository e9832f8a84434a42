# The paper returns the epoch of least validation loss among those within 1.1 times the bound.
# Held-out gaps in class loss are far wider than that, and falling back on the least infeasible
# epoch favours an untrained network. So these return the last; `select=validation` is the rule.
paper: &paper
  split_seed: 42
  epochs: 30
  evaluations: 30
  feasibility: 0.01
quick:
  <<: *paper
  epochs: 5
  evaluations: 5
ranked:
  split_seed: 42
  rows: 500000
  evaluations: 5
  select: validation
  feasibility: 0.5
