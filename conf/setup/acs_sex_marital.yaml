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
  rows: 96000
  evaluations: 5
  feasibility: 0.02
  task: {batch_size: 192, reweight: true, sharpness: 8, hidden: [32, 16], encoding: codes}
ranked_edition_1:
  <<: *ranked
  feasibility: 0.05
  task: {batch_size: 192, reweight: true, sharpness: 8}
