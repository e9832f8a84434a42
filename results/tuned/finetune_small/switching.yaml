format: 2
solver: {lr: 0.01576, constraint_lr: 0.0381, threshold: 0.008633}
provenance:
  study: f3e7b90b5afd9fe1
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  tuned_for: {constants: 44136fa355b3678a, file: 1703b720262dbe24, problem: 458cb087ef744e02}
  overrides: {}
  sampler: Halton points over the whole ranges, then as many around the best
  space:
    lr: [0.0002, 1.0]
    constraint_lr: [5.0e-05, 100.0]
    threshold: [1.0e-06, 3.0]
  held: {}
  trials: 24
  margin: 0.5
  crowded_edges: []
studies:
- seed: 0
  solver: {lr: 0.02277, constraint_lr: 0.01198, threshold: 2.378e-05}
  seeds: [1000]
  best_trial: 18
  untuned: {solved: true, error: 132.5}
  errors: [null, 139.6, null, null, 118.4, 166.9, null, 126.1, null, 147.2, 138.4]
- seed: 1
  solver: {lr: 0.01576, constraint_lr: 0.0381, threshold: 0.008633}
  seeds: [2000]
  best_trial: 12
  untuned: {solved: true, error: 124.5}
  errors: [null, null, null, 182.2, null, null, null, 143.3, null, 140.7, 114.2]
- seed: 2
  solver: {lr: 0.04874, constraint_lr: 0.07187, threshold: 6.836e-05}
  seeds: [3000]
  best_trial: 19
  untuned: {solved: true, error: 132.3}
  errors: [199.8, null, 162.7, null, 164.5, null, 146.4, null, 187.5, 130.7, null]
- seed: 3
  solver: {lr: 0.04735, constraint_lr: 0.06362, threshold: 2.978e-05}
  seeds: [4000]
  best_trial: 13
  untuned: {solved: true, error: 115.1}
  errors: [null, 225.6, 166.7, null, null, 180.3, null, null, 135.3, 235.4, null]
- seed: 4
  solver: {lr: 0.0283, constraint_lr: 0.02858, threshold: 0.001783}
  seeds: [5000]
  best_trial: 15
  untuned: {solved: true, error: 117.3}
  errors: [null, 187.8, null, 217.8, null, null, 136.4, 189.5, null, null, null]
- seed: 5
  solver: {lr: 0.038, constraint_lr: 0.0374, threshold: 0.001394}
  seeds: [6000]
  best_trial: 17
  untuned: {solved: true, error: 125.9}
  errors: [188.8, null, 224.5, null, null, null, 190.6, 150.4, null, null, 212.5]
- seed: 6
  solver: {lr: 0.05398, constraint_lr: 0.1552, threshold: 9.749e-06}
  seeds: [7000]
  best_trial: 15
  untuned: {solved: true, error: 136.6}
  errors: [null, 204.8, null, null, null, 166.6, null, 157.6, 157.6, 220.2, null]
- seed: 7
  solver: {lr: 0.05438, constraint_lr: 0.09266, threshold: 0.0001095}
  seeds: [8000]
  best_trial: 20
  untuned: {solved: true, error: 127.6}
  errors: [null, 177.6, null, null, null, 206.5, null, 175.9, null, 170.4, null]
- seed: 8
  solver: {lr: 0.01, constraint_lr: 0.05, threshold: 0.0001}
  seeds: [9000]
  best_trial: 1
  untuned: {solved: true, error: 120.2}
  errors: [187.3, null, 226.1, 138.8, null, null, 189.7, null, 155.3, null, 213.6]
- seed: 9
  solver: {lr: 0.0256, constraint_lr: 0.03938, threshold: 5.691e-05}
  seeds: [10000]
  best_trial: 21
  untuned: {solved: true, error: 142.5}
  errors: [null, 189.3, null, 158.3, 141.9, 160.1, null, null, null, 179.5, null]
