format: 2
solver: {lr: 0.06207, weight: 1.318}
provenance:
  study: 541204be9fee3f00
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  tuned_for: {constants: 44136fa355b3678a, file: 74234e98afe7498f, problem: 5b1687e0af73d795}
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
  solver: {lr: 0.03258, weight: 5.549}
  seeds: [1000]
  best_trial: 19
  untuned: {solved: true, error: 0.582}
  errors: [null, null, null, null, null, 0.664, null, null, null, null, null]
- seed: 1
  solver: {lr: 0.04721, weight: 1.886}
  seeds: [2000]
  best_trial: 22
  untuned: {solved: true, error: 0.586}
  errors: [0.587, null, 0.612, null, null, null, 0.678, null, 0.586, null, null]
- seed: 2
  solver: {lr: 0.02, weight: 1.0}
  seeds: [3000]
  best_trial: 1
  untuned: {solved: true, error: 0.578}
  errors: [null, 0.646, null, null, null, 0.663, null, 0.62, null, null, null]
- seed: 3
  solver: {lr: 0.02, weight: 1.0}
  seeds: [4000]
  best_trial: 1
  untuned: {solved: true, error: 0.592}
  errors: [0.597, null, null, null, 0.623, null, 0.674, 0.596, null, null, 0.655]
- seed: 4
  solver: {lr: 0.0342, weight: 2.139}
  seeds: [5000]
  best_trial: 9
  untuned: {solved: true, error: 0.562}
  errors: [0.577, 0.645, null, 0.59, null, null, null, 0.557, null, 0.648, null]
- seed: 5
  solver: {lr: 0.07144, weight: 64.65}
  seeds: [6000]
  best_trial: 24
  untuned: {solved: true, error: 0.594}
  errors: [0.622, null, 0.597, null, null, null, null, null, 0.662, null, null]
- seed: 6
  solver: {lr: 0.04767, weight: 1.182}
  seeds: [7000]
  best_trial: 22
  untuned: {solved: true, error: 0.593}
  errors: [0.622, null, 0.659, null, null, null, 0.648, null, null, null, null]
- seed: 7
  solver: {lr: 0.02496, weight: 1.128}
  seeds: [8000]
  best_trial: 21
  untuned: {solved: true, error: 0.577}
  errors: [null, null, null, null, null, 0.604, null, null, null, null, null]
- seed: 8
  solver: {lr: 0.06207, weight: 1.318}
  seeds: [9000]
  best_trial: 16
  untuned: {solved: true, error: 0.593}
  errors: [0.57, null, null, null, 0.584, null, 0.6, null, null, null, 0.629]
- seed: 9
  solver: {lr: 0.03942, weight: 2.053}
  seeds: [10000]
  best_trial: 14
  untuned: {solved: true, error: 0.574}
  errors: [null, 0.636, null, null, null, null, null, 0.589, null, null, null]
