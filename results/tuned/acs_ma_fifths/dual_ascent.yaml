format: 2
solver: {proxy: true, lr: 0.08454, dual_lr: 0.02194}
provenance:
  study: 2db53daa582895c5
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  tuned_for: {constants: 44136fa355b3678a, file: 74234e98afe7498f, problem: d4085c76b9f9c9bb}
  overrides: {}
  sampler: Halton points over the whole ranges, then as many around the best
  space:
    proxy: [false, true]
    lr: [0.0002, 1.0]
    dual_lr: [0.0001, 30.0]
  held: {}
  trials: 24
  margin: 0.5
  crowded_edges: []
studies:
- seed: 0
  solver: {proxy: true, lr: 0.2606, dual_lr: 0.1802}
  seeds: [1000]
  best_trial: 23
  untuned: {solved: false, error: 0.2432}
  errors: [null, null, null, 0.2559, 0.2689, null, null, 0.2801, 0.2687, 0.2729, null]
- seed: 1
  solver: {proxy: false, lr: 0.002468, dual_lr: 0.06684}
  seeds: [2000]
  best_trial: 19
  untuned: {solved: false, error: 0.2373}
  errors: [0.2729, 0.3608, null, 0.337, null, 0.2707, null, null, 0.2619, null, 0.2881]
- seed: 2
  solver: {proxy: false, lr: 0.01393, dual_lr: 19.42}
  seeds: [3000]
  best_trial: 22
  untuned: {solved: false, error: 0.2376}
  errors: [0.2842, null, null, null, 0.2781, 0.2827, null, null, 0.276, 0.2742, 0.28]
- seed: 3
  solver: {proxy: false, lr: 0.1833, dual_lr: 0.02223}
  seeds: [4000]
  best_trial: 14
  untuned: {solved: false, error: 0.2389}
  errors: [0.3141, 0.2704, null, null, 0.3037, 0.3055, 0.3022, null, null, 0.271, 0.3623]
- seed: 4
  solver: {proxy: false, lr: 0.0846, dual_lr: 0.01751}
  seeds: [5000]
  best_trial: 3
  untuned: {solved: false, error: 0.2353}
  errors: [null, 0.2577, 0.4441, null, 0.2933, null, 0.2619, 0.2732, null, 0.2661, null]
- seed: 5
  solver: {proxy: true, lr: 0.08454, dual_lr: 0.02194}
  seeds: [6000]
  best_trial: 18
  untuned: {solved: false, error: 0.2377}
  errors: [null, null, 0.2602, 0.2726, 0.2873, null, null, null, 0.3498, 0.259, null]
- seed: 6
  solver: {proxy: false, lr: 0.006448, dual_lr: 1.485}
  seeds: [7000]
  best_trial: 22
  untuned: {solved: false, error: 0.2418}
  errors: [null, 0.2764, 0.2676, null, 0.4486, null, 0.3183, 0.2929, null, 0.258, null]
- seed: 7
  solver: {proxy: false, lr: 0.002804, dual_lr: 7.145}
  seeds: [8000]
  best_trial: 16
  untuned: {solved: false, error: 0.2382}
  errors: [null, 0.3401, null, 0.328, 0.2748, null, 0.2666, null, 0.2714, null, null]
- seed: 8
  solver: {proxy: true, lr: 0.103, dual_lr: 0.2599}
  seeds: [9000]
  best_trial: 9
  untuned: {solved: false, error: 0.2417}
  errors: [null, 0.2649, 0.2642, null, 0.3538, null, null, 0.2561, null, 0.4058, null]
- seed: 9
  solver: {proxy: false, lr: 0.158, dual_lr: 0.01686}
  seeds: [10000]
  best_trial: 4
  untuned: {solved: false, error: 0.2391}
  errors: [null, 0.2631, 0.2603, null, null, 0.2946, null, 0.2673, null, null, 0.2764]
