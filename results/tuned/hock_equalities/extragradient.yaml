format: 2
solver: {lr: 0.002489, dual_lr: 0.08091}
provenance:
  study: ebdd619aadac22be
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  tuned_for: {constants: 44136fa355b3678a, file: 74234e98afe7498f, problem: 8386401eef09054f}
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
  solver: {lr: 0.002193, dual_lr: 2.802}
  seeds: [1000]
  best_trial: 21
  untuned: {solved: false, error: 0.7063}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 1
  solver: {lr: 0.002489, dual_lr: 0.08091}
  seeds: [2000]
  best_trial: 15
  untuned: {solved: false, error: 0.6959}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 2
  solver: {lr: 0.002325, dual_lr: 0.008171}
  seeds: [3000]
  best_trial: 18
  untuned: {solved: false, error: 0.6971}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 3
  solver: {lr: 0.002856, dual_lr: 0.0112}
  seeds: [4000]
  best_trial: 19
  untuned: {solved: false, error: 0.6835}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 4
  solver: {lr: 0.002676, dual_lr: 19.1}
  seeds: [5000]
  best_trial: 20
  untuned: {solved: false, error: 0.7336}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 5
  solver: {lr: 0.002665, dual_lr: 0.08129}
  seeds: [6000]
  best_trial: 16
  untuned: {solved: false, error: 0.7154}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 6
  solver: {lr: 0.002634, dual_lr: 1.787}
  seeds: [7000]
  best_trial: 18
  untuned: {solved: false, error: 0.6633}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 7
  solver: {lr: 0.002563, dual_lr: 0.07021}
  seeds: [8000]
  best_trial: 8
  untuned: {solved: false, error: 0.7566}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 8
  solver: {lr: 0.002513, dual_lr: 0.008821}
  seeds: [9000]
  best_trial: 17
  untuned: {solved: false, error: 0.708}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 9
  solver: {lr: 0.003369, dual_lr: 0.0008621}
  seeds: [10000]
  best_trial: 13
  untuned: {solved: false, error: 0.7721}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
