# The task's defaults are the paper's network and points.
paper:
  steps: 300000
  evaluations: 60
quick:
  steps: 10000
  task: {width: 20, points: 256, edge_points: 64, glorot: true, input_range: 1}
ranked:
  split_seed: 0
  rows: 256000
  evaluations: 5
  select: validation
  feasibility: 0.01
  task: {beta: 2, width: 20, depth: 3, points: 128, edge_points: 32, glorot: true, input_range: 1}
