suites: [classes]
# The paper has neither data set. `paper` has the network and the bound of its two moons.
paper:
  epochs: 100
  evaluations: 10
  feasibility: 0.05
quick:
  epochs: 30
  evaluations: 5
  feasibility: 0.05
# With this much weight decay, `erm` leaves its worst rows well above the bound.
ranked:
  split_seed: 0
  rows: 48000
  evaluations: 10
  feasibility: 0.05
  task: {hidden: [32], validation: 0.25, weight_decay: 0.002}
