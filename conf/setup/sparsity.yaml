suites: [sparsity]
# The task's defaults are the paper's network.
paper:
  split_seed: 0
  epochs: 200
  evaluations: 10
quick:
  split_seed: 0
  epochs: 5
  evaluations: 5
  task: {hidden: [64], pool: 2}
ranked:
  split_seed: 0
  rows: 64000
  evaluations: 5
  feasibility: 0.005
  task: {density: 0.3, hidden: [16], pool: 2, images: 10000, validation: 0.2}
