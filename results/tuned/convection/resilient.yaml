format: 2
solver: {lr: 0.04492, dual_lr: 0.0004277, cost: 873.1}
provenance:
  study: 0c3fa97be3807f58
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
  solver: {lr: 0.03611, dual_lr: 0.05795, cost: 200.1}
  seeds: [1000]
  best_trial: 15
  untuned: {solved: false, error: 0.3293}
  errors: [null, null, 0.05207, null, null, null, null, null, null, null, 0.06227]
- seed: 1
  solver: {lr: 0.02272, dual_lr: 0.02079, cost: 350.4}
  seeds: [2000]
  best_trial: 20
  untuned: {solved: false, error: 0.2009}
  errors: [0.02168, null, null, null, null, null, null, null, null, null, null]
- seed: 2
  solver: {lr: 0.04305, dual_lr: 0.08641, cost: 53.04}
  seeds: [3000]
  best_trial: 22
  untuned: {solved: false, error: 0.3789}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 3
  solver: {lr: 0.06195, dual_lr: 0.0002571, cost: 0.1424}
  seeds: [4000]
  best_trial: 19
  untuned: {solved: false, error: 0.3404}
  errors: [null, null, null, null, null, null, null, null, null, 0.03075, null]
- seed: 4
  solver: {lr: 0.03006, dual_lr: 0.008647, cost: 2.893}
  seeds: [5000]
  best_trial: 13
  untuned: {solved: false, error: 0.3313}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 5
  solver: {lr: 0.03157, dual_lr: 0.0004256, cost: 389.3}
  seeds: [6000]
  best_trial: 13
  untuned: {solved: false, error: 0.2458}
  errors: [null, null, null, null, 0.04011, null, null, null, null, null, null]
- seed: 6
  solver: {lr: 0.05994, dual_lr: 0.006193, cost: 327.3}
  seeds: [7000]
  best_trial: 17
  untuned: {solved: false, error: 0.1961}
  errors: [null, null, null, null, null, null, null, 0.02327, null, null, null]
- seed: 7
  solver: {lr: 0.04492, dual_lr: 0.0004277, cost: 873.1}
  seeds: [8000]
  best_trial: 17
  untuned: {solved: false, error: 0.3149}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 8
  solver: {lr: 0.05783, dual_lr: 0.0006345, cost: 1.942}
  seeds: [9000]
  best_trial: 19
  untuned: {solved: false, error: 0.8346}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 9
  solver: {lr: 0.01203, dual_lr: 0.002458, cost: 0.1806}
  seeds: [10000]
  best_trial: 15
  untuned: {solved: false, error: 0.1822}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
