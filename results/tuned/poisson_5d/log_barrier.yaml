format: 2
solver: {lr: 0.02183, steepness: 0.1492, max_steepness: 863.7}
provenance:
  study: ac9777851456b5d3
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  tuned_for: {constants: 44136fa355b3678a, file: 74234e98afe7498f, problem: fd73341f18e3f459}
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
  solver: {lr: 0.09627, steepness: 5.164, max_steepness: 391.8}
  seeds: [1000]
  best_trial: 14
  untuned: {solved: true, error: 0.008231}
  errors: [null, null, null, null, null, 0.01052, null, null, null, 0.006851, 0.007084]
- seed: 1
  solver: {lr: 0.1032, steepness: 29.32, max_steepness: 759.5}
  seeds: [2000]
  best_trial: 17
  untuned: {solved: false, error: 0.01266}
  errors: [null, null, null, null, null, null, null, 0.007174, null, null, null]
- seed: 2
  solver: {lr: 0.01592, steepness: 0.2028, max_steepness: 582.7}
  seeds: [3000]
  best_trial: 23
  untuned: {solved: true, error: 0.008088}
  errors: [null, 0.008763, null, null, null, null, 0.006313, null, null, null, null]
- seed: 3
  solver: {lr: 0.009845, steepness: 0.5365, max_steepness: 1428.0}
  seeds: [4000]
  best_trial: 18
  untuned: {solved: true, error: 0.008126}
  errors: [0.006367, null, null, null, 0.007825, null, null, null, 0.007561, null, null]
- seed: 4
  solver: {lr: 0.0234, steepness: 36.57, max_steepness: 783.2}
  seeds: [5000]
  best_trial: 19
  untuned: {solved: true, error: 0.009036}
  errors: [null, null, 0.01076, null, null, 0.008517, null, null, null, null, 0.007306]
- seed: 5
  solver: {lr: 0.04712, steepness: 16.86, max_steepness: 824.5}
  seeds: [6000]
  best_trial: 16
  untuned: {solved: true, error: 0.008327}
  errors: [null, null, null, null, null, null, null, 0.007554, null, null, null]
- seed: 6
  solver: {lr: 0.02183, steepness: 0.1492, max_steepness: 863.7}
  seeds: [7000]
  best_trial: 21
  untuned: {solved: true, error: 0.00883}
  errors: [0.01164, null, null, 0.008318, null, null, null, null, 0.007992, null, null]
- seed: 7
  solver: {lr: 0.02296, steepness: 0.04707, max_steepness: 454.9}
  seeds: [8000]
  best_trial: 17
  untuned: {solved: true, error: 0.008526}
  errors: [null, 0.008693, null, null, null, 0.007702, null, null, null, null, null]
- seed: 8
  solver: {lr: 0.01894, steepness: 0.05974, max_steepness: 200.1}
  seeds: [9000]
  best_trial: 21
  untuned: {solved: true, error: 0.008586}
  errors: [null, null, null, 0.005604, null, null, null, 0.006059, 0.01039, null, null]
- seed: 9
  solver: {lr: 0.0143, steepness: 14.64, max_steepness: 597.0}
  seeds: [10000]
  best_trial: 2
  untuned: {solved: true, error: 0.007371}
  errors: [0.005064, null, 0.008736, null, null, null, null, 0.008679, null, null, null]
