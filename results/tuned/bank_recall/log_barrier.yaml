format: 2
solver: {proxy: false, lr: 0.01695, steepness: 0.03123, max_steepness: 1.627}
provenance:
  study: a1041eb70e6bbe03
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  tuned_for: {constants: 44136fa355b3678a, file: 9abc071a6b294ca9, problem: 58685c1684d6fe60}
  overrides: {}
  sampler: Halton points over the whole ranges, then as many around the best
  space:
    proxy: [false, true]
    lr: [0.0002, 1.0]
    steepness: [0.03, 300.0]
    max_steepness: [0.3, 3000.0]
  held: {}
  trials: 24
  margin: 0.5
  crowded_edges: []
studies:
- seed: 0
  solver: {proxy: true, lr: 0.08545, steepness: 0.0522, max_steepness: 10.28}
  seeds: [1000]
  best_trial: 16
  untuned: {solved: false, error: 0.1981}
  errors: [null, null, null, null, null, null, null, null, 0.09909, null, null]
- seed: 1
  solver: {proxy: true, lr: 0.109, steepness: 0.04488, max_steepness: 228.3}
  seeds: [2000]
  best_trial: 21
  untuned: {solved: false, error: 0.2105}
  errors: [null, null, null, null, null, 0.1091, null, null, null, null, null]
- seed: 2
  solver: {proxy: false, lr: 0.005294, steepness: 0.07751, max_steepness: 92.7}
  seeds: [3000]
  best_trial: 18
  untuned: {solved: false, error: 0.1767}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 3
  solver: {proxy: true, lr: 0.01867, steepness: 0.03686, max_steepness: 2432.0}
  seeds: [4000]
  best_trial: 24
  untuned: {solved: false, error: 0.1804}
  errors: [null, 0.1009, null, null, null, null, 0.1085, null, null, null, null]
- seed: 4
  solver: {proxy: false, lr: 0.01695, steepness: 0.03123, max_steepness: 1.627}
  seeds: [5000]
  best_trial: 24
  untuned: {solved: false, error: 0.2506}
  errors: [0.1113, null, null, null, null, null, null, null, null, null, 0.1085]
- seed: 5
  solver: {proxy: true, lr: 0.002608, steepness: 0.1194, max_steepness: 1.071}
  seeds: [6000]
  best_trial: 13
  untuned: {solved: false, error: 0.1851}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 6
  solver: {proxy: false, lr: 0.007255, steepness: 0.1951, max_steepness: 173.0}
  seeds: [7000]
  best_trial: 2
  untuned: {solved: false, error: 0.275}
  errors: [0.1086, null, null, null, null, null, null, null, null, 0.1056, null]
- seed: 7
  solver: {proxy: false, lr: 0.0833, steepness: 0.03512, max_steepness: 303.6}
  seeds: [8000]
  best_trial: 16
  untuned: {solved: false, error: 0.2065}
  errors: [null, null, null, null, null, 0.1053, null, null, null, null, 0.1019]
- seed: 8
  solver: {proxy: false, lr: 0.00281, steepness: 0.1252, max_steepness: 137.2}
  seeds: [9000]
  best_trial: 15
  untuned: {solved: false, error: 0.1846}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 9
  solver: {proxy: false, lr: 0.02079, steepness: 0.05048, max_steepness: 0.5323}
  seeds: [10000]
  best_trial: 20
  untuned: {solved: false, error: 0.2026}
  errors: [null, null, null, null, null, null, null, 0.1049, null, null, null]
