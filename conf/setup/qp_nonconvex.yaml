# The task's defaults are the paper's programme and network.
paper:
  split_seed: 0
  epochs: 1000
  evaluations: 10
  precision: float64
  feasibility: 0.05
quick:
  split_seed: 0
  epochs: 20
  evaluations: 5
  feasibility: 0.05
  task: {batch_norm: false, dropout: 0, skip: true}
ranked:
  split_seed: 0
  rows: 50000
  evaluations: 5
  feasibility: 0.1
  task: {variables: 20, hidden: [32], batch_norm: false, dropout: 0, skip: true, batch_size: 50}
best:
  split_seed: 0
  epochs: 400
  evaluations: 10
  feasibility: 0.05
  task: {batch_norm: false, dropout: 0, skip: true}
