format: 2
solver: {lr: 0.3645, weight: 14.64}
provenance:
  study: 7c12f62147e2ba43
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  tuned_for: {constants: 44136fa355b3678a, file: 74234e98afe7498f, problem: a05b7bda60989e77}
  overrides: {}
  sampler: Halton points over the whole ranges, then as many around the best
  space:
    lr: [0.0002, 1.0]
    weight: [0.002, 200.0]
  held: {}
  trials: 24
  margin: 0.5
  crowded_edges: []
studies:
- seed: 0
  solver: {lr: 0.4484, weight: 11.45}
  seeds: [1000]
  best_trial: 6
  untuned: {solved: false, error: -14.26}
  errors: [null, null, null, null, -9.864, null, null, null, null, null, -6.119]
- seed: 1
  solver: {lr: 0.1286, weight: 10.49}
  seeds: [2000]
  best_trial: 18
  untuned: {solved: false, error: -16.37}
  errors: [null, null, -7.689, null, null, null, null, null, null, null, null]
- seed: 2
  solver: {lr: 0.3645, weight: 14.64}
  seeds: [3000]
  best_trial: 10
  untuned: {solved: false, error: -13.39}
  errors: [null, null, -8.4, null, null, null, null, null, -9.926, null, null]
- seed: 3
  solver: {lr: 0.4274, weight: 8.283}
  seeds: [4000]
  best_trial: 8
  untuned: {solved: false, error: -12.09}
  errors: [-6.768, null, null, null, null, null, -9.924, null, null, null, null]
- seed: 4
  solver: {lr: 0.3284, weight: 6.274}
  seeds: [5000]
  best_trial: 15
  untuned: {solved: false, error: -11.59}
  errors: [null, null, -6.93, null, null, -6.142, null, null, -9.7, null, null]
- seed: 5
  solver: {lr: 0.2494, weight: 9.227}
  seeds: [6000]
  best_trial: 24
  untuned: {solved: false, error: -11.81}
  errors: [null, -6.095, null, null, null, null, null, -9.452, null, null, -5.626]
- seed: 6
  solver: {lr: 0.212, weight: 6.294}
  seeds: [7000]
  best_trial: 3
  untuned: {solved: false, error: -10.44}
  errors: [null, -9.863, null, null, -5.298, null, null, -9.292, null, null, null]
- seed: 7
  solver: {lr: 0.09666, weight: 7.001}
  seeds: [8000]
  best_trial: 17
  untuned: {solved: false, error: -13.68}
  errors: [null, null, null, null, -9.8, null, null, -6.244, -9.517, null, -9.798]
- seed: 8
  solver: {lr: 0.06505, weight: 14.78}
  seeds: [9000]
  best_trial: 13
  untuned: {solved: false, error: -13.88}
  errors: [null, null, null, null, null, -7.048, null, null, null, null, null]
- seed: 9
  solver: {lr: 0.3401, weight: 4.556}
  seeds: [10000]
  best_trial: 12
  untuned: {solved: false, error: -13.52}
  errors: [null, null, null, null, -9.088, null, null, null, null, null, -10.0]
