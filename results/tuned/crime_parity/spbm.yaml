format: 2
solver: {proxy: true, lr: 0.6015, gamma: 0.5872, kappa: 0.9188, min_multiplier: 1.596e-05}
provenance:
  study: 1a1b2e49a2c9b47a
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
  trials: 24
  margin: 0.5
  crowded_edges: []
studies:
- seed: 0
  solver: {proxy: false, lr: 0.04623, gamma: 0.1801, kappa: 0.9817, min_multiplier: 0.1191}
  seeds: [1000]
  best_trial: 6
  untuned: {solved: true, error: 0.2607}
  errors: [0.2886, 0.2725, null, 0.2425, 0.1964, 0.2244, 0.2345, 0.2204, 0.2124, 0.2986, 0.2305]
- seed: 1
  solver: {proxy: false, lr: 0.003141, gamma: 0.7061, kappa: 0.9313, min_multiplier: 0.02387}
  seeds: [2000]
  best_trial: 13
  untuned: {solved: true, error: 0.2556}
  errors: [null, 0.3226, 0.2585, null, null, 0.2585, 0.2184, 0.3046, 0.2485, 0.4449, 0.2004]
- seed: 2
  solver: {proxy: false, lr: 0.485, gamma: 0.3417, kappa: 0.8445, min_multiplier: 0.001033}
  seeds: [3000]
  best_trial: 10
  untuned: {solved: true, error: 0.2406}
  errors: [null, 0.2224, 0.2425, 0.4289, 0.3166, 0.2204, null, 0.2305, 0.2084, 0.4349, 0.2705]
- seed: 3
  solver: {proxy: true, lr: 0.05972, gamma: 0.4617, kappa: 0.9427, min_multiplier: 0.1977}
  seeds: [4000]
  best_trial: 19
  untuned: {solved: true, error: 0.2857}
  errors: [0.2665, 0.4188, 0.1904, 0.1984, null, 0.1924, 0.2004, 0.2184, 0.2144, 0.1984, 0.2084]
- seed: 4
  solver: {proxy: false, lr: 0.009417, gamma: 0.8068, kappa: 0.8592, min_multiplier: 0.3012}
  seeds: [5000]
  best_trial: 20
  untuned: {solved: true, error: 0.2632}
  errors: [0.4168, 0.2285, 0.2345, 0.2645, 0.2184, 0.2425, 0.3788, 0.2184, 0.4609, null, 0.2144]
- seed: 5
  solver: {proxy: true, lr: 0.6015, gamma: 0.5872, kappa: 0.9188, min_multiplier: 1.596e-05}
  seeds: [6000]
  best_trial: 21
  untuned: {solved: true, error: 0.2331}
  errors: [0.2505, null, 0.2305, 0.4148, 0.2705, 0.3246, 0.2445, 0.3066, 0.2465, 0.2425, null]
- seed: 6
  solver: {proxy: true, lr: 0.03158, gamma: 0.1157, kappa: 0.8453, min_multiplier: 2.575e-05}
  seeds: [7000]
  best_trial: 20
  untuned: {solved: true, error: 0.2281}
  errors: [0.3086, 0.2685, 0.2485, 0.4048, 0.2545, 0.2445, null, 0.2405, 0.2685, 0.2886, 0.4429]
- seed: 7
  solver: {proxy: false, lr: 0.1171, gamma: 0.4783, kappa: 0.8002, min_multiplier: 0.01576}
  seeds: [8000]
  best_trial: 17
  untuned: {solved: true, error: 0.2231}
  errors: [0.2365, 0.2866, 0.2465, 0.2906, null, 0.2365, null, 0.4269, 0.3908, 0.3066, 0.3507]
- seed: 8
  solver: {proxy: true, lr: 0.1237, gamma: 0.3202, kappa: 0.9023, min_multiplier: 3.228e-05}
  seeds: [9000]
  best_trial: 22
  untuned: {solved: true, error: 0.2807}
  errors: [0.1924, 0.1964, 0.3246, 0.2024, 0.1944, 0.2385, 0.2044, 0.2004, 0.2044, 0.2265, 0.2224]
- seed: 9
  solver: {proxy: true, lr: 0.1131, gamma: 0.3701, kappa: 0.8668, min_multiplier: 0.5077}
  seeds: [10000]
  best_trial: 15
  untuned: {solved: true, error: 0.2406}
  errors: [null, 0.2505, 0.2445, 0.2766, 0.2285, 0.4409, 0.3226, 0.2385, 0.2224, null, 0.2445]
