format: 2
solver: {lr: 0.05392, dual_lr: 0.003583, cost: 6.446}
provenance:
  study: 6b294046124f1236
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  tuned_for: {constants: 44136fa355b3678a, file: 74234e98afe7498f, problem: 5041b6d639de755a}
  overrides: {}
  sampler: Halton points over the whole ranges, then as many around the best
  space:
    lr: [0.0002, 1.0]
    dual_lr: [0.0001, 30.0]
    cost: [0.1, 900.0]
  held: {}
  trials: 24
  margin: 0.5
  crowded_edges: []
studies:
- seed: 0
  solver: {lr: 0.06331, dual_lr: 0.01722, cost: 0.7423}
  seeds: [1000]
  best_trial: 24
  untuned: {solved: false, error: 0.3335}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 1
  solver: {lr: 0.01698, dual_lr: 0.2886, cost: 2.411}
  seeds: [2000]
  best_trial: 16
  untuned: {solved: false, error: 0.3323}
  errors: [null, null, null, null, 0.2634, null, null, null, null, null, null]
- seed: 2
  solver: {lr: 0.02035, dual_lr: 0.04801, cost: 415.5}
  seeds: [3000]
  best_trial: 15
  untuned: {solved: false, error: 0.3349}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 3
  solver: {lr: 0.0387, dual_lr: 0.005222, cost: 132.7}
  seeds: [4000]
  best_trial: 8
  untuned: {solved: false, error: 0.3428}
  errors: [null, null, null, 0.3286, null, null, 0.2324, null, null, null, null]
- seed: 4
  solver: {lr: 0.1969, dual_lr: 0.04169, cost: 28.5}
  seeds: [5000]
  best_trial: 15
  untuned: {solved: false, error: 0.3477}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 5
  solver: {lr: 0.1089, dual_lr: 0.001293, cost: 0.1208}
  seeds: [6000]
  best_trial: 24
  untuned: {solved: false, error: 0.3305}
  errors: [null, null, null, null, null, 0.3035, null, null, null, 0.2303, null]
- seed: 6
  solver: {lr: 0.05392, dual_lr: 0.003583, cost: 6.446}
  seeds: [7000]
  best_trial: 21
  untuned: {solved: false, error: 0.3386}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 7
  solver: {lr: 0.4011, dual_lr: 0.02248, cost: 513.8}
  seeds: [8000]
  best_trial: 11
  untuned: {solved: false, error: 0.2773}
  errors: [null, null, null, null, null, null, null, null, null, 0.2275, null]
- seed: 8
  solver: {lr: 0.1169, dual_lr: 0.00227, cost: 716.6}
  seeds: [9000]
  best_trial: 9
  untuned: {solved: false, error: 0.2748}
  errors: [null, null, null, null, null, null, null, 0.2566, null, null, null]
- seed: 9
  solver: {lr: 0.03829, dual_lr: 0.00277, cost: 1.857}
  seeds: [10000]
  best_trial: 3
  untuned: {solved: false, error: 0.3441}
  errors: [null, 0.2314, null, null, null, null, null, null, null, null, null]
