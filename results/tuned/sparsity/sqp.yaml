format: 2
solver: {lr: 48.9, damping: 2.424e-06}
provenance:
  study: bd14ad39f5c6d1aa
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  overrides: {}
  sampler: Halton points over the whole ranges, then as many around the best
  space:
    lr: [0.01, 30000.0]
    damping: [1.0e-07, 100.0]
  held: {}
  trials: 24
  margin: 0.5
  crowded_edges: []
studies:
- seed: 0
  solver: {lr: 182.4, damping: 4.16e-05}
  seeds: [1000]
  best_trial: 5
  untuned: {solved: false, error: 0.8587}
  errors: [null, null, null, 0.8275, null, null, null, 0.8435, 0.83, 0.8665, null]
- seed: 1
  solver: {lr: 8367.0, damping: 0.1181}
  seeds: [2000]
  best_trial: 12
  untuned: {solved: false, error: 0.8853}
  errors: [null, null, null, null, null, null, null, null, null, null, 0.8615]
- seed: 2
  solver: {lr: 60.21, damping: 0.2216}
  seeds: [3000]
  best_trial: 16
  untuned: {solved: false, error: 0.8714}
  errors: [0.8655, null, null, 0.8625, null, null, null, null, null, null, null]
- seed: 3
  solver: {lr: 3579.0, damping: 1.676e-06}
  seeds: [4000]
  best_trial: 3
  untuned: {solved: false, error: 0.8878}
  errors: [null, 0.82, null, null, 0.8305, null, null, null, null, 0.823, null]
- seed: 4
  solver: {lr: 72.44, damping: 1.483e-05}
  seeds: [5000]
  best_trial: 21
  untuned: {solved: false, error: 0.8903}
  errors: [null, null, null, null, null, 0.8635, null, null, null, null, null]
- seed: 5
  solver: {lr: 83.42, damping: 2.022e-05}
  seeds: [6000]
  best_trial: 15
  untuned: {solved: false, error: 0.9006}
  errors: [null, null, null, null, null, null, null, null, null, null, 0.867]
- seed: 6
  solver: {lr: 4.319, damping: 0.7551}
  seeds: [7000]
  best_trial: 14
  untuned: {solved: false, error: 0.8981}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 7
  solver: {lr: 48.9, damping: 2.424e-06}
  seeds: [8000]
  best_trial: 4
  untuned: {solved: false, error: 0.8513}
  errors: [null, null, 0.822, null, null, 0.8675, null, null, null, null, null]
- seed: 8
  solver: {lr: 5009.0, damping: 0.0006269}
  seeds: [9000]
  best_trial: 9
  untuned: {solved: false, error: 0.8444}
  errors: [null, 0.858, null, null, null, null, null, 0.806, null, null, null]
- seed: 9
  solver: {lr: 42.56, damping: 1.988}
  seeds: [10000]
  best_trial: 12
  untuned: {solved: false, error: 0.913}
  errors: [null, null, null, null, null, null, null, null, null, null, 0.7635]
