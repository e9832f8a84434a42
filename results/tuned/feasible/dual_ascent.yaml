format: 2
solver: {lr: 0.0641, dual_lr: 12.53}
provenance:
  study: f2f4f43451bc34d7
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  overrides: {}
  sampler: Halton points over the whole ranges, then as many around the best
  space:
    lr: [0.0002, 1.0]
    dual_lr: [0.0001, 30.0]
  held: {}
  trials: 24
  margin: 0.5
  crowded_edges: []
studies:
- seed: 0
  solver: {lr: 0.02174, dual_lr: 11.67}
  seeds: [1000]
  best_trial: 21
  untuned: {solved: false, error: 0.03064}
  errors: [null, null, null, null, null, null, null, null, 0.04178, null, null]
- seed: 1
  solver: {lr: 0.0641, dual_lr: 12.53}
  seeds: [2000]
  best_trial: 19
  untuned: {solved: false, error: 0.02786}
  errors: [null, null, null, null, null, null, null, 0.039, null, null, null]
- seed: 2
  solver: {lr: 0.01861, dual_lr: 23.29}
  seeds: [3000]
  best_trial: 17
  untuned: {solved: false, error: 0.04178}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 3
  solver: {lr: 0.1238, dual_lr: 0.1431}
  seeds: [4000]
  best_trial: 18
  untuned: {solved: false, error: 0.03064}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 4
  solver: {lr: 0.02319, dual_lr: 2.417}
  seeds: [5000]
  best_trial: 5
  untuned: {solved: false, error: 0.06685}
  errors: [null, null, null, 0.03343, null, null, null, null, null, null, null]
- seed: 5
  solver: {lr: 0.04355, dual_lr: 8.009}
  seeds: [6000]
  best_trial: 18
  untuned: {solved: false, error: 0.02507}
  errors: [null, null, null, null, null, null, 0.03621, null, null, null, null]
- seed: 6
  solver: {lr: 0.05353, dual_lr: 2.921}
  seeds: [7000]
  best_trial: 19
  untuned: {solved: false, error: 0.03064}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 7
  solver: {lr: 0.06074, dual_lr: 7.731}
  seeds: [8000]
  best_trial: 15
  untuned: {solved: false, error: 0.02507}
  errors: [null, null, null, 0.039, null, null, null, null, null, null, null]
- seed: 8
  solver: {lr: 0.06763, dual_lr: 6.109}
  seeds: [9000]
  best_trial: 24
  untuned: {solved: false, error: 0.02786}
  errors: [0.039, null, null, null, null, null, null, null, null, null, null]
- seed: 9
  solver: {lr: 0.1689, dual_lr: 0.1663}
  seeds: [10000]
  best_trial: 14
  untuned: {solved: false, error: 0.0195}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
