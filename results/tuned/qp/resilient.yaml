format: 2
solver: {lr: 0.001551, dual_lr: 0.008119, cost: 4.524}
provenance:
  study: 5f333156aae1e2c1
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  overrides: {}
  sampler: Halton points over the whole ranges, then as many around the best
  space:
    lr: [0.0002, 1.0]
    dual_lr: [0.0001, 30.0]
    cost: [0.1, 900.0]
  held: {}
  trials: 24
  margin: 0.5
  crowded_edges: []
studies:
- seed: 0
  solver: {lr: 0.001633, dual_lr: 0.004211, cost: 0.1974}
  seeds: [1000]
  best_trial: 13
  untuned: {solved: false, error: 0.01464}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 1
  solver: {lr: 0.003789, dual_lr: 0.01177, cost: 3.341}
  seeds: [2000]
  best_trial: 16
  untuned: {solved: false, error: 0.03456}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 2
  solver: {lr: 0.2247, dual_lr: 0.001706, cost: 1.26}
  seeds: [3000]
  best_trial: 17
  untuned: {solved: false, error: 0.2509}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 3
  solver: {lr: 0.0004428, dual_lr: 16.02, cost: 74.22}
  seeds: [4000]
  best_trial: 18
  untuned: {solved: false, error: 0.2018}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 4
  solver: {lr: 0.01174, dual_lr: 0.001916, cost: 0.1448}
  seeds: [5000]
  best_trial: 5
  untuned: {solved: false, error: 0.1194}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 5
  solver: {lr: 0.005464, dual_lr: 0.003797, cost: 2.183}
  seeds: [6000]
  best_trial: 22
  untuned: {solved: false, error: 0.2289}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 6
  solver: {lr: 0.001551, dual_lr: 0.008119, cost: 4.524}
  seeds: [7000]
  best_trial: 8
  untuned: {solved: false, error: 0.06224}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 7
  solver: {lr: 0.0002175, dual_lr: 8.583, cost: 0.3343}
  seeds: [8000]
  best_trial: 23
  untuned: {solved: false, error: 0.6565}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 8
  solver: {lr: 0.2317, dual_lr: 0.001642, cost: 51.17}
  seeds: [9000]
  best_trial: 21
  untuned: {solved: false, error: 0.02017}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 9
  solver: {lr: 0.0008647, dual_lr: 0.01275, cost: 0.9453}
  seeds: [10000]
  best_trial: 15
  untuned: {solved: false, error: 0.1183}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
