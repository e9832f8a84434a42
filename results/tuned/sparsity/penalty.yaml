format: 2
solver: {lr: 0.0392, weight: 2.809}
provenance:
  study: 9fe4d6114d8043e9
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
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
  solver: {lr: 0.08697, weight: 7.474}
  seeds: [1000]
  best_trial: 23
  untuned: {solved: false, error: 0.1232}
  errors: [0.1595, null, null, null, 0.3305, null, null, null, null, null, null]
- seed: 1
  solver: {lr: 0.03191, weight: 5.351}
  seeds: [2000]
  best_trial: 22
  untuned: {solved: false, error: 0.1142}
  errors: [null, null, null, null, null, null, null, null, null, 0.243, null]
- seed: 2
  solver: {lr: 0.0753, weight: 3.757}
  seeds: [3000]
  best_trial: 14
  untuned: {solved: false, error: 0.1525}
  errors: [null, null, null, null, null, null, null, null, null, null, 0.1945]
- seed: 3
  solver: {lr: 0.08786, weight: 2.211}
  seeds: [4000]
  best_trial: 23
  untuned: {solved: false, error: 0.1162}
  errors: [null, null, null, null, null, null, 0.634, null, 0.693, null, null]
- seed: 4
  solver: {lr: 0.1193, weight: 9.73}
  seeds: [5000]
  best_trial: 19
  untuned: {solved: false, error: 0.1223}
  errors: [0.7035, null, null, null, null, null, null, null, null, null, null]
- seed: 5
  solver: {lr: 0.07399, weight: 5.773}
  seeds: [6000]
  best_trial: 20
  untuned: {solved: false, error: 0.1581}
  errors: [null, null, 0.601, null, null, null, null, null, null, null, null]
- seed: 6
  solver: {lr: 0.05956, weight: 2.285}
  seeds: [7000]
  best_trial: 20
  untuned: {solved: false, error: 0.1245}
  errors: [null, 0.8335, null, null, null, 0.485, null, null, null, null, null]
- seed: 7
  solver: {lr: 0.08489, weight: 1.864}
  seeds: [8000]
  best_trial: 17
  untuned: {solved: false, error: 0.1331}
  errors: [0.215, null, null, null, null, null, null, null, null, null, null]
- seed: 8
  solver: {lr: 0.0392, weight: 2.809}
  seeds: [9000]
  best_trial: 18
  untuned: {solved: false, error: 0.1428}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 9
  solver: {lr: 0.04403, weight: 4.369}
  seeds: [10000]
  best_trial: 15
  untuned: {solved: false, error: 0.1068}
  errors: [null, 0.211, null, null, null, null, null, 0.5995, null, null, null]
