paper: &paper
  split_seed: 0
  steps: 5000
  precision: float64
  feasibility: 0.001
quick:
  <<: *paper
  steps: 1000
