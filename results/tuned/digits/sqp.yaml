format: 2
solver: {lr: 30.91, damping: 0.01135}
provenance:
  study: 32b3bc09be6e17d6
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  overrides: {}
  sampler: Halton points over the whole ranges, then as many around the best
  space:
    lr: [0.01, 30000.0]
    damping: [1.0e-07, 100.0]
  held: {}
  trials: 24
  margin: 0.5
  crowded_edges: []
studies:
- seed: 0
  solver: {lr: 10.26, damping: 3.962e-06}
  seeds: [1000]
  best_trial: 17
  untuned: {solved: false, error: 0.8942}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 1
  solver: {lr: 28.88, damping: 0.01689}
  seeds: [2000]
  best_trial: 13
  untuned: {solved: false, error: 0.8273}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 2
  solver: {lr: 9.061, damping: 1.421e-06}
  seeds: [3000]
  best_trial: 22
  untuned: {solved: false, error: 0.9192}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 3
  solver: {lr: 20.35, damping: 1.055e-05}
  seeds: [4000]
  best_trial: 17
  untuned: {solved: false, error: 0.8997}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 4
  solver: {lr: 6936.0, damping: 2.561e-07}
  seeds: [5000]
  best_trial: 9
  untuned: {solved: false, error: 0.9109}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 5
  solver: {lr: 30.91, damping: 0.01135}
  seeds: [6000]
  best_trial: 4
  untuned: {solved: false, error: 0.9276}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 6
  solver: {lr: 34.55, damping: 4.938e-05}
  seeds: [7000]
  best_trial: 15
  untuned: {solved: false, error: 0.8635}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 7
  solver: {lr: 76.1, damping: 6.636e-07}
  seeds: [8000]
  best_trial: 13
  untuned: {solved: false, error: 0.9638}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 8
  solver: {lr: 3235.0, damping: 0.0005469}
  seeds: [9000]
  best_trial: 24
  untuned: {solved: false, error: 0.9136}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 9
  solver: {lr: 20.7, damping: 0.001726}
  seeds: [10000]
  best_trial: 7
  untuned: {solved: false, error: 0.9471}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
