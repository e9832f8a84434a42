# No paper applies here, so `paper` is a fixed network and budget. All seeds share one split, so
# that the table is encoded and held in memory once.
paper:
  split_seed: 0
  steps: 2000
  evaluations: 10
quick:
  split_seed: 0
  steps: 300
  evaluations: 3
ranked: &ranked
  split_seed: 0
  rows: 256000
  evaluations: 10
  feasibility: 0.005
  task: {val_share: 0.2}
ranked_edition_1:
  <<: *ranked
  feasibility: 0.02
# The model's size and the stopping point are chosen from the data.
best:
  split_seed: 0
  steps: 2000
  evaluations: 40
  select: early_stopping
  feasibility: 0.002
  task: {hidden: auto, val_share: 0.1, batch_size: 512, absent_group: unobserved}
