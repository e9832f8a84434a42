suites: [fairness]
# The paper returns the epoch of least validation loss among those within 1.1 times the bound.
paper: &paper
  split_seed: 42
  epochs: 30
  evaluations: 30
  select: surrogate
  feasibility: 0.01
quick:
  <<: *paper
  epochs: 3
  evaluations: 3
ranked: &ranked
  split_seed: 42
  rows: 216000
  evaluations: 10
  feasibility: 0.05
  task: {tolerance: 0.15, test_share: 0.2, val_share: 0.3, batch_size: 432, reweight: true, sharpness: 8, hidden: [32, 16]}
ranked_edition_1:
  <<: *ranked
  evaluations: 5
  feasibility: 0.1
  task: {tolerance: 0.15, test_share: 0.2, val_share: 0.3, batch_size: 432, reweight: true, sharpness: 8}
