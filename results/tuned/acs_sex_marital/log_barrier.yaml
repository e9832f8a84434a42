format: 2
solver: {proxy: false, lr: 0.0005562, steepness: 85.59, max_steepness: 953.7}
provenance:
  study: 4c3b4a247a75cbd9
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  overrides: {}
  sampler: Halton points over the whole ranges, then as many around the best
  space:
    proxy: [false, true]
    lr: [0.0002, 1.0]
    steepness: [0.03, 300.0]
    max_steepness: [0.3, 3000.0]
  held: {}
  trials: 24
  margin: 0.5
  crowded_edges: []
studies:
- seed: 0
  solver: {proxy: true, lr: 0.2578, steepness: 0.7148, max_steepness: 1234.0}
  seeds: [1000]
  best_trial: 7
  untuned: {solved: false, error: 0.4392}
  errors: [null, null, null, null, null, 0.3643, null, null, null, null, null]
- seed: 1
  solver: {proxy: true, lr: 0.0006838, steepness: 6.964, max_steepness: 1.768}
  seeds: [2000]
  best_trial: 17
  untuned: {solved: false, error: 0.4392}
  errors: [null, null, null, null, null, null, null, null, 0.4335, null, null]
- seed: 2
  solver: {proxy: true, lr: 0.001398, steepness: 1.039, max_steepness: 1153.0}
  seeds: [3000]
  best_trial: 21
  untuned: {solved: false, error: 0.4392}
  errors: [null, null, null, null, null, null, null, 0.4321, null, null, null]
- seed: 3
  solver: {proxy: false, lr: 0.0039, steepness: 1.021, max_steepness: 2.235}
  seeds: [4000]
  best_trial: 6
  untuned: {solved: false, error: 0.4392}
  errors: [null, null, null, null, 0.3432, null, null, null, null, null, null]
- seed: 4
  solver: {proxy: false, lr: 0.06031, steepness: 1.32, max_steepness: 11.66}
  seeds: [5000]
  best_trial: 4
  untuned: {solved: false, error: 0.4392}
  errors: [null, null, 0.3824, null, null, null, null, null, null, null, null]
- seed: 5
  solver: {proxy: true, lr: 0.007601, steepness: 0.9851, max_steepness: 32.51}
  seeds: [6000]
  best_trial: 16
  untuned: {solved: false, error: 0.4392}
  errors: [null, null, null, null, 0.4273, null, null, null, null, null, null]
- seed: 6
  solver: {proxy: true, lr: 0.0003901, steepness: 140.8, max_steepness: 451.9}
  seeds: [7000]
  best_trial: 24
  untuned: {solved: false, error: 0.4392}
  errors: [null, null, null, 0.4358, null, null, null, null, null, null, null]
- seed: 7
  solver: {proxy: false, lr: 0.0004075, steepness: 3.759, max_steepness: 293.9}
  seeds: [8000]
  best_trial: 17
  untuned: {solved: false, error: 0.4392}
  errors: [0.4065, null, null, null, null, null, null, null, null, null, null]
- seed: 8
  solver: {proxy: false, lr: 0.002237, steepness: 91.8, max_steepness: 1505.0}
  seeds: [9000]
  best_trial: 11
  untuned: {solved: false, error: 0.4392}
  errors: [null, null, null, null, null, null, null, null, null, 0.362, 0.4337]
- seed: 9
  solver: {proxy: false, lr: 0.0005562, steepness: 85.59, max_steepness: 953.7}
  seeds: [10000]
  best_trial: 19
  untuned: {solved: false, error: 0.4392}
  errors: [null, null, null, null, 0.431, null, null, null, null, null, 0.402]
