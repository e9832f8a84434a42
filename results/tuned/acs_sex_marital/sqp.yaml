format: 2
solver: {proxy: false, lr: 144.0, damping: 0.05072}
provenance:
  study: 2d1c2efd127ef215
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  overrides: {}
  sampler: Halton points over the whole ranges, then as many around the best
  space:
    proxy: [false, true]
    lr: [0.01, 30000.0]
    damping: [1.0e-07, 100.0]
  held: {}
  trials: 24
  margin: 0.5
  crowded_edges: []
studies:
- seed: 0
  solver: {proxy: false, lr: 16940.0, damping: 5.928e-06}
  seeds: [1000]
  best_trial: 17
  untuned: {solved: false, error: 0.5429}
  errors: [null, null, 0.4275, 0.383, null, null, null, null, null, 0.3998, null]
- seed: 1
  solver: {proxy: false, lr: 320.1, damping: 0.000832}
  seeds: [2000]
  best_trial: 18
  untuned: {solved: false, error: 0.5596}
  errors: [null, 0.397, null, null, null, null, null, null, null, null, 0.4023]
- seed: 2
  solver: {proxy: false, lr: 144.0, damping: 0.05072}
  seeds: [3000]
  best_trial: 9
  untuned: {solved: false, error: 0.4392}
  errors: [null, null, null, null, null, null, null, 0.3873, null, null, null]
- seed: 3
  solver: {proxy: false, lr: 10440.0, damping: 0.0001859}
  seeds: [4000]
  best_trial: 15
  untuned: {solved: false, error: 0.4407}
  errors: [null, null, null, 0.3453, null, null, 0.393, null, null, null, null]
- seed: 4
  solver: {proxy: false, lr: 172.0, damping: 0.0639}
  seeds: [5000]
  best_trial: 23
  untuned: {solved: false, error: 0.4931}
  errors: [0.4333, null, null, null, null, null, null, null, null, null, 0.4015]
- seed: 5
  solver: {proxy: true, lr: 4433.0, damping: 0.6904}
  seeds: [6000]
  best_trial: 8
  untuned: {solved: false, error: 0.4393}
  errors: [null, null, 0.408, 0.3922, null, null, 0.3706, null, null, 0.3893, null]
- seed: 6
  solver: {proxy: true, lr: 1002.0, damping: 0.001091}
  seeds: [7000]
  best_trial: 2
  untuned: {solved: false, error: 0.4418}
  errors: [0.3748, null, null, null, null, null, null, null, null, 0.3959, null]
- seed: 7
  solver: {proxy: true, lr: 1215.0, damping: 0.0001821}
  seeds: [8000]
  best_trial: 22
  untuned: {solved: false, error: 0.5608}
  errors: [null, null, null, null, 0.4216, null, null, 0.4061, null, null, null]
- seed: 8
  solver: {proxy: true, lr: 88.27, damping: 0.202}
  seeds: [9000]
  best_trial: 14
  untuned: {solved: false, error: 0.5608}
  errors: [null, null, null, null, null, null, null, 0.3925, null, null, null]
- seed: 9
  solver: {proxy: false, lr: 183.4, damping: 0.1233}
  seeds: [10000]
  best_trial: 18
  untuned: {solved: false, error: 0.6029}
  errors: [null, 0.4043, 0.4177, null, null, null, null, null, null, null, null]
