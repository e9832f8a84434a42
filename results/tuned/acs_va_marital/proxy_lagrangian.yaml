format: 2
solver: {lr: 0.03815, dual_lr: 5.623}
provenance:
  study: e6d69f69a7552750
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  overrides: {}
  sampler: Halton points over the whole ranges, then as many around the best
  space:
    lr: [0.0002, 1.0]
    dual_lr: [0.001, 100.0]
  held: {}
  trials: 24
  margin: 0.5
  crowded_edges: []
studies:
- seed: 0
  solver: {lr: 0.01957, dual_lr: 3.212}
  seeds: [1000]
  best_trial: 19
  untuned: {solved: false, error: 0.2096}
  errors: [null, null, 0.2304, null, 0.2318, 0.2769, null, null, 0.2385, null, null]
- seed: 1
  solver: {lr: 0.03417, dual_lr: 2.761}
  seeds: [2000]
  best_trial: 13
  untuned: {solved: false, error: 0.2126}
  errors: [null, 0.2587, null, null, 0.2089, 0.2324, null, null, 0.2229, null, 0.2323]
- seed: 2
  solver: {lr: 0.03815, dual_lr: 5.623}
  seeds: [3000]
  best_trial: 14
  untuned: {solved: false, error: 0.208}
  errors: [null, null, 0.2226, null, null, 0.2163, 0.2343, null, 0.2324, null, null]
- seed: 3
  solver: {lr: 0.07695, dual_lr: 0.3206}
  seeds: [4000]
  best_trial: 20
  untuned: {solved: false, error: 0.2122}
  errors: [null, 0.231, null, 0.2384, 0.2163, 0.3154, 0.2218, 0.2226, null, null, 0.211]
- seed: 4
  solver: {lr: 0.2371, dual_lr: 0.2117}
  seeds: [5000]
  best_trial: 7
  untuned: {solved: false, error: 0.2078}
  errors: [null, null, 0.2259, null, 0.2281, 0.2045, null, 0.2194, null, null, 0.2252]
- seed: 5
  solver: {lr: 0.02614, dual_lr: 3.124}
  seeds: [6000]
  best_trial: 16
  untuned: {solved: false, error: 0.209}
  errors: [null, null, 0.2306, null, null, 0.2328, 0.2722, null, 0.2219, null, null]
- seed: 6
  solver: {lr: 0.01084, dual_lr: 10.27}
  seeds: [7000]
  best_trial: 13
  untuned: {solved: false, error: 0.2093}
  errors: [0.2272, 0.2288, null, 0.2244, 0.2197, 0.2624, null, 0.2269, null, null, null]
- seed: 7
  solver: {lr: 0.04434, dual_lr: 27.57}
  seeds: [8000]
  best_trial: 13
  untuned: {solved: false, error: 0.2132}
  errors: [0.2178, 0.2319, 0.3709, 0.2253, 0.2427, 0.2682, null, 0.2273, null, 0.2299, null]
- seed: 8
  solver: {lr: 0.08951, dual_lr: 0.5694}
  seeds: [9000]
  best_trial: 5
  untuned: {solved: false, error: 0.2093}
  errors: [null, null, 0.2306, 0.2069, null, null, 0.2312, null, 0.2288, null, null]
- seed: 9
  solver: {lr: 0.03744, dual_lr: 0.7033}
  seeds: [10000]
  best_trial: 15
  untuned: {solved: false, error: 0.2133}
  errors: [null, 0.2257, null, null, 0.2181, null, 0.2142, 0.2337, null, 0.2236, null]
