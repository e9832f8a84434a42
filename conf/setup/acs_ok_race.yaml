suites: [fairness]
# The paper's budget is 30 s of an unknown CPU. These are the steps that a plain PyTorch loop takes
# in that time, at 1 ms a batch and 12 ms a linear or quadratic programme
# (scripts/plain_loop_budget.py). A solver that the paper lacks gets ALM's budget.
paper:
  split_seed: 42
  steps: 10000
  feasibility: 0.002
  task: {reweight: false}
  per_solver:
    erm: {steps: 30000}
    fairret: {steps: 30000}
    switching: {steps: 15000}
    ghost: {steps: 280}
quick:
  split_seed: 42
  steps: 2000
  evaluations: 10
  feasibility: 0.002
  task: {reweight: false}
  per_solver:
    ghost: {steps: 60}
ranked: &ranked
  split_seed: 42
  rows: 256000
  evaluations: 10
  feasibility: 0.003
  task: {tolerance: 0.015, val_share: 0.25, batch_size: 256, balanced: true, hidden: [32, 16]}
ranked_edition_1:
  <<: *ranked
  feasibility: 0.01
  task: {tolerance: 0.015, val_share: 0.25, batch_size: 256, balanced: true}
best:
  split_seed: 42
  steps: 4000
  feasibility: 0.002
  task: {batch_size: 512, balanced: true}
