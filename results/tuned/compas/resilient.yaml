format: 2
solver: {lr: 0.006618, dual_lr: 9.577, cost: 0.1674}
provenance:
  study: cee9735328ee9b23
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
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
  solver: {lr: 0.00452, dual_lr: 12.57, cost: 453.1}
  seeds: [1000]
  best_trial: 6
  untuned: {solved: false, error: 0.3474}
  errors: [null, 0.4411, null, null, 0.3251, null, 0.406, 0.3261, 0.3337, null, null]
- seed: 1
  solver: {lr: 0.0002689, dual_lr: 0.05394, cost: 1.557}
  seeds: [2000]
  best_trial: 2
  untuned: {solved: false, error: 0.3514}
  errors: [0.4087, null, null, null, null, null, null, null, 0.4168, null, null]
- seed: 2
  solver: {lr: 0.006618, dual_lr: 9.577, cost: 0.1674}
  seeds: [3000]
  best_trial: 13
  untuned: {solved: false, error: 0.353}
  errors: [0.3256, 0.3569, null, null, null, 0.4293, 0.4087, null, 0.3256, 0.4287, null]
- seed: 3
  solver: {lr: 0.003654, dual_lr: 4.676, cost: 790.7}
  seeds: [4000]
  best_trial: 18
  untuned: {solved: false, error: 0.3506}
  errors: [0.3224, 0.412, 0.4244, null, null, null, 0.4217, null, null, 0.4158, null]
- seed: 4
  solver: {lr: 0.01181, dual_lr: 10.8, cost: 0.3619}
  seeds: [5000]
  best_trial: 14
  untuned: {solved: false, error: 0.3449}
  errors: [0.4174, 0.3326, null, null, null, null, null, 0.3553, 0.4006, null, null]
- seed: 5
  solver: {lr: 0.4316, dual_lr: 15.03, cost: 22.82}
  seeds: [6000]
  best_trial: 14
  untuned: {solved: false, error: 0.3449}
  errors: [0.3321, null, null, 0.331, null, null, 0.412, null, null, 0.3315, null]
- seed: 6
  solver: {lr: 0.3614, dual_lr: 2.684, cost: 9.184}
  seeds: [7000]
  best_trial: 19
  untuned: {solved: false, error: 0.3547}
  errors: [null, null, null, 0.338, 0.4114, null, null, null, null, 0.3542, null]
- seed: 7
  solver: {lr: 0.135, dual_lr: 3.965, cost: 22.2}
  seeds: [8000]
  best_trial: 19
  untuned: {solved: false, error: 0.3522}
  errors: [null, null, 0.405, null, null, null, null, 0.4287, null, 0.3369, 0.4141]
- seed: 8
  solver: {lr: 0.2046, dual_lr: 6.564, cost: 18.52}
  seeds: [9000]
  best_trial: 15
  untuned: {solved: false, error: 0.3449}
  errors: [null, null, null, 0.3499, 0.4087, null, null, null, null, 0.358, null]
- seed: 9
  solver: {lr: 0.01085, dual_lr: 7.354, cost: 6.216}
  seeds: [10000]
  best_trial: 16
  untuned: {solved: false, error: 0.3547}
  errors: [0.3256, 0.4168, 0.3499, null, null, null, null, null, null, 0.4098, 0.4363]
