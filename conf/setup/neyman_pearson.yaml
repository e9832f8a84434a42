# No paper applies here, so the protocols are those of `churn`.
paper:
  split_seed: 0
  steps: 32600
  evaluations: 10
  feasibility: 0.002
quick:
  split_seed: 0
  steps: 2000
  evaluations: 5
  feasibility: 0.002
ranked:
  split_seed: 0
  rows: 128000
  evaluations: 10
  feasibility: 0.002
  task: {val_share: 0.25, batch_size: 128}
