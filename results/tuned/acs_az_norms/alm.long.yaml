format: 2
solver: {lr: 0.8569, dual_lr: 2.133, rho: 35.68}
provenance:
  study: 0f699e43c0e4d662
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  tuned_for: {constants: 44136fa355b3678a, file: 74234e98afe7498f, problem: 5041b6d639de755a}
  overrides: {}
  sampler: Halton points over the whole ranges, then as many around the best
  space:
    lr: [0.0002, 1.0]
    dual_lr: [0.0001, 30.0]
    rho: [0.001, 100.0]
  held: {}
  trials: 8
  margin: 0.5
  crowded_edges: []
studies:
- seed: 0
  solver: {lr: 0.02649, dual_lr: 0.1378, rho: 0.0304}
  seeds: [1000]
  best_trial: 2
  untuned: {solved: true, error: 0.2287}
  errors: [0.2225, null, 0.2243]
- seed: 1
  solver: {lr: 0.8569, dual_lr: 2.133, rho: 35.68}
  seeds: [2000]
  best_trial: 5
  untuned: {solved: true, error: 0.2254}
  errors: [0.2252, 0.2261, 0.2252]
- seed: 2
  solver: {lr: 0.1966, dual_lr: 4.117, rho: 1.514}
  seeds: [3000]
  best_trial: 3
  untuned: {solved: true, error: 0.2317}
  errors: [0.2288, 0.2252, null]
- seed: 3
  solver: {lr: 0.1407, dual_lr: 1.201, rho: 0.448}
  seeds: [4000]
  best_trial: 2
  untuned: {solved: true, error: 0.226}
  errors: [0.2281, 0.2299, 0.23]
- seed: 4
  solver: {lr: 0.0145, dual_lr: 0.1119, rho: 8.053}
  seeds: [5000]
  best_trial: 5
  untuned: {solved: true, error: 0.2248}
  errors: [0.2877, 0.2249, null]
- seed: 5
  solver: {lr: 0.05937, dual_lr: 3.645, rho: 31.1}
  seeds: [6000]
  best_trial: 6
  untuned: {solved: true, error: 0.2254}
  errors: [0.2676, 0.2314, null]
- seed: 6
  solver: {lr: 0.003, dual_lr: 0.01, rho: 1.0}
  seeds: [7000]
  best_trial: 1
  untuned: {solved: true, error: 0.229}
  errors: [0.2302, 0.2306, 0.2297]
- seed: 7
  solver: {lr: 0.004936, dual_lr: 0.003979, rho: 2.847}
  seeds: [8000]
  best_trial: 8
  untuned: {solved: true, error: 0.2272}
  errors: [0.224, null, 0.2254]
- seed: 8
  solver: {lr: 0.04662, dual_lr: 0.582, rho: 20.99}
  seeds: [9000]
  best_trial: 4
  untuned: {solved: true, error: 0.2234}
  errors: [null, 0.224, 0.2209]
- seed: 9
  solver: {lr: 0.05297, dual_lr: 0.2598, rho: 9.304}
  seeds: [10000]
  best_trial: 5
  untuned: {solved: true, error: 0.2308}
  errors: [0.2291, 0.2695, 0.2281]
