format: 2
solver: {lr: 0.02, steepness: 5.0, max_steepness: 100.0}
provenance:
  study: b38bc24a6c15ee86
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  tuned_for: {constants: 44136fa355b3678a, file: 74234e98afe7498f, problem: 88a0b627206f737a}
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
  solver: {lr: 0.01452, steepness: 0.3705, max_steepness: 0.8088}
  seeds: [1000]
  best_trial: 22
  untuned: {solved: true, error: 0.7355}
  errors: [null, null, 0.715, null, null, null, null, null, null, null, 0.7165]
- seed: 1
  solver: {lr: 0.02607, steepness: 293.9, max_steepness: 105.6}
  seeds: [2000]
  best_trial: 19
  untuned: {solved: true, error: 0.7505}
  errors: [null, null, 0.7295, null, null, null, null, null, null, null, 0.7275]
- seed: 2
  solver: {lr: 0.01443, steepness: 1.106, max_steepness: 3.528}
  seeds: [3000]
  best_trial: 8
  untuned: {solved: true, error: 0.7285}
  errors: [null, null, null, null, null, null, 0.7165, null, null, 0.7185, null]
- seed: 3
  solver: {lr: 0.02, steepness: 5.0, max_steepness: 100.0}
  seeds: [4000]
  best_trial: 1
  untuned: {solved: true, error: 0.7545}
  errors: [null, null, null, null, 0.733, null, null, null, null, null, null]
- seed: 4
  solver: {lr: 0.02089, steepness: 16.89, max_steepness: 246.9}
  seeds: [5000]
  best_trial: 18
  untuned: {solved: true, error: 0.7145}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 5
  solver: {lr: 0.01171, steepness: 7.357, max_steepness: 127.2}
  seeds: [6000]
  best_trial: 15
  untuned: {solved: true, error: 0.746}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 6
  solver: {lr: 0.03242, steepness: 177.4, max_steepness: 0.5878}
  seeds: [7000]
  best_trial: 5
  untuned: {solved: true, error: 0.7315}
  errors: [null, null, null, 0.7185, null, null, null, null, null, null, null]
- seed: 7
  solver: {lr: 0.01616, steepness: 182.0, max_steepness: 13.16}
  seeds: [8000]
  best_trial: 6
  untuned: {solved: true, error: 0.733}
  errors: [null, null, null, null, 0.7305, null, null, null, null, null, null]
- seed: 8
  solver: {lr: 0.01122, steepness: 89.69, max_steepness: 114.6}
  seeds: [9000]
  best_trial: 19
  untuned: {solved: true, error: 0.7455}
  errors: [null, null, 0.7435, null, null, null, null, null, null, null, null]
- seed: 9
  solver: {lr: 0.01951, steepness: 7.199, max_steepness: 17.05}
  seeds: [10000]
  best_trial: 22
  untuned: {solved: true, error: 0.732}
  errors: [null, null, null, 0.738, null, null, null, null, null, null, null]
