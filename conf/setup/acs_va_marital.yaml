suites: [fairness]
# Steps in 30 s of a plain loop, as in acs_ok_race.yaml. Here the penalty's step reads a second
# batch for the constraints, and Ghost's forms the gradients of ten constraints.
paper:
  split_seed: 42
  steps: 10000
  per_solver:
    erm: {steps: 30000}
    fairret: {steps: 30000}
    penalty: {steps: 15000}
    switching: {steps: 15000}
    ghost: {steps: 210}
quick:
  split_seed: 42
  steps: 1000
  evaluations: 10
  per_solver:
    ghost: {steps: 40}
ranked: &ranked
  split_seed: 42
  rows: 320000
  evaluations: 10
  feasibility: 0.01
  task: {test_share: 0.2, val_share: 0.3, hidden: [32, 16]}
ranked_edition_1:
  <<: *ranked
  feasibility: 0.02
  task: {test_share: 0.2, val_share: 0.3}
