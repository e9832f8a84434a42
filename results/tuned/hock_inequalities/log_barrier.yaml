format: 2
solver: {lr: 0.07076, steepness: 5.955, max_steepness: 109.9}
provenance:
  study: 59e54eb1cd909adb
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  tuned_for: {constants: 44136fa355b3678a, file: 74234e98afe7498f, problem: 0a1b8dcc829eeb28}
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
  solver: {lr: 0.06254, steepness: 118.0, max_steepness: 120.4}
  seeds: [1000]
  best_trial: 4
  untuned: {solved: true, error: 0.008102}
  errors: [0.08362, null, 0.004289, null, 0.08225, null, 0.03208, null, null, null, 0.03311]
- seed: 1
  solver: {lr: 0.07412, steepness: 21.68, max_steepness: 186.9}
  seeds: [2000]
  best_trial: 13
  untuned: {solved: true, error: 0.008816}
  errors: [0.02572, null, 0.02259, null, null, null, null, null, 0.03785, null, 0.006816]
- seed: 2
  solver: {lr: 0.1537, steepness: 1.92, max_steepness: 98.03}
  seeds: [3000]
  best_trial: 16
  untuned: {solved: true, error: 0.01027}
  errors: [0.03574, null, 0.01222, null, 0.00728, null, 0.1231, null, null, null, 0.04729]
- seed: 3
  solver: {lr: 0.09234, steepness: 1.228, max_steepness: 201.4}
  seeds: [4000]
  best_trial: 24
  untuned: {solved: true, error: 0.005389}
  errors: [null, 0.1652, null, 0.03912, null, 0.01132, null, null, null, 0.0562, null]
- seed: 4
  solver: {lr: 0.1166, steepness: 0.4054, max_steepness: 159.7}
  seeds: [5000]
  best_trial: 22
  untuned: {solved: true, error: 0.009384}
  errors: [null, 0.06189, null, 0.01278, null, null, null, 0.005135, null, 0.04327, null]
- seed: 5
  solver: {lr: 0.1533, steepness: 64.02, max_steepness: 98.33}
  seeds: [6000]
  best_trial: 16
  untuned: {solved: true, error: 0.008299}
  errors: [0.008756, null, null, null, 0.05797, null, 0.0244, null, null, null, 0.008127]
- seed: 6
  solver: {lr: 0.1586, steepness: 0.1612, max_steepness: 203.8}
  seeds: [7000]
  best_trial: 10
  untuned: {solved: true, error: 0.009509}
  errors: [0.0431, null, 0.01677, null, 0.06268, null, null, null, 0.004207, null, null]
- seed: 7
  solver: {lr: 0.07076, steepness: 5.955, max_steepness: 109.9}
  seeds: [8000]
  best_trial: 24
  untuned: {solved: true, error: 0.008738}
  errors: [0.01328, null, 0.05904, null, null, null, 0.0319, null, 0.08379, null, 0.0236]
- seed: 8
  solver: {lr: 0.0386, steepness: 0.03261, max_steepness: 170.7}
  seeds: [9000]
  best_trial: 13
  untuned: {solved: true, error: 0.009519}
  errors: [0.004998, null, 0.0823, null, null, null, 0.02113, null, 0.009059, null, null]
- seed: 9
  solver: {lr: 0.153, steepness: 1.251, max_steepness: 155.4}
  seeds: [10000]
  best_trial: 4
  untuned: {solved: true, error: 0.008792}
  errors: [null, null, 0.003179, null, 0.07349, null, 0.007643, null, 0.08944, null, null]
