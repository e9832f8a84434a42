format: 2
solver: {proxy: true, lr: 0.001011, dual_lr: 0.006845}
provenance:
  study: 3646f0ca7aa47cca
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
  held: {}
  trials: 8
  margin: 0.5
  crowded_edges: []
studies:
- seed: 0
  solver: {proxy: true, lr: 0.002746, dual_lr: 0.004581}
  seeds: [1000]
  best_trial: 5
  untuned: {solved: true, error: 0.2105}
  errors: [null, 0.2405, 0.2625]
- seed: 1
  solver: {proxy: false, lr: 0.001726, dual_lr: 0.2909}
  seeds: [2000]
  best_trial: 5
  untuned: {solved: true, error: 0.2807}
  errors: [null, null, 0.2625]
- seed: 2
  solver: {proxy: true, lr: 0.00139, dual_lr: 0.08364}
  seeds: [3000]
  best_trial: 6
  untuned: {solved: true, error: 0.2556}
  errors: [0.2545, 0.2104, 0.2866]
- seed: 3
  solver: {proxy: true, lr: 0.001011, dual_lr: 0.006845}
  seeds: [4000]
  best_trial: 7
  untuned: {solved: true, error: 0.2707}
  errors: [null, 0.2445, 0.2024]
- seed: 4
  solver: {proxy: false, lr: 0.0005996, dual_lr: 1.058}
  seeds: [5000]
  best_trial: 5
  untuned: {solved: true, error: 0.203}
  errors: [0.4108, 0.2405, 0.2244]
- seed: 5
  solver: {proxy: true, lr: 0.001905, dual_lr: 0.1238}
  seeds: [6000]
  best_trial: 6
  untuned: {solved: true, error: 0.218}
  errors: [0.2745, null, 0.2565]
- seed: 6
  solver: {proxy: true, lr: 0.002966, dual_lr: 0.005915}
  seeds: [7000]
  best_trial: 5
  untuned: {solved: true, error: 0.2231}
  errors: [0.2966, null, 0.2505]
- seed: 7
  solver: {proxy: true, lr: 0.0006578, dual_lr: 0.4565}
  seeds: [8000]
  best_trial: 8
  untuned: {solved: true, error: 0.2055}
  errors: [0.2365, 0.2685, null]
- seed: 8
  solver: {proxy: true, lr: 0.009856, dual_lr: 0.03508}
  seeds: [9000]
  best_trial: 7
  untuned: {solved: true, error: 0.2431}
  errors: [null, null, 0.3507]
- seed: 9
  solver: {proxy: false, lr: 0.001545, dual_lr: 1.516}
  seeds: [10000]
  best_trial: 6
  untuned: {solved: true, error: 0.213}
  errors: [0.2565, 0.3086, 0.2285]
