format: 2
solver: {proxy: false, lr: 0.002331, dual_lr: 2.139, kp: 4.558, nu: 0.8477}
provenance:
  study: 2a52102da4016732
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
  trials: 8
  margin: 0.5
  crowded_edges: []
studies:
- seed: 0
  solver: {proxy: true, lr: 0.01434, dual_lr: 0.03981, kp: 0.4361, nu: 0.149}
  seeds: [1000]
  best_trial: 6
  untuned: {solved: true, error: 0.2356}
  errors: [null, 0.2385, null]
- seed: 1
  solver: {proxy: true, lr: 0.002685, dual_lr: 0.008242, kp: 0.00582, nu: 0.6264}
  seeds: [2000]
  best_trial: 5
  untuned: {solved: true, error: 0.2531}
  errors: [null, 0.2685, 0.3146]
- seed: 2
  solver: {proxy: false, lr: 0.0005908, dual_lr: 0.9048, kp: 0.001488, nu: 0.6564}
  seeds: [3000]
  best_trial: 5
  untuned: {solved: true, error: 0.2206}
  errors: [null, 0.2164, 0.2425]
- seed: 3
  solver: {proxy: false, lr: 0.002331, dual_lr: 2.139, kp: 4.558, nu: 0.8477}
  seeds: [4000]
  best_trial: 7
  untuned: {solved: true, error: 0.2732}
  errors: [0.1984, 0.2986, 0.2685]
- seed: 4
  solver: {proxy: true, lr: 0.001962, dual_lr: 0.005668, kp: 0.1492, nu: 0.1717}
  seeds: [5000]
  best_trial: 7
  untuned: {solved: true, error: 0.2456}
  errors: [0.2184, 0.2465, null]
- seed: 5
  solver: {proxy: true, lr: 0.007101, dual_lr: 3.803, kp: 0.002376, nu: 0.3543}
  seeds: [6000]
  best_trial: 7
  untuned: {solved: true, error: 0.2381}
  errors: [0.2565, 0.2265, 0.2766]
- seed: 6
  solver: {proxy: true, lr: 0.01, dual_lr: 0.01, kp: 1.0, nu: 0.0}
  seeds: [7000]
  best_trial: 1
  untuned: {solved: true, error: 0.203}
  errors: [null, 0.2244, 0.2385]
- seed: 7
  solver: {proxy: true, lr: 0.0007301, dual_lr: 0.001164, kp: 5.25, nu: 0.7279}
  seeds: [8000]
  best_trial: 5
  untuned: {solved: true, error: 0.2381}
  errors: [0.3587, 0.3407, 0.2485]
- seed: 8
  solver: {proxy: true, lr: 0.002458, dual_lr: 0.02518, kp: 1.759, nu: 0.1889}
  seeds: [9000]
  best_trial: 5
  untuned: {solved: true, error: 0.2456}
  errors: [0.2285, 0.3627, 0.2946]
- seed: 9
  solver: {proxy: true, lr: 0.0005978, dual_lr: 0.1826, kp: 0.01551, nu: 0.6693}
  seeds: [10000]
  best_trial: 8
  untuned: {solved: true, error: 0.2231}
  errors: [null, 0.2305, 0.2645]
