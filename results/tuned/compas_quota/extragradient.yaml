format: 2
solver: {proxy: true, lr: 0.3907, dual_lr: 0.2056}
provenance:
  study: 87f78fb5b0a7c857
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  tuned_for: {constants: 44136fa355b3678a, file: 74234e98afe7498f, problem: 5a23ab08880697b2}
  overrides: {}
  sampler: Halton points over the whole ranges, then as many around the best
  space:
    proxy: [false, true]
    lr: [0.0002, 5.0]
    dual_lr: [0.0001, 30.0]
  held: {}
  trials: 24
  margin: 0.5
  crowded_edges: []
studies:
- seed: 0
  solver: {proxy: true, lr: 0.2248, dual_lr: 0.01884}
  seeds: [1000]
  best_trial: 7
  untuned: {solved: false, error: 0.349}
  errors: [null, null, null, null, null, 0.338, null, null, null, null, null]
- seed: 1
  solver: {proxy: false, lr: 0.05576, dual_lr: 0.07933}
  seeds: [2000]
  best_trial: 22
  untuned: {solved: false, error: 0.3223}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 2
  solver: {proxy: true, lr: 0.02619, dual_lr: 0.06059}
  seeds: [3000]
  best_trial: 8
  untuned: {solved: false, error: 0.3247}
  errors: [null, 0.3683, null, null, null, null, 0.3456, null, null, null, null]
- seed: 3
  solver: {proxy: true, lr: 0.3907, dual_lr: 0.2056}
  seeds: [4000]
  best_trial: 18
  untuned: {solved: false, error: 0.3377}
  errors: [null, null, null, null, null, null, null, 0.3342, null, null, null]
- seed: 4
  solver: {proxy: false, lr: 0.2674, dual_lr: 0.02254}
  seeds: [5000]
  best_trial: 10
  untuned: {solved: false, error: 0.3336}
  errors: [null, null, null, null, null, null, null, null, 0.3337, null, null]
- seed: 5
  solver: {proxy: false, lr: 0.1446, dual_lr: 0.1713}
  seeds: [6000]
  best_trial: 14
  untuned: {solved: false, error: 0.3279}
  errors: [null, null, null, null, null, null, null, null, 0.3666, null, null]
- seed: 6
  solver: {proxy: true, lr: 1.773, dual_lr: 0.01636}
  seeds: [7000]
  best_trial: 19
  untuned: {solved: false, error: 0.3385}
  errors: [0.3342, null, null, null, null, null, null, null, null, null, null]
- seed: 7
  solver: {proxy: true, lr: 0.0008645, dual_lr: 0.05191}
  seeds: [8000]
  best_trial: 12
  untuned: {solved: false, error: 0.3255}
  errors: [null, null, null, null, null, null, null, null, null, null, 0.3261]
- seed: 8
  solver: {proxy: true, lr: 0.0003269, dual_lr: 0.01709}
  seeds: [9000]
  best_trial: 23
  untuned: {solved: false, error: 0.3247}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 9
  solver: {proxy: false, lr: 2.783, dual_lr: 0.01969}
  seeds: [10000]
  best_trial: 13
  untuned: {solved: false, error: 0.3174}
  errors: [null, 0.3558, null, null, null, null, null, null, null, null, null]
