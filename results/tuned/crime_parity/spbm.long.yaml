format: 2
solver: {proxy: true, lr: 0.2738, gamma: 0.9309, kappa: 0.8585, min_multiplier: 0.02626}
provenance:
  study: 0a55cfc5dee24d1b
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  tuned_for: {constants: 44136fa355b3678a, file: 053494a89f8a6a1a, problem: 98d7a30f99952599}
  overrides: {}
  sampler: Halton points over the whole ranges, then as many around the best
  space:
    proxy: [false, true]
    lr: [0.0002, 1.0]
    gamma: [0.0, 1.0]
    kappa: [0.8, 1.0]
    min_multiplier: [1.0e-05, 30.0]
  held: {}
  trials: 8
  margin: 0.5
  crowded_edges: []
studies:
- seed: 0
  solver: {proxy: true, lr: 0.006964, gamma: 0.3801, kappa: 0.8371, min_multiplier: 0.0001355}
  seeds: [1000]
  best_trial: 3
  untuned: {solved: true, error: 0.2431}
  errors: [0.3066, 0.2064, 0.4389]
- seed: 1
  solver: {proxy: true, lr: 0.01, gamma: 0.9, kappa: 0.999, min_multiplier: 0.0001}
  seeds: [2000]
  best_trial: 1
  untuned: {solved: true, error: 0.2481}
  errors: [0.2625, 0.2766, 0.2385]
- seed: 2
  solver: {proxy: true, lr: 0.01, gamma: 0.9, kappa: 0.999, min_multiplier: 0.0001}
  seeds: [3000]
  best_trial: 1
  untuned: {solved: true, error: 0.213}
  errors: [0.2265, 0.2244, 0.2545]
- seed: 3
  solver: {proxy: false, lr: 0.09742, gamma: 0.8673, kappa: 0.835, min_multiplier: 0.0007495}
  seeds: [4000]
  best_trial: 4
  untuned: {solved: true, error: 0.2657}
  errors: [0.3166, 0.2064, 0.2024]
- seed: 4
  solver: {proxy: true, lr: 0.2738, gamma: 0.9309, kappa: 0.8585, min_multiplier: 0.02626}
  seeds: [5000]
  best_trial: 8
  untuned: {solved: true, error: 0.2155}
  errors: [0.2525, 0.2285, 0.2204]
- seed: 5
  solver: {proxy: true, lr: 0.00213, gamma: 0.8464, kappa: 0.9879, min_multiplier: 0.001952}
  seeds: [6000]
  best_trial: 5
  untuned: {solved: true, error: 0.2381}
  errors: [0.2405, 0.2405, 0.2405]
- seed: 6
  solver: {proxy: false, lr: 0.0004909, gamma: 0.3531, kappa: 0.8815, min_multiplier: 0.05043}
  seeds: [7000]
  best_trial: 6
  untuned: {solved: true, error: 0.2055}
  errors: [0.2405, 0.2826, 0.2485]
- seed: 7
  solver: {proxy: true, lr: 0.002102, gamma: 0.7583, kappa: 0.9382, min_multiplier: 0.06113}
  seeds: [8000]
  best_trial: 5
  untuned: {solved: true, error: 0.218}
  errors: [0.2525, 0.2405, 0.2505]
- seed: 8
  solver: {proxy: false, lr: 0.1201, gamma: 0.1068, kappa: 0.8659, min_multiplier: 0.7529}
  seeds: [9000]
  best_trial: 3
  untuned: {solved: true, error: 0.2456}
  errors: [0.2144, 0.2024, 0.2806]
- seed: 9
  solver: {proxy: true, lr: 0.01, gamma: 0.9, kappa: 0.999, min_multiplier: 0.0001}
  seeds: [10000]
  best_trial: 1
  untuned: {solved: true, error: 0.188}
  errors: [0.2766, 0.2305, 0.2485]
