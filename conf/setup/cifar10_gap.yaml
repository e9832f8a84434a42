# The paper returns the epoch of least validation loss among those within 1.1 times the bound.
# On held-out rows, only a network that has learnt next to nothing has gaps that small. So these
# protocols return the last epoch, and `select=surrogate` applies the paper's rule.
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
  feasibility: 0.5
