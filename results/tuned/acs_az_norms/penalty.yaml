format: 2
solver: {lr: 0.02959, weight: 0.2516}
provenance:
  study: 380d6d6dc1b8e61f
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  tuned_for: {constants: 44136fa355b3678a, file: 74234e98afe7498f, problem: 5041b6d639de755a}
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
  solver: {lr: 0.02959, weight: 0.2516}
  seeds: [1000]
  best_trial: 14
  untuned: {solved: false, error: 0.3335}
  errors: [null, null, null, null, null, null, null, null, 0.227, null, null]
- seed: 1
  solver: {lr: 0.04905, weight: 0.7275}
  seeds: [2000]
  best_trial: 20
  untuned: {solved: false, error: 0.3323}
  errors: [null, 0.229, null, null, null, null, null, null, null, null, 0.2263]
- seed: 2
  solver: {lr: 0.007038, weight: 0.06971}
  seeds: [3000]
  best_trial: 10
  untuned: {solved: false, error: 0.3349}
  errors: [null, 0.227, null, null, null, null, null, 0.2664, 0.2237, null, null]
- seed: 3
  solver: {lr: 0.4784, weight: 0.1083}
  seeds: [4000]
  best_trial: 17
  untuned: {solved: false, error: 0.3428}
  errors: [0.2312, null, null, 0.233, null, null, 0.2297, null, null, null, null]
- seed: 4
  solver: {lr: 0.3915, weight: 0.4806}
  seeds: [5000]
  best_trial: 9
  untuned: {solved: false, error: 0.3477}
  errors: [null, 0.2234, null, null, null, null, null, 0.2219, null, null, 0.2252]
- seed: 5
  solver: {lr: 0.06293, weight: 0.2807}
  seeds: [6000]
  best_trial: 19
  untuned: {solved: true, error: 0.3063}
  errors: [null, null, null, null, null, 0.2356, null, null, 0.2332, null, null]
- seed: 6
  solver: {lr: 0.1649, weight: 0.8114}
  seeds: [7000]
  best_trial: 20
  untuned: {solved: true, error: 0.2894}
  errors: [null, 0.2339, null, null, 0.2707, null, null, 0.235, null, null, null]
- seed: 7
  solver: {lr: 0.1406, weight: 0.07502}
  seeds: [8000]
  best_trial: 15
  untuned: {solved: false, error: 0.3398}
  errors: [null, null, null, null, null, null, 0.2255, null, null, null, null]
- seed: 8
  solver: {lr: 0.02733, weight: 0.1301}
  seeds: [9000]
  best_trial: 14
  untuned: {solved: true, error: 0.2725}
  errors: [0.2227, null, null, 0.2834, null, null, 0.2314, null, null, null, null]
- seed: 9
  solver: {lr: 0.4267, weight: 0.1189}
  seeds: [10000]
  best_trial: 14
  untuned: {solved: false, error: 0.3441}
  errors: [null, null, 0.2282, null, null, null, null, null, 0.2305, null, null]
