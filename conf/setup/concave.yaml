paper: &paper
  steps: 1000
  precision: float64
  feasibility: 0.001
quick: *paper
