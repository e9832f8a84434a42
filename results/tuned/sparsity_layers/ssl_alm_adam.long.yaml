format: 2
solver: {lr: 0.04452, dual_lr: 0.01882, rho: 4.116}
provenance:
  study: 46bbb44320eb4d2d
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  tuned_for: {constants: 44136fa355b3678a, file: 74234e98afe7498f, problem: cef00b71c3d8b6ac}
  overrides: {}
  sampler: Halton points over the whole ranges, then as many around the best
  space:
    lr: [0.0002, 1.0]
    dual_lr: [0.0001, 30.0]
    rho: [0.001, 100.0]
  held: {}
  trials: 8
  margin: 0.5
  crowded_edges: []
studies:
- seed: 0
  solver: {lr: 0.09007, dual_lr: 0.001412, rho: 13.71}
  seeds: [1000]
  best_trial: 8
  untuned: {solved: false, error: 0.1889}
  errors: [0.1958, null, 0.6683]
- seed: 1
  solver: {lr: 0.01787, dual_lr: 0.05105, rho: 0.001621}
  seeds: [2000]
  best_trial: 4
  untuned: {solved: true, error: 0.2151}
  errors: [null, null, 0.3826]
- seed: 2
  solver: {lr: 0.1192, dual_lr: 0.0101, rho: 2.683}
  seeds: [3000]
  best_trial: 5
  untuned: {solved: true, error: 0.2017}
  errors: [null, null, null]
- seed: 3
  solver: {lr: 0.06834, dual_lr: 0.01099, rho: 6.211}
  seeds: [4000]
  best_trial: 5
  untuned: {solved: false, error: 0.2041}
  errors: [null, null, null]
- seed: 4
  solver: {lr: 0.1109, dual_lr: 0.01317, rho: 3.55}
  seeds: [5000]
  best_trial: 6
  untuned: {solved: true, error: 0.2183}
  errors: [null, null, null]
- seed: 5
  solver: {lr: 0.04452, dual_lr: 0.01882, rho: 4.116}
  seeds: [6000]
  best_trial: 6
  untuned: {solved: true, error: 0.1831}
  errors: [null, null, null]
- seed: 6
  solver: {lr: 0.05, dual_lr: 0.01, rho: 1.0}
  seeds: [7000]
  best_trial: 1
  untuned: {solved: true, error: 0.2312}
  errors: [null, null, 0.7473]
- seed: 7
  solver: {lr: 0.05117, dual_lr: 0.017, rho: 0.002553}
  seeds: [8000]
  best_trial: 5
  untuned: {solved: false, error: 0.196}
  errors: [null, null, 0.2747]
- seed: 8
  solver: {lr: 0.1745, dual_lr: 0.02424, rho: 0.2794}
  seeds: [9000]
  best_trial: 7
  untuned: {solved: true, error: 0.2136}
  errors: [null, null, null]
- seed: 9
  solver: {lr: 0.1972, dual_lr: 0.02532, rho: 0.1455}
  seeds: [10000]
  best_trial: 7
  untuned: {solved: false, error: 0.2258}
  errors: [null, null, null]
