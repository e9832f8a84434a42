format: 2
solver: {lr: 0.1284, dual_lr: 0.5452}
provenance:
  study: ad3bf7bdbeb70fe3
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  tuned_for: {constants: 44136fa355b3678a, file: 74234e98afe7498f, problem: a6c6fbfcb0f5da5f}
  overrides: {}
  sampler: Halton points over the whole ranges, then as many around the best
  space:
    lr: [0.0002, 5.0]
    dual_lr: [0.0001, 30.0]
  held: {}
  trials: 24
  margin: 0.5
  crowded_edges: []
studies:
- seed: 0
  solver: {lr: 0.1611, dual_lr: 0.5415}
  seeds: [1000]
  best_trial: 13
  untuned: {solved: false, error: 0.6529}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 1
  solver: {lr: 0.06679, dual_lr: 0.1052}
  seeds: [2000]
  best_trial: 16
  untuned: {solved: false, error: 0.6345}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 2
  solver: {lr: 0.186, dual_lr: 0.8771}
  seeds: [3000]
  best_trial: 14
  untuned: {solved: false, error: 0.6319}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 3
  solver: {lr: 0.1675, dual_lr: 3.763}
  seeds: [4000]
  best_trial: 18
  untuned: {solved: false, error: 0.6725}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 4
  solver: {lr: 0.1049, dual_lr: 0.9354}
  seeds: [5000]
  best_trial: 21
  untuned: {solved: false, error: 0.6493}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 5
  solver: {lr: 0.1177, dual_lr: 0.3896}
  seeds: [6000]
  best_trial: 21
  untuned: {solved: false, error: 0.6674}
  errors: [null, null, 0.08929, null, null, null, null, null, null, null, null]
- seed: 6
  solver: {lr: 0.1808, dual_lr: 4.622}
  seeds: [7000]
  best_trial: 18
  untuned: {solved: false, error: 0.6435}
  errors: [0.5722, null, null, null, null, null, null, null, null, null, null]
- seed: 7
  solver: {lr: 0.1215, dual_lr: 5.143}
  seeds: [8000]
  best_trial: 20
  untuned: {solved: false, error: 0.635}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 8
  solver: {lr: 0.1284, dual_lr: 0.5452}
  seeds: [9000]
  best_trial: 12
  untuned: {solved: false, error: 0.6441}
  errors: [null, null, null, null, null, null, null, null, null, null, 0.103]
- seed: 9
  solver: {lr: 0.1539, dual_lr: 8.729}
  seeds: [10000]
  best_trial: 21
  untuned: {solved: false, error: 0.6524}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
