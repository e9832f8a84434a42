format: 2
solver: {lr: 0.08703, dual_lr: 0.1937, rho: 3.669}
provenance:
  study: fdd85681928b451f
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  tuned_for: {constants: 44136fa355b3678a, file: 1703b720262dbe24, problem: 458cb087ef744e02}
  overrides: {}
  sampler: Halton points over the whole ranges, then as many around the best
  space:
    lr: [0.0002, 1.0]
    dual_lr: [0.0001, 30.0]
    rho: [0.001, 100.0]
  held: {}
  trials: 24
  margin: 0.5
  crowded_edges: []
studies:
- seed: 0
  solver: {lr: 0.03636, dual_lr: 0.3, rho: 8.198}
  seeds: [1000]
  best_trial: 13
  untuned: {solved: true, error: 120.3}
  errors: [null, null, 171.5, null, null, null, 130.7, null, 120.5, null, 179.0]
- seed: 1
  solver: {lr: 0.08703, dual_lr: 0.1937, rho: 3.669}
  seeds: [2000]
  best_trial: 5
  untuned: {solved: true, error: 110.3}
  errors: [null, null, 154.0, 104.2, 119.4, null, 179.6, 115.8, null, 120.6, 161.1]
- seed: 2
  solver: {lr: 0.08698, dual_lr: 0.8375, rho: 10.09}
  seeds: [3000]
  best_trial: 15
  untuned: {solved: true, error: 116.2}
  errors: [112.1, 199.3, 126.0, 138.2, null, 162.9, 114.9, null, 111.8, 186.4, null]
- seed: 3
  solver: {lr: 0.06285, dual_lr: 3.534, rho: 0.09281}
  seeds: [4000]
  best_trial: 21
  untuned: {solved: true, error: 102.2}
  errors: [121.6, 232.8, null, 147.1, null, 195.4, null, null, null, 220.0, null]
- seed: 4
  solver: {lr: 0.09878, dual_lr: 0.9039, rho: 0.005014}
  seeds: [5000]
  best_trial: 7
  untuned: {solved: true, error: 105.2}
  errors: [201.1, null, 137.9, null, 168.2, 115.8, 120.1, null, 214.3, null, 175.6]
- seed: 5
  solver: {lr: 0.04821, dual_lr: 0.281, rho: 0.5851}
  seeds: [6000]
  best_trial: 14
  untuned: {solved: true, error: 114.0}
  errors: [150.0, null, 223.1, 126.9, null, null, 186.1, null, null, 142.2, 209.7]
- seed: 6
  solver: {lr: 0.1693, dual_lr: 0.8592, rho: 0.01256}
  seeds: [7000]
  best_trial: 17
  untuned: {solved: true, error: 120.6}
  errors: [138.5, 215.2, null, 139.6, 122.7, 169.6, null, null, null, 225.2, null]
- seed: 7
  solver: {lr: 0.054, dual_lr: 1.808, rho: 0.7243}
  seeds: [8000]
  best_trial: 5
  untuned: {solved: true, error: 112.7}
  errors: [129.8, null, 173.0, 111.2, 171.4, null, 205.0, null, null, null, 165.6]
- seed: 8
  solver: {lr: 0.04016, dual_lr: 0.2069, rho: 0.0519}
  seeds: [9000]
  best_trial: 13
  untuned: {solved: true, error: 106.9}
  errors: [null, 133.8, null, 215.0, null, null, null, 165.4, null, 189.8, 119.3]
- seed: 9
  solver: {lr: 0.06403, dual_lr: 1.057, rho: 0.1853}
  seeds: [10000]
  best_trial: 21
  untuned: {solved: true, error: 126.7}
  errors: [null, null, 157.1, null, 119.7, null, 188.4, 101.9, null, null, 132.6]
