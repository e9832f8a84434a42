format: 2
solver: {lr: 0.04191, dual_lr: 0.078, cost: 23.12}
provenance:
  study: 11f81a3da060d831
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
  solver: {lr: 0.08023, dual_lr: 0.1188, cost: 809.6}
  seeds: [1000]
  best_trial: 22
  untuned: {solved: false, error: 0.1142}
  errors: [null, null, null, 0.477, null, null, null, null, null, null, null]
- seed: 1
  solver: {lr: 0.04115, dual_lr: 0.2647, cost: 232.6}
  seeds: [2000]
  best_trial: 23
  untuned: {solved: false, error: 0.1069}
  errors: [null, null, null, null, null, null, null, null, 0.6965, null, null]
- seed: 2
  solver: {lr: 0.1126, dual_lr: 0.1051, cost: 415.6}
  seeds: [3000]
  best_trial: 15
  untuned: {solved: false, error: 0.1357}
  errors: [null, null, null, null, null, null, null, null, 0.8205, null, null]
- seed: 3
  solver: {lr: 0.05507, dual_lr: 0.04859, cost: 121.7}
  seeds: [4000]
  best_trial: 15
  untuned: {solved: false, error: 0.1179}
  errors: [null, null, null, null, 0.221, null, 0.699, null, null, null, 0.5325]
- seed: 4
  solver: {lr: 0.07685, dual_lr: 0.04088, cost: 326.4}
  seeds: [5000]
  best_trial: 20
  untuned: {solved: false, error: 0.1263}
  errors: [null, null, null, 0.581, null, 0.1405, null, null, null, null, null]
- seed: 5
  solver: {lr: 0.07698, dual_lr: 0.04433, cost: 75.9}
  seeds: [6000]
  best_trial: 15
  untuned: {solved: false, error: 0.1252}
  errors: [null, null, null, null, null, 0.4005, null, null, null, null, null]
- seed: 6
  solver: {lr: 0.07904, dual_lr: 0.9212, cost: 93.14}
  seeds: [7000]
  best_trial: 24
  untuned: {solved: false, error: 0.1164}
  errors: [null, null, 0.7325, null, null, null, null, null, null, null, null]
- seed: 7
  solver: {lr: 0.07882, dual_lr: 0.09909, cost: 3.413}
  seeds: [8000]
  best_trial: 17
  untuned: {solved: false, error: 0.1273}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 8
  solver: {lr: 0.04191, dual_lr: 0.078, cost: 23.12}
  seeds: [9000]
  best_trial: 24
  untuned: {solved: false, error: 0.1473}
  errors: [null, null, null, 0.364, null, 0.7895, null, null, null, null, null]
- seed: 9
  solver: {lr: 0.09421, dual_lr: 0.05341, cost: 184.1}
  seeds: [10000]
  best_trial: 17
  untuned: {solved: false, error: 0.118}
  errors: [null, 0.454, null, null, null, null, null, null, null, null, 0.274]
