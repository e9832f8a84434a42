format: 2
solver: {lr: 0.01675, dual_lr: 0.04035}
provenance:
  study: 54b31609108e47b3
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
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
  solver: {lr: 0.01119, dual_lr: 0.047}
  seeds: [1000]
  best_trial: 17
  untuned: {solved: false, error: 0.09345}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 1
  solver: {lr: 0.01096, dual_lr: 0.05255}
  seeds: [2000]
  best_trial: 17
  untuned: {solved: false, error: 0.09775}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 2
  solver: {lr: 0.01356, dual_lr: 0.01674}
  seeds: [3000]
  best_trial: 16
  untuned: {solved: false, error: 0.09397}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 3
  solver: {lr: 0.005394, dual_lr: 0.04765}
  seeds: [4000]
  best_trial: 13
  untuned: {solved: false, error: 0.1004}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 4
  solver: {lr: 0.03387, dual_lr: 0.02529}
  seeds: [5000]
  best_trial: 18
  untuned: {solved: false, error: 0.09926}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 5
  solver: {lr: 0.01675, dual_lr: 0.04035}
  seeds: [6000]
  best_trial: 19
  untuned: {solved: false, error: 0.09825}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 6
  solver: {lr: 0.03479, dual_lr: 0.01614}
  seeds: [7000]
  best_trial: 14
  untuned: {solved: false, error: 0.1007}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 7
  solver: {lr: 0.02938, dual_lr: 0.0226}
  seeds: [8000]
  best_trial: 16
  untuned: {solved: false, error: 0.09682}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 8
  solver: {lr: 0.009512, dual_lr: 0.02823}
  seeds: [9000]
  best_trial: 17
  untuned: {solved: false, error: 0.09023}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 9
  solver: {lr: 0.02165, dual_lr: 0.02997}
  seeds: [10000]
  best_trial: 24
  untuned: {solved: false, error: 0.09877}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
