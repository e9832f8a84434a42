format: 2
solver: {proxy: true, lr: 0.002929, weight: 0.9197}
provenance:
  study: 1e598799afcd6e3d
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  tuned_for: {constants: 44136fa355b3678a, file: 053494a89f8a6a1a, problem: 98d7a30f99952599}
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
  solver: {proxy: true, lr: 0.01, weight: 1.0}
  seeds: [1000]
  best_trial: 1
  untuned: {solved: true, error: 0.2632}
  errors: [null, null, 0.3307, 0.4128, 0.3006, null, null, null, 0.4549, 0.2966, null]
- seed: 1
  solver: {proxy: true, lr: 0.002135, weight: 0.9573}
  seeds: [2000]
  best_trial: 19
  untuned: {solved: true, error: 0.2707}
  errors: [null, null, 0.4689, 0.2565, 0.4349, null, null, 0.2886, 0.2204, 0.4088, null]
- seed: 2
  solver: {proxy: true, lr: 0.01, weight: 1.0}
  seeds: [3000]
  best_trial: 1
  untuned: {solved: true, error: 0.2356}
  errors: [null, 0.3527, 0.2766, null, null, null, 0.3527, 0.3527, null, null, null]
- seed: 3
  solver: {proxy: true, lr: 0.01, weight: 1.0}
  seeds: [4000]
  best_trial: 1
  untuned: {solved: true, error: 0.2506}
  errors: [null, 0.3166, null, null, 0.2164, null, 0.4128, null, 0.3727, 0.1964, null]
- seed: 4
  solver: {proxy: false, lr: 0.05469, weight: 1.285}
  seeds: [5000]
  best_trial: 2
  untuned: {solved: true, error: 0.188}
  errors: [0.2144, null, null, null, null, null, null, null, 0.3607, 0.2625, null]
- seed: 5
  solver: {proxy: true, lr: 0.02342, weight: 0.8773}
  seeds: [6000]
  best_trial: 13
  untuned: {solved: true, error: 0.2356}
  errors: [null, 0.3166, null, null, 0.4048, null, 0.3968, 0.2525, null, 0.2986, null]
- seed: 6
  solver: {proxy: true, lr: 0.004319, weight: 1.114}
  seeds: [7000]
  best_trial: 18
  untuned: {solved: true, error: 0.203}
  errors: [0.2745, 0.2685, null, null, null, 0.3206, 0.4289, null, null, 0.2705, 0.3387]
- seed: 7
  solver: {proxy: true, lr: 0.009448, weight: 0.9533}
  seeds: [8000]
  best_trial: 16
  untuned: {solved: true, error: 0.208}
  errors: [null, 0.3627, null, null, null, null, 0.2545, null, null, 0.3768, null]
- seed: 8
  solver: {proxy: true, lr: 0.002929, weight: 0.9197}
  seeds: [9000]
  best_trial: 13
  untuned: {solved: true, error: 0.2607}
  errors: [null, 0.4148, null, null, 0.2766, null, 0.4349, null, null, 0.2104, null]
- seed: 9
  solver: {proxy: true, lr: 0.01, weight: 1.0}
  seeds: [10000]
  best_trial: 1
  untuned: {solved: true, error: 0.2381}
  errors: [null, 0.3707, null, null, null, null, 0.3968, null, 0.2345, 0.3768, null]
