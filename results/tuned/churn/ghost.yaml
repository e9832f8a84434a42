format: 2
solver: {proxy: true, lr: 0.3739, lr_decay: 0.002024}
provenance:
  study: 5caaa7911e90a473
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  overrides: {}
  sampler: Halton points over the whole ranges, then as many around the best
  space:
    proxy: [false, true]
    lr: [0.01, 3.0]
    lr_decay: [0.001, 0.3]
  held: {}
  trials: 4
  margin: 0.5
  crowded_edges: []
studies:
- seed: 0
  solver: {proxy: false, lr: 0.07709, lr_decay: 0.002941}
  seeds: [1000]
  best_trial: 2
  untuned: {solved: false, error: 0.2354}
  errors: [null]
- seed: 1
  solver: {proxy: false, lr: 0.2255, lr_decay: 0.04127}
  seeds: [2000]
  best_trial: 4
  untuned: {solved: false, error: 0.2362}
  errors: [null]
- seed: 2
  solver: {proxy: true, lr: 0.01, lr_decay: 0.05}
  seeds: [3000]
  best_trial: 1
  untuned: {solved: false, error: 0.5519}
  errors: [null]
- seed: 3
  solver: {proxy: false, lr: 0.7117, lr_decay: 0.06375}
  seeds: [4000]
  best_trial: 3
  untuned: {solved: false, error: 0.2362}
  errors: [null]
- seed: 4
  solver: {proxy: false, lr: 0.08678, lr_decay: 0.01464}
  seeds: [5000]
  best_trial: 4
  untuned: {solved: false, error: 0.2342}
  errors: [null]
- seed: 5
  solver: {proxy: true, lr: 0.9374, lr_decay: 0.04542}
  seeds: [6000]
  best_trial: 2
  untuned: {solved: false, error: 0.2362}
  errors: [null]
- seed: 6
  solver: {proxy: false, lr: 0.143, lr_decay: 0.05964}
  seeds: [7000]
  best_trial: 2
  untuned: {solved: false, error: 0.239}
  errors: [null]
- seed: 7
  solver: {proxy: true, lr: 0.3739, lr_decay: 0.002024}
  seeds: [8000]
  best_trial: 3
  untuned: {solved: false, error: 0.2365}
  errors: [null]
- seed: 8
  solver: {proxy: true, lr: 0.4083, lr_decay: 0.003856}
  seeds: [9000]
  best_trial: 3
  untuned: {solved: false, error: 0.2362}
  errors: [null]
- seed: 9
  solver: {proxy: false, lr: 0.5476, lr_decay: 0.05091}
  seeds: [10000]
  best_trial: 4
  untuned: {solved: false, error: 0.2362}
  errors: [null]
