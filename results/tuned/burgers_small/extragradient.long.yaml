format: 2
solver: {lr: 0.07373, dual_lr: 1.199}
provenance:
  study: 2220503a25544707
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  tuned_for: {constants: 44136fa355b3678a, file: 74234e98afe7498f, problem: 603f3023dcc96c50}
  overrides: {}
  sampler: Halton points over the whole ranges, then as many around the best
  space:
    lr: [0.0002, 5.0]
    dual_lr: [0.0001, 30.0]
  held: {}
  trials: 8
  margin: 0.5
  crowded_edges: []
studies:
- seed: 0
  solver: {lr: 0.02043, dual_lr: 2.175}
  seeds: [1000]
  best_trial: 6
  untuned: {solved: false, error: 0.4016}
  errors: [0.4332, null, 0.3469]
- seed: 1
  solver: {lr: 0.03043, dual_lr: 3.344}
  seeds: [2000]
  best_trial: 7
  untuned: {solved: false, error: 0.3901}
  errors: [0.3027, null, 0.3915]
- seed: 2
  solver: {lr: 0.07373, dual_lr: 1.199}
  seeds: [3000]
  best_trial: 8
  untuned: {solved: false, error: 0.4047}
  errors: [null, 0.251, null]
- seed: 3
  solver: {lr: 0.03965, dual_lr: 3.622}
  seeds: [4000]
  best_trial: 2
  untuned: {solved: false, error: 0.3881}
  errors: [0.1539, null, null]
- seed: 4
  solver: {lr: 0.009217, dual_lr: 2.627}
  seeds: [5000]
  best_trial: 7
  untuned: {solved: false, error: 0.4031}
  errors: [null, null, 0.3516]
- seed: 5
  solver: {lr: 0.0777, dual_lr: 1.809}
  seeds: [6000]
  best_trial: 3
  untuned: {solved: false, error: 0.3697}
  errors: [null, 0.1941, null]
- seed: 6
  solver: {lr: 0.01609, dual_lr: 1.668}
  seeds: [7000]
  best_trial: 6
  untuned: {solved: false, error: 0.3769}
  errors: [0.343, null, null]
- seed: 7
  solver: {lr: 0.03232, dual_lr: 1.334}
  seeds: [8000]
  best_trial: 5
  untuned: {solved: false, error: 0.3876}
  errors: [null, null, 0.2644]
- seed: 8
  solver: {lr: 0.001628, dual_lr: 28.84}
  seeds: [9000]
  best_trial: 5
  untuned: {solved: false, error: 0.394}
  errors: [null, null, 0.6398]
- seed: 9
  solver: {lr: 0.1474, dual_lr: 2.498}
  seeds: [10000]
  best_trial: 5
  untuned: {solved: false, error: 0.3931}
  errors: [null, 0.2846, 0.3252]
