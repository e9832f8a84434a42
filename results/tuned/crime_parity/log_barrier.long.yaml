format: 2
solver: {proxy: true, lr: 0.0003454, steepness: 0.8008, max_steepness: 12.29}
provenance:
  study: acf5a38946214ec2
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  tuned_for: {constants: 44136fa355b3678a, file: 053494a89f8a6a1a, problem: 98d7a30f99952599}
  overrides: {}
  sampler: Halton points over the whole ranges, then as many around the best
  space:
    proxy: [false, true]
    lr: [0.0002, 1.0]
    steepness: [0.03, 300.0]
    max_steepness: [0.3, 3000.0]
  held: {}
  trials: 8
  margin: 0.5
  crowded_edges: []
studies:
- seed: 0
  solver: {proxy: true, lr: 0.2449, steepness: 60.99, max_steepness: 2938.0}
  seeds: [1000]
  best_trial: 5
  untuned: {solved: true, error: 0.4687}
  errors: [0.3747, 0.3788, 0.4329]
- seed: 1
  solver: {proxy: true, lr: 0.01, steepness: 5.0, max_steepness: 100.0}
  seeds: [2000]
  best_trial: 1
  untuned: {solved: true, error: 0.4236}
  errors: [0.4469, null, 0.479]
- seed: 2
  solver: {proxy: true, lr: 0.002191, steepness: 12.58, max_steepness: 2.059}
  seeds: [3000]
  best_trial: 7
  untuned: {solved: true, error: 0.4486}
  errors: [0.3747, 0.2906, null]
- seed: 3
  solver: {proxy: false, lr: 0.0004775, steepness: 16.33, max_steepness: 2.472}
  seeds: [4000]
  best_trial: 4
  untuned: {solved: true, error: 0.4712}
  errors: [null, null, 0.2625]
- seed: 4
  solver: {proxy: true, lr: 0.0003454, steepness: 0.8008, max_steepness: 12.29}
  seeds: [5000]
  best_trial: 8
  untuned: {solved: true, error: 0.4887}
  errors: [0.3968, 0.4469, 0.3046]
- seed: 5
  solver: {proxy: false, lr: 0.6717, steepness: 62.98, max_steepness: 290.7}
  seeds: [6000]
  best_trial: 5
  untuned: {solved: false, error: 0.5013}
  errors: [null, 0.4269, 0.4429]
- seed: 6
  solver: {proxy: true, lr: 0.01237, steepness: 1.807, max_steepness: 6.592}
  seeds: [7000]
  best_trial: 7
  untuned: {solved: true, error: 0.4586}
  errors: [0.3046, null, 0.3627]
- seed: 7
  solver: {proxy: true, lr: 0.001114, steepness: 0.09544, max_steepness: 349.1}
  seeds: [8000]
  best_trial: 5
  untuned: {solved: true, error: 0.4737}
  errors: [null, null, 0.3948]
- seed: 8
  solver: {proxy: true, lr: 0.001413, steepness: 181.7, max_steepness: 19.72}
  seeds: [9000]
  best_trial: 6
  untuned: {solved: true, error: 0.4862}
  errors: [0.3707, 0.2986, 0.3607]
- seed: 9
  solver: {proxy: false, lr: 0.0002822, steepness: 0.2042, max_steepness: 2.1}
  seeds: [10000]
  best_trial: 3
  untuned: {solved: true, error: 0.4211}
  errors: [0.3868, 0.2786, 0.4309]
