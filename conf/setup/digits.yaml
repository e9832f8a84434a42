# No paper uses these data. `paper` is the interpolation problem of arXiv 2511.14320 in small.
paper:
  steps: 500
  evaluations: 10
  feasibility: 0.1
quick:
  steps: 200
  evaluations: 5
  feasibility: 0.1
ranked:
  split_seed: 0
  rows: 64000
  evaluations: 10
  select: validation
  feasibility: 0.5
  task: {validation: 0.25}
