format: 2
solver: {proxy: true, lr: 0.00601, weight: 1.075}
provenance:
  study: ca5996522fab484c
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  tuned_for: {constants: 44136fa355b3678a, file: 74234e98afe7498f, problem: 0d1e4abcc8b1191f}
  overrides: {}
  sampler: Halton points over the whole ranges, then as many around the best
  space:
    proxy: [false, true]
    lr: [0.0002, 1.0]
    weight: [0.002, 200.0]
  held: {}
  trials: 24
  margin: 0.5
  crowded_edges: []
studies:
- seed: 0
  solver: {proxy: true, lr: 0.01039, weight: 0.835}
  seeds: [1000]
  best_trial: 15
  untuned: {solved: true, error: 0.2165}
  errors: [null, null, null, null, null, null, null, 0.2256, 0.3421, null, null]
- seed: 1
  solver: {proxy: true, lr: 0.04366, weight: 0.7959}
  seeds: [2000]
  best_trial: 16
  untuned: {solved: true, error: 0.2108}
  errors: [null, null, null, 0.3296, null, null, 0.2135, 0.3038, null, null, null]
- seed: 2
  solver: {proxy: true, lr: 0.01815, weight: 0.4831}
  seeds: [3000]
  best_trial: 18
  untuned: {solved: true, error: 0.2169}
  errors: [null, null, 0.277, null, null, null, null, null, null, null, null]
- seed: 3
  solver: {proxy: true, lr: 0.004698, weight: 0.7423}
  seeds: [4000]
  best_trial: 23
  untuned: {solved: true, error: 0.2127}
  errors: [null, null, null, null, null, 0.2231, null, null, null, null, null]
- seed: 4
  solver: {proxy: true, lr: 0.02023, weight: 1.052}
  seeds: [5000]
  best_trial: 16
  untuned: {solved: true, error: 0.2245}
  errors: [null, null, null, null, null, null, null, null, null, null, 0.2565]
- seed: 5
  solver: {proxy: true, lr: 0.01, weight: 1.0}
  seeds: [6000]
  best_trial: 1
  untuned: {solved: true, error: 0.2096}
  errors: [null, null, null, null, 0.2754, null, null, 0.2497, null, null, null]
- seed: 6
  solver: {proxy: true, lr: 0.01, weight: 1.0}
  seeds: [7000]
  best_trial: 1
  untuned: {solved: true, error: 0.2087}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 7
  solver: {proxy: true, lr: 0.00601, weight: 1.075}
  seeds: [8000]
  best_trial: 23
  untuned: {solved: true, error: 0.2178}
  errors: [null, null, null, null, null, null, null, 0.2058, null, null, null]
- seed: 8
  solver: {proxy: true, lr: 0.05423, weight: 0.6946}
  seeds: [9000]
  best_trial: 23
  untuned: {solved: true, error: 0.2164}
  errors: [null, 0.3342, null, null, null, null, 0.2671, null, null, 0.2223, null]
- seed: 9
  solver: {proxy: true, lr: 0.02192, weight: 0.5856}
  seeds: [10000]
  best_trial: 13
  untuned: {solved: true, error: 0.2207}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
