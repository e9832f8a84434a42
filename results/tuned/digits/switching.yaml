format: 2
solver: {lr: 0.000608, constraint_lr: 0.01076, threshold: 0.2798}
provenance:
  study: 19e2bedd96dd7766
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  overrides: {}
  sampler: Halton points over the whole ranges, then as many around the best
  space:
    lr: [0.0002, 1.0]
    constraint_lr: [5.0e-05, 1.0]
    threshold: [0.0001, 3.0]
  held: {}
  trials: 24
  margin: 0.5
  crowded_edges: []
studies:
- seed: 0
  solver: {lr: 0.000608, constraint_lr: 0.01076, threshold: 0.2798}
  seeds: [1000]
  best_trial: 18
  untuned: {solved: false, error: 0.3203}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 1
  solver: {lr: 0.1399, constraint_lr: 0.01336, threshold: 0.3132}
  seeds: [2000]
  best_trial: 13
  untuned: {solved: false, error: 0.8997}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 2
  solver: {lr: 0.01255, constraint_lr: 0.008861, threshold: 0.000562}
  seeds: [3000]
  best_trial: 19
  untuned: {solved: false, error: 0.8106}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 3
  solver: {lr: 0.705, constraint_lr: 0.0105, threshold: 0.007791}
  seeds: [4000]
  best_trial: 20
  untuned: {solved: false, error: 0.8997}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 4
  solver: {lr: 0.8146, constraint_lr: 0.007136, threshold: 0.00674}
  seeds: [5000]
  best_trial: 3
  untuned: {solved: false, error: 0.8997}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 5
  solver: {lr: 0.1326, constraint_lr: 0.00626, threshold: 0.01251}
  seeds: [6000]
  best_trial: 19
  untuned: {solved: false, error: 0.8997}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 6
  solver: {lr: 0.01078, constraint_lr: 0.01401, threshold: 0.001888}
  seeds: [7000]
  best_trial: 19
  untuned: {solved: false, error: 0.7187}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 7
  solver: {lr: 0.08559, constraint_lr: 0.009464, threshold: 0.007765}
  seeds: [8000]
  best_trial: 16
  untuned: {solved: false, error: 0.8997}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 8
  solver: {lr: 0.04321, constraint_lr: 0.00802, threshold: 0.01417}
  seeds: [9000]
  best_trial: 23
  untuned: {solved: false, error: 0.8997}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 9
  solver: {lr: 0.002808, constraint_lr: 0.01161, threshold: 0.06924}
  seeds: [10000]
  best_trial: 23
  untuned: {solved: false, error: 0.8997}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
