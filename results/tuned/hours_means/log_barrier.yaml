format: 2
solver: {lr: 0.01252, steepness: 1.229, max_steepness: 84.43}
provenance:
  study: 457c1998c44ca5a1
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  tuned_for: {constants: 44136fa355b3678a, file: bbc7c97a2f753287, problem: 08a2729be5c24b31}
  overrides: {}
  sampler: Halton points over the whole ranges, then as many around the best
  space:
    lr: [0.0002, 1.0]
    steepness: [0.03, 300.0]
    max_steepness: [0.3, 3000.0]
  held: {}
  trials: 24
  margin: 0.5
  crowded_edges: []
studies:
- seed: 0
  solver: {lr: 0.008109, steepness: 0.8987, max_steepness: 112.4}
  seeds: [1000]
  best_trial: 15
  untuned: {solved: true, error: 15.31}
  errors: [null, 18.24, 15.79, null, 15.51, 15.64, 17.88, 15.32, 16.05, 18.02, 16.33]
- seed: 1
  solver: {lr: 0.01252, steepness: 1.229, max_steepness: 84.43}
  seeds: [2000]
  best_trial: 15
  untuned: {solved: true, error: 15.58}
  errors: [17.5, null, null, null, 15.86, 15.49, null, null, 16.1, null, 15.46]
- seed: 2
  solver: {lr: 0.01238, steepness: 1.07, max_steepness: 1124.0}
  seeds: [3000]
  best_trial: 16
  untuned: {solved: true, error: 15.21}
  errors: [16.32, null, 14.88, 17.21, 15.26, 15.38, null, null, 16.78, null, 15.64]
- seed: 3
  solver: {lr: 0.07861, steepness: 1.02, max_steepness: 3.993}
  seeds: [4000]
  best_trial: 12
  untuned: {solved: true, error: 15.34}
  errors: [16.64, null, null, 15.92, 15.54, null, 16.21, 17.04, 17.49, 15.27, 14.71]
- seed: 4
  solver: {lr: 0.05374, steepness: 1.577, max_steepness: 16.52}
  seeds: [5000]
  best_trial: 13
  untuned: {solved: true, error: 15.16}
  errors: [15.85, 14.83, 17.1, null, 14.93, null, 16.13, 15.94, null, null, 17.82]
- seed: 5
  solver: {lr: 0.03483, steepness: 1.098, max_steepness: 86.01}
  seeds: [6000]
  best_trial: 5
  untuned: {solved: true, error: 15.49}
  errors: [15.49, null, 16.08, 14.51, null, null, 15.39, null, 16.11, null, 16.52]
- seed: 6
  solver: {lr: 0.02719, steepness: 1.105, max_steepness: 1637.0}
  seeds: [7000]
  best_trial: 13
  untuned: {solved: true, error: 15.52}
  errors: [17.43, null, 15.41, 17.02, null, 14.59, null, 16.75, 15.51, 15.37, null]
- seed: 7
  solver: {lr: 0.002421, steepness: 1.297, max_steepness: 2595.0}
  seeds: [8000]
  best_trial: 18
  untuned: {solved: true, error: 15.29}
  errors: [null, null, 15.59, null, null, 15.38, 15.44, null, null, null, null]
- seed: 8
  solver: {lr: 0.0264, steepness: 2.582, max_steepness: 2.778}
  seeds: [9000]
  best_trial: 22
  untuned: {solved: true, error: 15.05}
  errors: [17.26, null, 15.66, null, 16.08, 14.99, null, null, 17.25, null, 15.2]
- seed: 9
  solver: {lr: 0.01164, steepness: 0.8989, max_steepness: 41.07}
  seeds: [10000]
  best_trial: 18
  untuned: {solved: true, error: 15.41}
  errors: [16.39, null, null, null, 15.76, null, null, null, 16.48, 15.99, null]
