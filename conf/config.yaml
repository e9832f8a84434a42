defaults:
  - _self_
  - task: null
  - solver: null
  - metrics: auto
  - protocol: paper
  # A task's protocols, and its hyperparameters by protocol and solver.
  - optional setup: null
  - optional hp: null
