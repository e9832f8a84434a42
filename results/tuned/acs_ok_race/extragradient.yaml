format: 2
solver: {lr: 0.04982, dual_lr: 0.257}
provenance:
  study: 5c88823f7b5e8b53
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  overrides: {}
  sampler: Halton points over the whole ranges, then as many around the best
  space:
    lr: [0.0002, 5.0]
    dual_lr: [0.0001, 30.0]
  held: {}
  trials: 24
  margin: 0.5
  crowded_edges: []
studies:
- seed: 0
  solver: {lr: 0.03867, dual_lr: 0.4026}
  seeds: [1000]
  best_trial: 24
  untuned: {solved: false, error: 0.2132}
  errors: [null, 0.2136, null, null, 0.2444, 0.206, null, null, null, null, 0.2462]
- seed: 1
  solver: {lr: 0.03882, dual_lr: 0.1334}
  seeds: [2000]
  best_trial: 24
  untuned: {solved: false, error: 0.2112}
  errors: [null, null, null, 0.2484, null, 0.2047, null, null, null, 0.2136, null]
- seed: 2
  solver: {lr: 0.03478, dual_lr: 0.6343}
  seeds: [3000]
  best_trial: 10
  untuned: {solved: false, error: 0.2154}
  errors: [0.2002, null, null, 0.2085, null, 0.2571, null, null, 0.1998, null, null]
- seed: 3
  solver: {lr: 0.04154, dual_lr: 0.1086}
  seeds: [4000]
  best_trial: 23
  untuned: {solved: false, error: 0.2165}
  errors: [null, null, 0.231, null, null, null, null, 0.2087, 0.2688, null, null]
- seed: 4
  solver: {lr: 0.01589, dual_lr: 0.3748}
  seeds: [5000]
  best_trial: 15
  untuned: {solved: false, error: 0.2121}
  errors: [0.202, null, null, null, 0.2232, null, null, 0.208, null, null, 0.2491]
- seed: 5
  solver: {lr: 0.05045, dual_lr: 0.8193}
  seeds: [6000]
  best_trial: 22
  untuned: {solved: false, error: 0.2148}
  errors: [0.2027, null, null, 0.2047, 0.2212, null, null, 0.2071, null, null, 0.2404]
- seed: 6
  solver: {lr: 0.04665, dual_lr: 0.07183}
  seeds: [7000]
  best_trial: 18
  untuned: {solved: false, error: 0.2148}
  errors: [null, null, 0.2522, null, null, null, null, 0.2049, 0.2337, null, 0.2578]
- seed: 7
  solver: {lr: 0.03445, dual_lr: 0.1849}
  seeds: [8000]
  best_trial: 21
  untuned: {solved: false, error: 0.207}
  errors: [0.2435, null, 0.2156, null, null, null, null, null, 0.2297, 0.2011, null]
- seed: 8
  solver: {lr: 0.04787, dual_lr: 0.47}
  seeds: [9000]
  best_trial: 14
  untuned: {solved: false, error: 0.2112}
  errors: [null, null, 0.2219, null, null, null, null, 0.2199, 0.2404, null, null]
- seed: 9
  solver: {lr: 0.04982, dual_lr: 0.257}
  seeds: [10000]
  best_trial: 14
  untuned: {solved: false, error: 0.2084}
  errors: [null, 0.2181, null, 0.1996, 0.2525, null, null, 0.2076, null, null, 0.2408]
