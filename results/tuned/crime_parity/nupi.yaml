format: 2
solver: {proxy: true, lr: 0.01515, dual_lr: 0.3217, kp: 0.01091, nu: 0.06222}
provenance:
  study: e65a49899cb9abb4
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  tuned_for: {constants: 44136fa355b3678a, file: 053494a89f8a6a1a, problem: 98d7a30f99952599}
  overrides: {}
  sampler: Halton points over the whole ranges, then as many around the best
  space:
    proxy: [false, true]
    lr: [0.0002, 1.0]
    dual_lr: [0.0001, 30.0]
    kp: [0.001, 30.0]
    nu: [0.0, 0.99]
  held: {}
  trials: 24
  margin: 0.5
  crowded_edges: []
studies:
- seed: 0
  solver: {proxy: true, lr: 0.02015, dual_lr: 1.946, kp: 0.2027, nu: 0.6548}
  seeds: [1000]
  best_trial: 10
  untuned: {solved: false, error: 0.2456}
  errors: [0.2986, 0.2265, null, 0.2385, 0.3267, 0.2124, 0.3667, null, 0.2104, 0.2966, 0.2345]
- seed: 1
  solver: {proxy: true, lr: 0.003116, dual_lr: 0.07589, kp: 3.636, nu: 0.9504}
  seeds: [2000]
  best_trial: 21
  untuned: {solved: false, error: 0.2155}
  errors: [null, 0.2585, 0.2866, 0.3888, 0.2244, null, 0.2265, 0.2305, 0.3768, 0.2204, null]
- seed: 2
  solver: {proxy: true, lr: 0.009285, dual_lr: 0.02428, kp: 1.216, nu: 0.1089}
  seeds: [3000]
  best_trial: 16
  untuned: {solved: true, error: 0.2331}
  errors: [null, 0.3166, 0.2685, 0.2505, 0.2425, null, 0.2345, null, null, 0.2946, null]
- seed: 3
  solver: {proxy: true, lr: 0.001461, dual_lr: 0.03419, kp: 0.01044, nu: 0.8495}
  seeds: [4000]
  best_trial: 23
  untuned: {solved: false, error: 0.2481}
  errors: [null, 0.2826, 0.2265, 0.2144, 0.3387, 0.2345, null, 0.3186, null, null, 0.2224]
- seed: 4
  solver: {proxy: false, lr: 0.01489, dual_lr: 11.64, kp: 0.1891, nu: 0.6194}
  seeds: [5000]
  best_trial: 19
  untuned: {solved: true, error: 0.198}
  errors: [null, 0.3307, null, 0.2545, null, 0.3647, null, null, 0.3747, 0.2846, 0.2485]
- seed: 5
  solver: {proxy: false, lr: 0.1872, dual_lr: 0.01423, kp: 9.439, nu: 0.8875}
  seeds: [6000]
  best_trial: 4
  untuned: {solved: false, error: 0.2281}
  errors: [null, 0.2325, 0.2305, null, 0.2325, 0.3527, null, null, null, 0.3507, 0.2725]
- seed: 6
  solver: {proxy: true, lr: 0.06279, dual_lr: 0.1669, kp: 0.02536, nu: 0.2737}
  seeds: [7000]
  best_trial: 23
  untuned: {solved: false, error: 0.203}
  errors: [null, null, 0.3246, null, 0.3126, null, 0.2425, null, null, 0.2685, null]
- seed: 7
  solver: {proxy: true, lr: 0.01329, dual_lr: 1.004, kp: 0.005407, nu: 0.1431}
  seeds: [8000]
  best_trial: 24
  untuned: {solved: false, error: 0.208}
  errors: [0.3166, 0.2766, 0.2545, 0.2806, 0.2445, null, 0.2625, null, 0.2986, 0.2665, null]
- seed: 8
  solver: {proxy: true, lr: 0.01515, dual_lr: 0.3217, kp: 0.01091, nu: 0.06222}
  seeds: [9000]
  best_trial: 15
  untuned: {solved: false, error: 0.2381}
  errors: [0.2144, 0.3307, null, null, 0.1964, 0.1944, 0.2365, 0.3086, null, 0.2004, 0.3006]
- seed: 9
  solver: {proxy: true, lr: 0.003115, dual_lr: 0.1102, kp: 1.636, nu: 0.1473}
  seeds: [10000]
  best_trial: 13
  untuned: {solved: false, error: 0.2281}
  errors: [null, 0.2866, 0.2545, 0.2786, null, 0.3868, 0.2525, 0.2425, 0.3267, null, null]
