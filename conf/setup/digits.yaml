suites: [classes]
# No paper uses these data. `paper` is the interpolation problem of arXiv 2511.14320 in small.
paper:
  steps: 500
  evaluations: 10
  feasibility: 0.1
quick:
  steps: 200
  evaluations: 5
  feasibility: 0.1
# With this much weight decay, `erm` leaves its worst class well above the bound.
ranked: &ranked
  split_seed: 0
  rows: 48000
  evaluations: 10
  feasibility: 0.01
  task: {validation: 0.25, tolerance: 0.05, weight_decay: 0.005}
ranked_edition_1:
  <<: *ranked
  feasibility: 0.3
  task: {validation: 0.25}
