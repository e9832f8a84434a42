format: 2
solver: {proxy: true, lr: 0.001427, dual_lr: 0.1066, cost: 0.1293}
provenance:
  study: 1bd1acf65fea242f
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  overrides: {}
  sampler: Halton points over the whole ranges, then as many around the best
  space:
    proxy: [false, true]
    lr: [0.0002, 1.0]
    dual_lr: [0.0001, 30.0]
    cost: [0.1, 900.0]
  held: {}
  trials: 24
  margin: 0.5
  crowded_edges: []
studies:
- seed: 0
  solver: {proxy: true, lr: 0.001427, dual_lr: 0.1066, cost: 0.1293}
  seeds: [1000]
  best_trial: 16
  untuned: {solved: false, error: 0.2448}
  errors: [null, 0.2268, 0.3208, null, 0.4202, 0.2272, null, null, 0.3485, null, null]
- seed: 1
  solver: {proxy: false, lr: 0.003, dual_lr: 0.01, cost: 1.0}
  seeds: [2000]
  best_trial: 1
  untuned: {solved: true, error: 0.2278}
  errors: [null, 0.3721, 0.2561, null, null, null, null, 0.4196, null, null, null]
- seed: 2
  solver: {proxy: false, lr: 0.0008188, dual_lr: 0.1037, cost: 0.3218}
  seeds: [3000]
  best_trial: 22
  untuned: {solved: true, error: 0.2339}
  errors: [0.2912, 0.2472, null, null, 0.4425, null, null, 0.2603, null, 0.2776, 0.2415]
- seed: 3
  solver: {proxy: false, lr: 0.001107, dual_lr: 0.2092, cost: 504.9}
  seeds: [4000]
  best_trial: 20
  untuned: {solved: false, error: 0.2072}
  errors: [0.4473, null, null, 0.237, null, null, 0.2577, null, null, 0.2286, 0.4521]
- seed: 4
  solver: {proxy: false, lr: 0.003, dual_lr: 0.01, cost: 1.0}
  seeds: [5000]
  best_trial: 1
  untuned: {solved: true, error: 0.2235}
  errors: [0.4202, null, null, 0.3647, null, null, null, 0.368, 0.259, null, 0.3067]
- seed: 5
  solver: {proxy: true, lr: 0.0004563, dual_lr: 0.006956, cost: 0.3921}
  seeds: [6000]
  best_trial: 14
  untuned: {solved: false, error: 0.2082}
  errors: [0.3576, 0.2844, null, null, 0.3987, 0.2277, 0.3818, null, 0.2694, null, null]
- seed: 6
  solver: {proxy: false, lr: 0.02996, dual_lr: 0.003725, cost: 0.5126}
  seeds: [7000]
  best_trial: 9
  untuned: {solved: false, error: 0.2399}
  errors: [0.3436, null, null, 0.249, 0.4322, null, 0.2321, 0.2341, null, 0.3605, null]
- seed: 7
  solver: {proxy: true, lr: 0.0005977, dual_lr: 0.03462, cost: 8.739}
  seeds: [8000]
  best_trial: 13
  untuned: {solved: false, error: 0.2065}
  errors: [null, null, 0.3848, 0.2351, 0.439, null, null, null, 0.2326, null, 0.4259]
- seed: 8
  solver: {proxy: false, lr: 0.02868, dual_lr: 0.001361, cost: 479.3}
  seeds: [9000]
  best_trial: 11
  untuned: {solved: false, error: 0.2383}
  errors: [null, 0.308, null, 0.277, 0.2406, 0.4453, null, null, null, 0.2333, 0.3127]
- seed: 9
  solver: {proxy: false, lr: 0.0014, dual_lr: 0.005125, cost: 0.6065}
  seeds: [10000]
  best_trial: 10
  untuned: {solved: false, error: 0.2217}
  errors: [0.2769, null, null, null, null, null, null, null, 0.2286, 0.3927, null]
