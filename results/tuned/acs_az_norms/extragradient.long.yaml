format: 2
solver: {lr: 0.2008, dual_lr: 1.697}
provenance:
  study: 898f0dc44f2ff0d6
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  tuned_for: {constants: 44136fa355b3678a, file: 74234e98afe7498f, problem: 5041b6d639de755a}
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
  solver: {lr: 0.003, dual_lr: 0.01}
  seeds: [1000]
  best_trial: 1
  untuned: {solved: true, error: 0.2308}
  errors: [0.2275, null, null]
- seed: 1
  solver: {lr: 0.005254, dual_lr: 0.1188}
  seeds: [2000]
  best_trial: 6
  untuned: {solved: true, error: 0.2267}
  errors: [0.2272, null, null]
- seed: 2
  solver: {lr: 0.004872, dual_lr: 0.002585}
  seeds: [3000]
  best_trial: 7
  untuned: {solved: true, error: 0.2317}
  errors: [null, 0.2251, null]
- seed: 3
  solver: {lr: 0.1744, dual_lr: 0.4187}
  seeds: [4000]
  best_trial: 6
  untuned: {solved: true, error: 0.2282}
  errors: [0.2272, 0.261, null]
- seed: 4
  solver: {lr: 0.003, dual_lr: 0.01}
  seeds: [5000]
  best_trial: 1
  untuned: {solved: true, error: 0.2249}
  errors: [null, 0.2252, 0.224]
- seed: 5
  solver: {lr: 0.002709, dual_lr: 0.001451}
  seeds: [6000]
  best_trial: 8
  untuned: {solved: true, error: 0.227}
  errors: [0.2336, null, null]
- seed: 6
  solver: {lr: 0.2008, dual_lr: 1.697}
  seeds: [7000]
  best_trial: 8
  untuned: {solved: true, error: 0.2282}
  errors: [0.2306, 0.2317, null]
- seed: 7
  solver: {lr: 0.002101, dual_lr: 0.001228}
  seeds: [8000]
  best_trial: 5
  untuned: {solved: true, error: 0.2278}
  errors: [null, null, 0.2255]
- seed: 8
  solver: {lr: 0.01068, dual_lr: 0.001184}
  seeds: [9000]
  best_trial: 8
  untuned: {solved: true, error: 0.2255}
  errors: [null, null, null]
- seed: 9
  solver: {lr: 0.006665, dual_lr: 0.002315}
  seeds: [10000]
  best_trial: 7
  untuned: {solved: true, error: 0.2311}
  errors: [null, null, null]
