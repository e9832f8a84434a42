format: 2
solver: {proxy: false, lr: 0.1204, constraint_lr: 0.01902, threshold: 0.0006681}
provenance:
  study: 519d5b4e6095afdc
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  tuned_for: {constants: 44136fa355b3678a, file: 74234e98afe7498f, problem: 0d1e4abcc8b1191f}
  overrides: {}
  sampler: Halton points over the whole ranges, then as many around the best
  space:
    proxy: [false, true]
    lr: [0.0002, 1.0]
    constraint_lr: [5.0e-05, 100.0]
    threshold: [1.0e-06, 3.0]
  held: {}
  trials: 24
  margin: 0.5
  crowded_edges: []
studies:
- seed: 0
  solver: {proxy: false, lr: 0.06794, constraint_lr: 0.9686, threshold: 0.1726}
  seeds: [1000]
  best_trial: 13
  untuned: {solved: true, error: 0.3371}
  errors: [null, null, null, null, null, 0.3281, null, null, null, null, null]
- seed: 1
  solver: {proxy: true, lr: 0.215, constraint_lr: 0.00958, threshold: 7.262e-05}
  seeds: [2000]
  best_trial: 18
  untuned: {solved: false, error: 0.5758}
  errors: [null, null, 0.2556, null, null, null, null, null, null, null, null]
- seed: 2
  solver: {proxy: true, lr: 0.4447, constraint_lr: 0.005555, threshold: 0.0009202}
  seeds: [3000]
  best_trial: 9
  untuned: {solved: false, error: 0.6355}
  errors: [null, null, null, null, 0.3174, null, 0.3165, 0.2456, null, null, null]
- seed: 3
  solver: {proxy: true, lr: 0.0006656, constraint_lr: 1.169, threshold: 2.622}
  seeds: [4000]
  best_trial: 24
  untuned: {solved: false, error: 0.6417}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 4
  solver: {proxy: true, lr: 0.003286, constraint_lr: 0.00423, threshold: 0.0287}
  seeds: [5000]
  best_trial: 15
  untuned: {solved: true, error: 0.3443}
  errors: [0.352, null, null, 0.3512, null, 0.3374, 0.3501, null, null, null, null]
- seed: 5
  solver: {proxy: false, lr: 0.003205, constraint_lr: 0.0161, threshold: 0.06043}
  seeds: [6000]
  best_trial: 19
  untuned: {solved: false, error: 0.626}
  errors: [null, 0.3369, null, null, null, null, null, null, 0.2379, null, null]
- seed: 6
  solver: {proxy: true, lr: 0.008927, constraint_lr: 0.02186, threshold: 0.1156}
  seeds: [7000]
  best_trial: 14
  untuned: {solved: true, error: 0.3279}
  errors: [null, null, null, null, null, null, null, null, null, null, 0.2924]
- seed: 7
  solver: {proxy: true, lr: 0.2216, constraint_lr: 0.02381, threshold: 2.487e-05}
  seeds: [8000]
  best_trial: 11
  untuned: {solved: true, error: 0.3332}
  errors: [null, null, null, null, null, null, null, null, null, 0.2558, 0.3085]
- seed: 8
  solver: {proxy: false, lr: 0.1204, constraint_lr: 0.01902, threshold: 0.0006681}
  seeds: [9000]
  best_trial: 18
  untuned: {solved: true, error: 0.3457}
  errors: [null, null, 0.3333, 0.2325, null, 0.3065, null, 0.282, null, null, null]
- seed: 9
  solver: {proxy: true, lr: 0.03032, constraint_lr: 0.007442, threshold: 3.496e-06}
  seeds: [10000]
  best_trial: 16
  untuned: {solved: false, error: 0.6438}
  errors: [null, null, null, null, null, null, null, null, 0.3359, null, null]
