format: 2
solver: {lr: 25.08, damping: 0.01243}
provenance:
  study: c62998c83623d2ea
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  overrides: {}
  sampler: Halton points over the whole ranges, then as many around the best
  space:
    lr: [0.01, 300.0]
    damping: [1.0e-07, 100.0]
  held: {}
  trials: 24
  margin: 0.5
  crowded_edges: []
studies:
- seed: 0
  solver: {lr: 8.997, damping: 0.004792}
  seeds: [1000]
  best_trial: 6
  untuned: {solved: false, error: 0.8942}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 1
  solver: {lr: 25.08, damping: 0.01243}
  seeds: [2000]
  best_trial: 22
  untuned: {solved: false, error: 0.8273}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 2
  solver: {lr: 4.015, damping: 6.595e-07}
  seeds: [3000]
  best_trial: 22
  untuned: {solved: false, error: 0.9192}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 3
  solver: {lr: 9.089, damping: 0.002219}
  seeds: [4000]
  best_trial: 23
  untuned: {solved: false, error: 0.8997}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 4
  solver: {lr: 93.99, damping: 2.228e-06}
  seeds: [5000]
  best_trial: 21
  untuned: {solved: false, error: 0.9109}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 5
  solver: {lr: 36.43, damping: 0.004636}
  seeds: [6000]
  best_trial: 22
  untuned: {solved: false, error: 0.9276}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 6
  solver: {lr: 41.8, damping: 6.732e-07}
  seeds: [7000]
  best_trial: 19
  untuned: {solved: false, error: 0.8635}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 7
  solver: {lr: 73.84, damping: 0.0001592}
  seeds: [8000]
  best_trial: 5
  untuned: {solved: false, error: 0.9638}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 8
  solver: {lr: 80.29, damping: 0.0001178}
  seeds: [9000]
  best_trial: 20
  untuned: {solved: false, error: 0.9136}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 9
  solver: {lr: 25.19, damping: 9.494e-06}
  seeds: [10000]
  best_trial: 13
  untuned: {solved: false, error: 0.9471}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
