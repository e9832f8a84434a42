format: 2
solver: {lr: 0.03257, dual_lr: 0.0489}
provenance:
  study: aa498db2829e62b7
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  tuned_for: {constants: 44136fa355b3678a, file: 74234e98afe7498f, problem: 066d50183697300f}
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
  solver: {lr: 0.03222, dual_lr: 0.06082}
  seeds: [1000]
  best_trial: 13
  untuned: {solved: false, error: 0.2448}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 1
  solver: {lr: 0.02549, dual_lr: 0.06585}
  seeds: [2000]
  best_trial: 16
  untuned: {solved: false, error: 0.1983}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 2
  solver: {lr: 0.01909, dual_lr: 0.2011}
  seeds: [3000]
  best_trial: 14
  untuned: {solved: false, error: 0.1782}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 3
  solver: {lr: 0.02069, dual_lr: 0.06636}
  seeds: [4000]
  best_trial: 18
  untuned: {solved: false, error: 0.2182}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 4
  solver: {lr: 0.03435, dual_lr: 0.04296}
  seeds: [5000]
  best_trial: 19
  untuned: {solved: false, error: 0.1924}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 5
  solver: {lr: 0.03257, dual_lr: 0.0489}
  seeds: [6000]
  best_trial: 15
  untuned: {solved: false, error: 0.2195}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 6
  solver: {lr: 0.009225, dual_lr: 1.322}
  seeds: [7000]
  best_trial: 22
  untuned: {solved: false, error: 0.2185}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 7
  solver: {lr: 0.05657, dual_lr: 0.03476}
  seeds: [8000]
  best_trial: 17
  untuned: {solved: false, error: 0.1769}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 8
  solver: {lr: 0.02558, dual_lr: 0.1013}
  seeds: [9000]
  best_trial: 18
  untuned: {solved: false, error: 0.1722}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 9
  solver: {lr: 0.0177, dual_lr: 0.9846}
  seeds: [10000]
  best_trial: 18
  untuned: {solved: false, error: 0.2119}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
