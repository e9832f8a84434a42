# The paper returns the epoch of least validation loss among those within 1.1 times the bound.
paper: &paper
  split_seed: 42
  epochs: 30
  evaluations: 30
  select: surrogate
  feasibility: 0.2
quick:
  <<: *paper
  epochs: 3
  evaluations: 3
ranked:
  split_seed: 42
  rows: 64000
  evaluations: 5
  feasibility: 0.2
  task: {batch_size: 128}
