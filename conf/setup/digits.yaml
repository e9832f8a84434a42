# No paper uses these data. `paper` is the interpolation problem of arXiv 2511.14320 in small.
paper:
  steps: 500
  evaluations: 10
  feasibility: 0.1
quick:
  steps: 200
  evaluations: 5
  feasibility: 0.1
# On held-out rows the worst class keeps a loss of 0.2 or more, whatever the solver.
ranked:
  split_seed: 0
  rows: 48000
  evaluations: 10
  select: validation
  feasibility: 0.3
  task: {validation: 0.25}
