format: 2
solver: {lr: 0.5864, steepness: 70.19, max_steepness: 15.25}
provenance:
  study: afb379cdc79f8dd7
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  tuned_for: {constants: 44136fa355b3678a, file: 74234e98afe7498f, problem: 8386401eef09054f}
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
  solver: {lr: 0.1498, steepness: 0.0326, max_steepness: 21.16}
  seeds: [1000]
  best_trial: 17
  untuned: {solved: true, error: 10.34}
  errors: [0.4784, null, 6.011, 1.943, null, null, null, 22.36, 3.007, null, 4.882]
- seed: 1
  solver: {lr: 0.2143, steepness: 22.47, max_steepness: 15.57}
  seeds: [2000]
  best_trial: 21
  untuned: {solved: true, error: 10.35}
  errors: [null, null, 21.57, null, 0.3247, null, null, 23.57, 1.05, 12.09, null]
- seed: 2
  solver: {lr: 0.1567, steepness: 6.321, max_steepness: 17.17}
  seeds: [3000]
  best_trial: 19
  untuned: {solved: true, error: 10.03}
  errors: [null, 12.49, 8.321, 4.508, null, null, 17.09, 0.2083, null, null, 12.25]
- seed: 3
  solver: {lr: 0.1648, steepness: 10.62, max_steepness: 17.19}
  seeds: [4000]
  best_trial: 20
  untuned: {solved: true, error: 10.19}
  errors: [null, null, 15.62, 0.3215, null, 5.619, null, 11.27, null, null, 23.02]
- seed: 4
  solver: {lr: 0.1304, steepness: 0.08437, max_steepness: 27.07}
  seeds: [5000]
  best_trial: 17
  untuned: {solved: true, error: 10.12}
  errors: [null, null, 1.768, null, 0.6899, null, null, null, 8.339, 21.89, null]
- seed: 5
  solver: {lr: 0.05015, steepness: 0.03634, max_steepness: 56.18}
  seeds: [6000]
  best_trial: 23
  untuned: {solved: true, error: 10.1}
  errors: [null, 21.5, 11.05, null, null, null, 7.602, null, 0.08335, null, null]
- seed: 6
  solver: {lr: 0.4705, steepness: 3.177, max_steepness: 67.99}
  seeds: [7000]
  best_trial: 17
  untuned: {solved: true, error: 10.16}
  errors: [9.962, null, null, null, 0.4694, null, 8.247, null, null, null, 2.028]
- seed: 7
  solver: {lr: 0.5864, steepness: 70.19, max_steepness: 15.25}
  seeds: [8000]
  best_trial: 24
  untuned: {solved: true, error: 10.2}
  errors: [null, null, 0.1455, 22.39, null, null, 5.364, 15.05, 23.13, null, null]
- seed: 8
  solver: {lr: 0.3411, steepness: 0.5338, max_steepness: 18.93}
  seeds: [9000]
  best_trial: 17
  untuned: {solved: true, error: 10.27}
  errors: [null, 0.7755, null, 1.179, null, 12.48, null, null, null, 12.11, 22.82]
- seed: 9
  solver: {lr: 0.6145, steepness: 0.2661, max_steepness: 21.65}
  seeds: [10000]
  best_trial: 18
  untuned: {solved: true, error: 10.21}
  errors: [null, 0.3205, null, 19.37, null, null, null, 0.7723, 23.19, null, null]
