format: 2
solver: {proxy: false, lr: 0.2681, lr_decay: 0.04939}
provenance:
  study: 01d048d268d67d1a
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
  solver: {proxy: false, lr: 0.003, lr_decay: 0.05}
  seeds: [1000]
  best_trial: 1
  untuned: {solved: false, error: 0.5439}
  errors: [null]
- seed: 1
  solver: {proxy: false, lr: 0.003, lr_decay: 0.05}
  seeds: [2000]
  best_trial: 1
  untuned: {solved: false, error: 0.5512}
  errors: [null]
- seed: 2
  solver: {proxy: false, lr: 0.003, lr_decay: 0.05}
  seeds: [3000]
  best_trial: 1
  untuned: {solved: false, error: 0.4392}
  errors: [null]
- seed: 3
  solver: {proxy: false, lr: 0.02969, lr_decay: 0.02903}
  seeds: [4000]
  best_trial: 4
  untuned: {solved: false, error: 0.4404}
  errors: [0.4327]
- seed: 4
  solver: {proxy: false, lr: 0.02328, lr_decay: 0.07631}
  seeds: [5000]
  best_trial: 3
  untuned: {solved: false, error: 0.4791}
  errors: [null]
- seed: 5
  solver: {proxy: true, lr: 0.01188, lr_decay: 0.01093}
  seeds: [6000]
  best_trial: 2
  untuned: {solved: false, error: 0.4393}
  errors: [0.3944]
- seed: 6
  solver: {proxy: false, lr: 1.621, lr_decay: 0.02292}
  seeds: [7000]
  best_trial: 2
  untuned: {solved: false, error: 0.4418}
  errors: [null]
- seed: 7
  solver: {proxy: true, lr: 0.4012, lr_decay: 0.04464}
  seeds: [8000]
  best_trial: 2
  untuned: {solved: false, error: 0.5608}
  errors: [null]
- seed: 8
  solver: {proxy: false, lr: 0.0272, lr_decay: 0.06484}
  seeds: [9000]
  best_trial: 3
  untuned: {solved: false, error: 0.5608}
  errors: [null]
- seed: 9
  solver: {proxy: false, lr: 0.2681, lr_decay: 0.04939}
  seeds: [10000]
  best_trial: 4
  untuned: {solved: false, error: 0.6099}
  errors: [0.4356]
