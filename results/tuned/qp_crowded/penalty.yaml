format: 2
solver: {lr: 0.04703, weight: 0.6568}
provenance:
  study: 0d0797f065a8aca4
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  tuned_for: {constants: 44136fa355b3678a, file: 74234e98afe7498f, problem: 066d50183697300f}
  overrides: {}
  sampler: Halton points over the whole ranges, then as many around the best
  space:
    lr: [0.0002, 1.0]
    weight: [0.002, 200.0]
  held: {}
  trials: 24
  margin: 0.5
  crowded_edges: []
studies:
- seed: 0
  solver: {lr: 0.05449, weight: 0.814}
  seeds: [1000]
  best_trial: 15
  untuned: {solved: true, error: 0.00401}
  errors: [0.03756, null, null, null, 0.4346, null, 0.1271, null, null, null, 0.7909]
- seed: 1
  solver: {lr: 0.04703, weight: 0.6568}
  seeds: [2000]
  best_trial: 18
  untuned: {solved: false, error: 0.004143}
  errors: [null, null, 0.9759, null, null, null, null, null, 0.2213, null, 0.03089]
- seed: 2
  solver: {lr: 0.2108, weight: 0.5792}
  seeds: [3000]
  best_trial: 14
  untuned: {solved: true, error: 0.003197}
  errors: [null, null, null, null, 0.0008398, null, null, null, 0.6248, null, null]
- seed: 3
  solver: {lr: 0.02565, weight: 0.582}
  seeds: [4000]
  best_trial: 20
  untuned: {solved: true, error: 0.004789}
  errors: [0.0001585, null, 0.6304, null, null, null, 0.002429, null, 1.002, null, null]
- seed: 4
  solver: {lr: 0.07116, weight: 0.8591}
  seeds: [5000]
  best_trial: 21
  untuned: {solved: true, error: 0.005486}
  errors: [0.2404, null, null, null, 0.01802, null, 0.3939, null, null, null, null]
- seed: 5
  solver: {lr: 0.1335, weight: 0.9232}
  seeds: [6000]
  best_trial: 22
  untuned: {solved: true, error: 0.003501}
  errors: [null, null, null, null, 1.086, null, null, null, 0.0002976, null, null]
- seed: 6
  solver: {lr: 0.2432, weight: 1.097}
  seeds: [7000]
  best_trial: 14
  untuned: {solved: true, error: 0.004321}
  errors: [null, null, null, null, 0.002329, null, null, null, 0.3435, null, null]
- seed: 7
  solver: {lr: 0.0612, weight: 0.7941}
  seeds: [8000]
  best_trial: 13
  untuned: {solved: true, error: 0.00388}
  errors: [null, 0.02025, null, null, null, 0.0004826, null, null, null, null, null]
- seed: 8
  solver: {lr: 0.3926, weight: 0.7396}
  seeds: [9000]
  best_trial: 16
  untuned: {solved: true, error: 0.004875}
  errors: [null, null, 0.0003734, null, null, null, null, null, null, null, 0.06186]
- seed: 9
  solver: {lr: 0.1632, weight: 0.5653}
  seeds: [10000]
  best_trial: 23
  untuned: {solved: false, error: 0.003023}
  errors: [6.177e-05, null, 0.4749, null, null, null, null, null, 0.07183, null, null]
