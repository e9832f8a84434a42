format: 2
solver: {lr: 0.0005437, weight: 2.181}
provenance:
  study: 929be52e09a3bb0d
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  overrides: {}
  sampler: Halton points over the whole ranges, then as many around the best
  space:
    lr: [0.0002, 1.0]
    weight: [0.01, 100.0]
  held: {}
  trials: 24
  margin: 0.5
  crowded_edges: []
studies:
- seed: 0
  solver: {lr: 0.00117, weight: 4.394}
  seeds: [1000]
  best_trial: 16
  untuned: {solved: false, error: 0.2317}
  errors: [null, null, null, null, null, 0.4448, null, null, null, null, null]
- seed: 1
  solver: {lr: 0.4602, weight: 32.98}
  seeds: [2000]
  best_trial: 3
  untuned: {solved: false, error: 0.2464}
  errors: [null, 0.414, null, null, null, null, null, null, null, 0.4155, 0.4475]
- seed: 2
  solver: {lr: 0.002823, weight: 1.895}
  seeds: [3000]
  best_trial: 16
  untuned: {solved: false, error: 0.3081}
  errors: [0.4596, null, 0.4373, null, null, null, null, null, null, null, null]
- seed: 3
  solver: {lr: 0.0009198, weight: 1.126}
  seeds: [4000]
  best_trial: 22
  untuned: {solved: true, error: 0.458}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 4
  solver: {lr: 0.1842, weight: 29.58}
  seeds: [5000]
  best_trial: 13
  untuned: {solved: false, error: 0.305}
  errors: [null, null, null, 0.4589, 0.4591, null, null, null, null, null, null]
- seed: 5
  solver: {lr: 0.001214, weight: 3.281}
  seeds: [6000]
  best_trial: 15
  untuned: {solved: false, error: 0.2786}
  errors: [null, null, 0.4585, null, null, null, null, null, null, null, null]
- seed: 6
  solver: {lr: 0.0007862, weight: 3.277}
  seeds: [7000]
  best_trial: 6
  untuned: {solved: false, error: 0.2513}
  errors: [0.4573, null, 0.4584, null, 0.4099, null, null, null, null, null, null]
- seed: 7
  solver: {lr: 0.002704, weight: 2.562}
  seeds: [8000]
  best_trial: 14
  untuned: {solved: false, error: 0.2749}
  errors: [null, 0.4052, null, null, null, null, null, 0.4093, null, null, 0.4539]
- seed: 8
  solver: {lr: 0.0005437, weight: 2.181}
  seeds: [9000]
  best_trial: 5
  untuned: {solved: false, error: 0.2903}
  errors: [null, null, null, 0.387, null, null, null, null, null, null, null]
- seed: 9
  solver: {lr: 0.0022, weight: 1.665}
  seeds: [10000]
  best_trial: 13
  untuned: {solved: false, error: 0.2492}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
