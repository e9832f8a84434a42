paper: &paper
  steps: 16000
  plateau: 1.0e-5
  evaluations: 10
  feasibility: 0.05
quick:
  <<: *paper
  steps: 500
ranked: &ranked
  split_seed: 0
  rows: 256000
  evaluations: 10
  feasibility: 0.01
  task: {tolerance: 0.03, test_share: 0.2, val_share: 0.3, stratify: true, batch_size: 256, balanced: true}
ranked_edition_1:
  <<: *ranked
  feasibility: 0.05
best:
  steps: 3000
  # Rows with equal inputs flip together, so a small group's rate keeps jumping over its target.
  evaluations: 50
  select: violation
  feasibility: 0.02
  task: {exact_age: true}
