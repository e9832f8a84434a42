suites: [known]
# No paper sets a budget for these.
paper: &paper
  steps: 2000
  precision: float64
  feasibility: 0.001
quick:
  <<: *paper
  steps: 500
# One setting must serve six problems at once. A backward pass counts as one row.
ranked:
  split_seed: 0
  rows: 1000
  evaluations: 5
  precision: float64
  feasibility: 0.01
  task: {problem: [7, 14, 22, 27, 29, 42], noise: 0.1}
