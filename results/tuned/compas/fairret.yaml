format: 2
solver: {lr: 0.004998, weight: 3.05}
provenance:
  study: 4ecb57064bda5657
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  overrides: {}
  sampler: Halton points over the whole ranges, then as many around the best
  space:
    lr: [0.0002, 1.0]
    weight: [0.01, 100.0]
  held: {}
  trials: 24
  margin: 0.5
  crowded_edges: []
studies:
- seed: 0
  solver: {lr: 0.005695, weight: 1.986}
  seeds: [1000]
  best_trial: 23
  untuned: {solved: false, error: 0.3474}
  errors: [null, null, 0.4098, 0.3607, 0.3796, null, null, null, null, null, null]
- seed: 1
  solver: {lr: 0.005905, weight: 7.992}
  seeds: [2000]
  best_trial: 3
  untuned: {solved: false, error: 0.3522}
  errors: [null, 0.419, null, null, null, null, null, null, null, null, null]
- seed: 2
  solver: {lr: 0.5847, weight: 0.04034}
  seeds: [3000]
  best_trial: 16
  untuned: {solved: false, error: 0.3514}
  errors: [null, null, null, null, null, null, 0.3531, 0.3639, null, null, null]
- seed: 3
  solver: {lr: 0.01217, weight: 6.699}
  seeds: [4000]
  best_trial: 23
  untuned: {solved: false, error: 0.3425}
  errors: [null, null, null, null, null, null, 0.4206, null, null, null, null]
- seed: 4
  solver: {lr: 0.02389, weight: 3.622}
  seeds: [5000]
  best_trial: 24
  untuned: {solved: false, error: 0.3409}
  errors: [0.3969, null, 0.4303, null, null, null, null, null, null, 0.3974, null]
- seed: 5
  solver: {lr: 0.004998, weight: 3.05}
  seeds: [6000]
  best_trial: 18
  untuned: {solved: false, error: 0.3441}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 6
  solver: {lr: 0.07751, weight: 48.42}
  seeds: [7000]
  best_trial: 19
  untuned: {solved: false, error: 0.3538}
  errors: [null, 0.4282, null, null, null, null, null, null, null, null, null]
- seed: 7
  solver: {lr: 0.0004597, weight: 0.02717}
  seeds: [8000]
  best_trial: 21
  untuned: {solved: false, error: 0.3555}
  errors: [0.4287, null, null, null, 0.3974, null, null, null, null, null, null]
- seed: 8
  solver: {lr: 0.0004414, weight: 15.13}
  seeds: [9000]
  best_trial: 5
  untuned: {solved: false, error: 0.3514}
  errors: [null, null, null, 0.3985, null, null, null, null, null, 0.4168, null]
- seed: 9
  solver: {lr: 0.01209, weight: 2.777}
  seeds: [10000]
  best_trial: 13
  untuned: {solved: false, error: 0.3538}
  errors: [null, null, null, null, null, 0.3963, null, null, null, null, null]
