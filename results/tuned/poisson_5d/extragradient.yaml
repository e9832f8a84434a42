format: 2
solver: {lr: 0.1266, dual_lr: 18.39}
provenance:
  study: 1100301397b16895
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  tuned_for: {constants: 44136fa355b3678a, file: 74234e98afe7498f, problem: fd73341f18e3f459}
  overrides: {}
  sampler: Halton points over the whole ranges, then as many around the best
  space:
    lr: [0.0002, 5.0]
    dual_lr: [0.0001, 30.0]
  held: {}
  trials: 24
  margin: 0.5
  crowded_edges: []
studies:
- seed: 0
  solver: {lr: 0.2093, dual_lr: 3.669}
  seeds: [1000]
  best_trial: 13
  untuned: {solved: false, error: 0.07678}
  errors: [0.01117, null, null, 0.007269, null, null, null, null, null, null, null]
- seed: 1
  solver: {lr: 0.1363, dual_lr: 10.55}
  seeds: [2000]
  best_trial: 24
  untuned: {solved: false, error: 0.09828}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 2
  solver: {lr: 0.04692, dual_lr: 4.494}
  seeds: [3000]
  best_trial: 14
  untuned: {solved: false, error: 0.06704}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 3
  solver: {lr: 0.06755, dual_lr: 21.64}
  seeds: [4000]
  best_trial: 13
  untuned: {solved: false, error: 0.06369}
  errors: [null, null, null, null, null, null, null, null, 0.007603, null, null]
- seed: 4
  solver: {lr: 0.1487, dual_lr: 0.415}
  seeds: [5000]
  best_trial: 18
  untuned: {solved: false, error: 0.07988}
  errors: [null, null, null, 0.01032, null, null, null, null, 0.01193, null, null]
- seed: 5
  solver: {lr: 0.2973, dual_lr: 4.802}
  seeds: [6000]
  best_trial: 14
  untuned: {solved: false, error: 0.08769}
  errors: [null, null, null, 0.008117, null, null, null, null, null, null, null]
- seed: 6
  solver: {lr: 0.1534, dual_lr: 6.843}
  seeds: [7000]
  best_trial: 23
  untuned: {solved: false, error: 0.09784}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 7
  solver: {lr: 0.08411, dual_lr: 5.656}
  seeds: [8000]
  best_trial: 23
  untuned: {solved: false, error: 0.08173}
  errors: [null, null, null, null, null, null, null, null, null, null, 0.01132]
- seed: 8
  solver: {lr: 0.1266, dual_lr: 18.39}
  seeds: [9000]
  best_trial: 15
  untuned: {solved: false, error: 0.07566}
  errors: [null, null, null, 0.009225, null, null, null, null, null, null, null]
- seed: 9
  solver: {lr: 0.01887, dual_lr: 13.91}
  seeds: [10000]
  best_trial: 17
  untuned: {solved: false, error: 0.1125}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
