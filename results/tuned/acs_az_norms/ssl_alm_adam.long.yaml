format: 2
solver: {lr: 0.7928, dual_lr: 0.0789, rho: 0.01674}
provenance:
  study: 99edd3aa61d45d3a
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  tuned_for: {constants: 44136fa355b3678a, file: 74234e98afe7498f, problem: 5041b6d639de755a}
  overrides: {}
  sampler: Halton points over the whole ranges, then as many around the best
  space:
    lr: [0.0002, 1.0]
    dual_lr: [0.0001, 30.0]
    rho: [0.001, 100.0]
  held: {}
  trials: 8
  margin: 0.5
  crowded_edges: []
studies:
- seed: 0
  solver: {lr: 0.02314, dual_lr: 0.002992, rho: 3.249}
  seeds: [1000]
  best_trial: 3
  untuned: {solved: true, error: 0.2288}
  errors: [null, 0.2222, 0.2521]
- seed: 1
  solver: {lr: 0.175, dual_lr: 0.006448, rho: 0.002478}
  seeds: [2000]
  best_trial: 2
  untuned: {solved: true, error: 0.2251}
  errors: [0.2221, 0.2742, 0.2258]
- seed: 2
  solver: {lr: 0.00178, dual_lr: 0.1653, rho: 0.00175}
  seeds: [3000]
  best_trial: 6
  untuned: {solved: true, error: 0.2303}
  errors: [0.227, null, null]
- seed: 3
  solver: {lr: 0.0006349, dual_lr: 0.006515, rho: 0.5995}
  seeds: [4000]
  best_trial: 5
  untuned: {solved: true, error: 0.2248}
  errors: [0.2284, 0.2308, 0.2278]
- seed: 4
  solver: {lr: 0.7928, dual_lr: 0.0789, rho: 0.01674}
  seeds: [5000]
  best_trial: 5
  untuned: {solved: true, error: 0.2261}
  errors: [0.2254, 0.2237, null]
- seed: 5
  solver: {lr: 0.01366, dual_lr: 0.01831, rho: 6.171}
  seeds: [6000]
  best_trial: 6
  untuned: {solved: true, error: 0.224}
  errors: [0.2348, 0.2329, 0.2317]
- seed: 6
  solver: {lr: 0.00257, dual_lr: 0.01609, rho: 1.022}
  seeds: [7000]
  best_trial: 8
  untuned: {solved: true, error: 0.2282}
  errors: [0.2314, 0.2315, 0.23]
- seed: 7
  solver: {lr: 0.0016, dual_lr: 0.03015, rho: 0.5466}
  seeds: [8000]
  best_trial: 6
  untuned: {solved: true, error: 0.2269}
  errors: [0.2263, 0.2246, 0.23]
- seed: 8
  solver: {lr: 0.1705, dual_lr: 0.8512, rho: 0.004125}
  seeds: [9000]
  best_trial: 5
  untuned: {solved: true, error: 0.2249}
  errors: [0.2255, 0.2255, 0.2248]
- seed: 9
  solver: {lr: 0.6677, dual_lr: 0.1687, rho: 5.706}
  seeds: [10000]
  best_trial: 6
  untuned: {solved: true, error: 0.2309}
  errors: [null, 0.2297, 0.2273]
