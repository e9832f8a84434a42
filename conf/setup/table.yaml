# No paper applies; `paper` is only the default. One split serves all seeds, so that the table is
# encoded and held in memory once.
paper:
  split_seed: 0
  steps: 2000
  evaluations: 10
quick:
  split_seed: 0
  steps: 300
  evaluations: 3
ranked:
  split_seed: 0
  rows: 256000
  evaluations: 10
  select: validation
  feasibility: 0.02
  task: {val_share: 0.2}
