format: 2
solver: {lr: 0.01355, dual_lr: 0.2566}
provenance:
  study: 59dea3d10a2f3f5c
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  tuned_for: {constants: 44136fa355b3678a, file: 74234e98afe7498f, problem: 5041b6d639de755a}
  overrides: {}
  sampler: Halton points over the whole ranges, then as many around the best
  space:
    lr: [0.0002, 1.0]
    dual_lr: [0.0001, 30.0]
  held: {}
  trials: 24
  margin: 0.5
  crowded_edges: []
studies:
- seed: 0
  solver: {lr: 0.02232, dual_lr: 0.1532}
  seeds: [1000]
  best_trial: 18
  untuned: {solved: false, error: 0.3335}
  errors: [0.3127, null, null, null, null, null, null, 0.3374, null, null, null]
- seed: 1
  solver: {lr: 0.02208, dual_lr: 0.03412}
  seeds: [2000]
  best_trial: 23
  untuned: {solved: false, error: 0.3323}
  errors: [null, 0.3313, null, null, null, null, null, null, null, null, null]
- seed: 2
  solver: {lr: 0.03529, dual_lr: 0.001783}
  seeds: [3000]
  best_trial: 17
  untuned: {solved: false, error: 0.3349}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 3
  solver: {lr: 0.005417, dual_lr: 0.03978}
  seeds: [4000]
  best_trial: 17
  untuned: {solved: false, error: 0.3428}
  errors: [null, null, null, null, 0.3148, null, null, null, null, null, null]
- seed: 4
  solver: {lr: 0.01046, dual_lr: 0.08198}
  seeds: [5000]
  best_trial: 2
  untuned: {solved: false, error: 0.3477}
  errors: [0.2554, null, null, null, null, null, null, null, null, null, null]
- seed: 5
  solver: {lr: 0.04613, dual_lr: 0.002729}
  seeds: [6000]
  best_trial: 16
  untuned: {solved: false, error: 0.3305}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 6
  solver: {lr: 0.04869, dual_lr: 0.3686}
  seeds: [7000]
  best_trial: 22
  untuned: {solved: false, error: 0.3386}
  errors: [null, null, null, null, null, null, 0.2396, null, null, null, null]
- seed: 7
  solver: {lr: 0.01481, dual_lr: 0.132}
  seeds: [8000]
  best_trial: 19
  untuned: {solved: false, error: 0.3039}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 8
  solver: {lr: 0.01355, dual_lr: 0.2566}
  seeds: [9000]
  best_trial: 9
  untuned: {solved: false, error: 0.3265}
  errors: [null, null, null, null, null, null, null, 0.2312, null, null, null]
- seed: 9
  solver: {lr: 0.06766, dual_lr: 0.02238}
  seeds: [10000]
  best_trial: 22
  untuned: {solved: false, error: 0.3441}
  errors: [null, null, null, null, null, 0.2386, null, null, null, null, null]
