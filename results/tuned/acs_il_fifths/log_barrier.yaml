format: 2
solver: {proxy: false, lr: 0.001312, steepness: 84.21, max_steepness: 270.1}
provenance:
  study: 90380fbbcab7ae18
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  tuned_for: {constants: 44136fa355b3678a, file: 74234e98afe7498f, problem: b6c70d3cf728b70e}
  overrides: {}
  sampler: Halton points over the whole ranges, then as many around the best
  space:
    proxy: [false, true]
    lr: [0.0002, 1.0]
    steepness: [0.03, 300.0]
    max_steepness: [0.3, 3000.0]
  held: {}
  trials: 24
  margin: 0.5
  crowded_edges: []
studies:
- seed: 0
  solver: {proxy: true, lr: 0.02536, steepness: 0.1658, max_steepness: 8.202}
  seeds: [1000]
  best_trial: 16
  untuned: {solved: false, error: 0.604}
  errors: [null, null, 0.3475, null, null, null, null, null, null, null, null]
- seed: 1
  solver: {proxy: false, lr: 0.004632, steepness: 171.7, max_steepness: 1219.0}
  seeds: [2000]
  best_trial: 16
  untuned: {solved: false, error: 0.6074}
  errors: [0.3152, null, null, null, null, null, null, null, 0.3456, null, 0.3847]
- seed: 2
  solver: {proxy: false, lr: 0.01386, steepness: 0.1937, max_steepness: 0.4761}
  seeds: [3000]
  best_trial: 24
  untuned: {solved: false, error: 0.6135}
  errors: [null, 0.3539, null, null, null, null, 0.3, 0.3523, null, null, null]
- seed: 3
  solver: {proxy: false, lr: 0.007889, steepness: 0.2134, max_steepness: 42.22}
  seeds: [4000]
  best_trial: 21
  untuned: {solved: false, error: 0.6051}
  errors: [null, null, 0.3766, null, null, null, null, null, null, null, null]
- seed: 4
  solver: {proxy: false, lr: 0.004273, steepness: 0.2201, max_steepness: 10.59}
  seeds: [5000]
  best_trial: 12
  untuned: {solved: false, error: 0.6011}
  errors: [null, null, null, null, 0.3764, null, null, null, null, null, 0.3002]
- seed: 5
  solver: {proxy: true, lr: 0.004004, steepness: 0.1559, max_steepness: 74.0}
  seeds: [6000]
  best_trial: 15
  untuned: {solved: false, error: 0.6066}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 6
  solver: {proxy: false, lr: 0.5104, steepness: 0.08471, max_steepness: 2927.0}
  seeds: [7000]
  best_trial: 2
  untuned: {solved: false, error: 0.6074}
  errors: [0.2416, null, null, null, null, null, null, null, null, null, null]
- seed: 7
  solver: {proxy: true, lr: 0.669, steepness: 0.1092, max_steepness: 39.31}
  seeds: [8000]
  best_trial: 6
  untuned: {solved: false, error: 0.6074}
  errors: [null, null, null, null, 0.3054, 0.314, null, null, null, null, null]
- seed: 8
  solver: {proxy: true, lr: 0.05009, steepness: 0.1594, max_steepness: 0.7742}
  seeds: [9000]
  best_trial: 23
  untuned: {solved: false, error: 0.6006}
  errors: [null, null, 0.3307, null, null, 0.3418, null, null, null, null, null]
- seed: 9
  solver: {proxy: false, lr: 0.001312, steepness: 84.21, max_steepness: 270.1}
  seeds: [10000]
  best_trial: 15
  untuned: {solved: false, error: 0.6085}
  errors: [null, 0.3359, null, null, null, null, null, null, null, null, null]
