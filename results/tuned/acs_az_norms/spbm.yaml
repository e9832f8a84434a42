format: 2
solver: {lr: 0.07189, gamma: 0.7683, kappa: 0.9898, min_multiplier: 4.975e-05}
provenance:
  study: 2fd4e5dab2f9bdc3
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  tuned_for: {constants: 44136fa355b3678a, file: 74234e98afe7498f, problem: 5041b6d639de755a}
  overrides: {}
  sampler: Halton points over the whole ranges, then as many around the best
  space:
    lr: [0.0002, 1.0]
    gamma: [0.0, 1.0]
    kappa: [0.8, 1.0]
    min_multiplier: [1.0e-05, 30.0]
  held: {}
  trials: 24
  margin: 0.5
  crowded_edges: []
studies:
- seed: 0
  solver: {lr: 0.07502, gamma: 0.5978, kappa: 0.8684, min_multiplier: 0.006476}
  seeds: [1000]
  best_trial: 24
  untuned: {solved: false, error: 0.3241}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 1
  solver: {lr: 0.101, gamma: 0.8999, kappa: 0.9099, min_multiplier: 1.147e-05}
  seeds: [2000]
  best_trial: 22
  untuned: {solved: false, error: 0.2638}
  errors: [0.2312, null, null, null, null, null, 0.2252, null, 0.2249, null, null]
- seed: 2
  solver: {lr: 0.05092, gamma: 0.05561, kappa: 0.9728, min_multiplier: 7.382e-05}
  seeds: [3000]
  best_trial: 2
  untuned: {solved: false, error: 0.3266}
  errors: [0.2225, null, null, null, null, null, 0.2233, null, null, null, null]
- seed: 3
  solver: {lr: 0.04043, gamma: 0.1542, kappa: 0.864, min_multiplier: 0.03704}
  seeds: [4000]
  best_trial: 5
  untuned: {solved: false, error: 0.2781}
  errors: [null, null, null, 0.2296, null, null, null, null, null, null, null]
- seed: 4
  solver: {lr: 0.07189, gamma: 0.7683, kappa: 0.9898, min_multiplier: 4.975e-05}
  seeds: [5000]
  best_trial: 17
  untuned: {solved: false, error: 0.3413}
  errors: [null, null, null, null, null, null, null, null, 0.2254, null, 0.22]
- seed: 5
  solver: {lr: 0.04184, gamma: 0.954, kappa: 0.9884, min_multiplier: 0.03039}
  seeds: [6000]
  best_trial: 11
  untuned: {solved: false, error: 0.2557}
  errors: [null, null, null, null, null, null, null, null, null, 0.2359, null]
- seed: 6
  solver: {lr: 0.1861, gamma: 0.09562, kappa: 0.8094, min_multiplier: 1.378e-05}
  seeds: [7000]
  best_trial: 18
  untuned: {solved: false, error: 0.2395}
  errors: [null, 0.2344, null, 0.2338, null, 0.235, null, null, null, null, null]
- seed: 7
  solver: {lr: 0.08288, gamma: 0.2042, kappa: 0.9331, min_multiplier: 0.03073}
  seeds: [8000]
  best_trial: 23
  untuned: {solved: false, error: 0.2413}
  errors: [null, null, null, null, null, null, 0.2237, null, null, null, null]
- seed: 8
  solver: {lr: 0.1172, gamma: 0.3025, kappa: 0.8259, min_multiplier: 0.01541}
  seeds: [9000]
  best_trial: 11
  untuned: {solved: false, error: 0.2861}
  errors: [null, 0.2521, null, null, null, null, null, null, null, 0.2225, null]
- seed: 9
  solver: {lr: 0.2013, gamma: 0.6818, kappa: 0.8713, min_multiplier: 0.0418}
  seeds: [10000]
  best_trial: 18
  untuned: {solved: false, error: 0.296}
  errors: [0.2942, null, null, 0.3161, null, null, 0.2303, null, 0.2291, null, null]
