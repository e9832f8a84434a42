format: 2
solver: {lr: 0.1405, dual_lr: 0.5992, kp: 0.003488, nu: 0.6002}
provenance:
  study: c1ba6408345468f3
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  tuned_for: {constants: 44136fa355b3678a, file: 74234e98afe7498f, problem: 603f3023dcc96c50}
  overrides: {}
  sampler: Halton points over the whole ranges, then as many around the best
  space:
    lr: [0.0002, 1.0]
    dual_lr: [0.0001, 30.0]
    kp: [0.001, 30.0]
    nu: [0.0, 0.99]
  held: {}
  trials: 24
  margin: 0.5
  crowded_edges: []
studies:
- seed: 0
  solver: {lr: 0.1149, dual_lr: 2.681, kp: 0.001036, nu: 0.4706}
  seeds: [1000]
  best_trial: 19
  untuned: {solved: false, error: 0.5354}
  errors: [0.7294, null, null, null, null, null, 0.3911, null, null, 0.3302, null]
- seed: 1
  solver: {lr: 0.2157, dual_lr: 2.693, kp: 0.06179, nu: 0.3965}
  seeds: [2000]
  best_trial: 23
  untuned: {solved: false, error: 0.5347}
  errors: [null, null, null, 0.9157, null, null, 0.4462, null, null, 0.3507, 0.3605]
- seed: 2
  solver: {lr: 0.1405, dual_lr: 0.5992, kp: 0.003488, nu: 0.6002}
  seeds: [3000]
  best_trial: 21
  untuned: {solved: false, error: 0.5338}
  errors: [null, null, 0.472, null, null, 0.3042, null, null, null, null, null]
- seed: 3
  solver: {lr: 0.2116, dual_lr: 2.488, kp: 0.004384, nu: 0.6173}
  seeds: [4000]
  best_trial: 17
  untuned: {solved: false, error: 0.5339}
  errors: [null, null, null, null, null, null, 0.8057, 0.3434, null, 0.3069, null]
- seed: 4
  solver: {lr: 0.05313, dual_lr: 3.136, kp: 0.01931, nu: 0.4142}
  seeds: [5000]
  best_trial: 22
  untuned: {solved: false, error: 0.5522}
  errors: [0.628, null, null, null, null, null, 0.3539, null, null, 0.4302, null]
- seed: 5
  solver: {lr: 0.2273, dual_lr: 1.095, kp: 0.2457, nu: 0.126}
  seeds: [6000]
  best_trial: 24
  untuned: {solved: false, error: 0.5299}
  errors: [null, null, null, null, null, null, 0.4518, null, null, 0.3108, null]
- seed: 6
  solver: {lr: 0.1439, dual_lr: 8.198, kp: 0.02046, nu: 0.6175}
  seeds: [7000]
  best_trial: 2
  untuned: {solved: false, error: 0.5046}
  errors: [0.2705, null, null, null, null, null, 0.2981, null, null, 0.8116, null]
- seed: 7
  solver: {lr: 0.0771, dual_lr: 1.146, kp: 0.03477, nu: 0.749}
  seeds: [8000]
  best_trial: 22
  untuned: {solved: false, error: 0.5644}
  errors: [null, 0.4288, 0.3267, null, 0.3778, null, null, null, null, null, 0.3565]
- seed: 8
  solver: {lr: 0.01007, dual_lr: 9.238, kp: 0.03073, nu: 0.8674}
  seeds: [9000]
  best_trial: 16
  untuned: {solved: false, error: 0.5289}
  errors: [null, null, null, null, null, null, null, 0.3056, 0.5852, null, null]
- seed: 9
  solver: {lr: 0.1892, dual_lr: 8.677, kp: 0.04334, nu: 0.3587}
  seeds: [10000]
  best_trial: 9
  untuned: {solved: false, error: 0.5288}
  errors: [null, 0.2996, null, null, null, null, null, 0.273, null, null, 0.356]
