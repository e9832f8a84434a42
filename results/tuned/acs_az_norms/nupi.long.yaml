format: 2
solver: {lr: 0.003, dual_lr: 0.01, kp: 1.0, nu: 0.0}
provenance:
  study: fb3a85fbf85f9c0c
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  tuned_for: {constants: 44136fa355b3678a, file: 74234e98afe7498f, problem: 5041b6d639de755a}
  overrides: {}
  sampler: Halton points over the whole ranges, then as many around the best
  space:
    lr: [0.0002, 1.0]
    dual_lr: [0.0001, 30.0]
    kp: [0.001, 30.0]
    nu: [0.0, 0.99]
  held: {}
  trials: 8
  margin: 0.5
  crowded_edges: []
studies:
- seed: 0
  solver: {lr: 0.002971, dual_lr: 0.004413, kp: 0.293, nu: 0.01096}
  seeds: [1000]
  best_trial: 6
  untuned: {solved: true, error: 0.2287}
  errors: [0.2243, null, null]
- seed: 1
  solver: {lr: 0.003, dual_lr: 0.01, kp: 1.0, nu: 0.0}
  seeds: [2000]
  best_trial: 1
  untuned: {solved: true, error: 0.2249}
  errors: [null, 0.2261, null]
- seed: 2
  solver: {lr: 0.007415, dual_lr: 0.003818, kp: 0.2408, nu: 0.1639}
  seeds: [3000]
  best_trial: 8
  untuned: {solved: true, error: 0.2315}
  errors: [0.2285, 0.2258, 0.2261]
- seed: 3
  solver: {lr: 0.0163, dual_lr: 0.006246, kp: 0.2429, nu: 0.187}
  seeds: [4000]
  best_trial: 5
  untuned: {solved: true, error: 0.2264}
  errors: [0.2306, null, null]
- seed: 4
  solver: {lr: 0.003135, dual_lr: 0.01627, kp: 2.359, nu: 0.007142}
  seeds: [5000]
  best_trial: 7
  untuned: {solved: true, error: 0.2249}
  errors: [0.2254, null, null]
- seed: 5
  solver: {lr: 0.01443, dual_lr: 0.03167, kp: 0.4038, nu: 0.07077}
  seeds: [6000]
  best_trial: 5
  untuned: {solved: true, error: 0.2254}
  errors: [0.2405, null, 0.2348]
- seed: 6
  solver: {lr: 0.2402, dual_lr: 0.1031, kp: 0.001375, nu: 0.9184}
  seeds: [7000]
  best_trial: 4
  untuned: {solved: true, error: 0.2288}
  errors: [0.2306, 0.2333, 0.2291]
- seed: 7
  solver: {lr: 0.003, dual_lr: 0.01, kp: 1.0, nu: 0.0}
  seeds: [8000]
  best_trial: 1
  untuned: {solved: true, error: 0.2275}
  errors: [null, null, 0.2251]
- seed: 8
  solver: {lr: 0.003, dual_lr: 0.01, kp: 1.0, nu: 0.0}
  seeds: [9000]
  best_trial: 1
  untuned: {solved: true, error: 0.2236}
  errors: [0.2257, null, null]
- seed: 9
  solver: {lr: 0.01451, dual_lr: 0.007437, kp: 0.4326, nu: 0.001647}
  seeds: [10000]
  best_trial: 8
  untuned: {solved: true, error: 0.2309}
  errors: [null, 0.2296, 0.2324]
