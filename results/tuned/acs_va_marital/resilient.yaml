format: 2
solver: {lr: 0.07073, dual_lr: 0.03634, cost: 674.2}
provenance:
  study: 9a30a84000905c4a
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  overrides: {}
  sampler: Halton points over the whole ranges, then as many around the best
  space:
    lr: [0.0002, 1.0]
    dual_lr: [0.0001, 30.0]
    cost: [0.1, 900.0]
  held: {}
  trials: 24
  margin: 0.5
  crowded_edges: []
studies:
- seed: 0
  solver: {lr: 0.07022, dual_lr: 0.05751, cost: 438.9}
  seeds: [1000]
  best_trial: 17
  untuned: {solved: false, error: 0.2059}
  errors: [0.2246, null, null, null, 0.2232, null, null, null, null, 0.2082, 0.2392]
- seed: 1
  solver: {lr: 0.1182, dual_lr: 0.08443, cost: 192.2}
  seeds: [2000]
  best_trial: 20
  untuned: {solved: false, error: 0.2105}
  errors: [null, null, 0.2296, null, 0.2383, 0.2108, null, null, null, null, 0.2348]
- seed: 2
  solver: {lr: 0.07073, dual_lr: 0.03634, cost: 674.2}
  seeds: [3000]
  best_trial: 6
  untuned: {solved: false, error: 0.2104}
  errors: [null, null, null, null, 0.2008, 0.2318, null, null, 0.2212, null, 0.2275]
- seed: 3
  solver: {lr: 0.04961, dual_lr: 0.1375, cost: 41.86}
  seeds: [4000]
  best_trial: 19
  untuned: {solved: false, error: 0.209}
  errors: [0.3161, 0.2238, 0.2219, null, 0.2315, 0.319, null, null, null, null, 0.247]
- seed: 4
  solver: {lr: 0.001246, dual_lr: 0.416, cost: 97.19}
  seeds: [5000]
  best_trial: 21
  untuned: {solved: false, error: 0.2079}
  errors: [null, null, null, null, null, null, 0.2286, null, null, null, null]
- seed: 5
  solver: {lr: 0.01312, dual_lr: 0.711, cost: 24.43}
  seeds: [6000]
  best_trial: 14
  untuned: {solved: false, error: 0.2078}
  errors: [null, null, null, null, 0.2298, null, 0.2229, null, null, null, 0.2358]
- seed: 6
  solver: {lr: 0.01376, dual_lr: 3.001, cost: 0.1285}
  seeds: [7000]
  best_trial: 9
  untuned: {solved: false, error: 0.2094}
  errors: [0.2205, 0.2457, null, 0.2254, null, null, null, 0.2154, null, 0.2358, null]
- seed: 7
  solver: {lr: 0.004994, dual_lr: 8.848, cost: 20.8}
  seeds: [8000]
  best_trial: 20
  untuned: {solved: false, error: 0.2093}
  errors: [0.2567, null, 0.2207, null, null, null, null, 0.4042, 0.2639, null, 0.2286]
- seed: 8
  solver: {lr: 0.07615, dual_lr: 0.0593, cost: 129.9}
  seeds: [9000]
  best_trial: 19
  untuned: {solved: false, error: 0.2079}
  errors: [0.2473, null, null, 0.2299, 0.222, null, 0.2363, null, null, 0.2114, 0.3531]
- seed: 9
  solver: {lr: 0.03207, dual_lr: 0.3316, cost: 34.35}
  seeds: [10000]
  best_trial: 20
  untuned: {solved: false, error: 0.2068}
  errors: [0.2146, null, null, null, null, 0.4, null, null, null, 0.2236, null]
