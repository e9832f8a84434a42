format: 2
solver: {lr: 0.03924}
provenance:
  study: 4d6894008a18c711
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  tuned_for: {constants: 44136fa355b3678a, file: bbc7c97a2f753287, problem: 08a2729be5c24b31}
  overrides: {}
  sampler: Halton points over the whole ranges, then as many around the best
  space:
    lr: [0.0002, 1.0]
  held: {}
  trials: 24
  margin: 0.5
  crowded_edges: []
studies:
- seed: 0
  solver: {lr: 0.01}
  seeds: [1000]
  best_trial: 1
  untuned: {solved: false, error: 14.47}
  errors: [14.77, 14.47, 14.45, 15.09, 17.15, 14.47, 14.56, 14.67, 14.64, 14.56, 14.44]
- seed: 1
  solver: {lr: 0.03924}
  seeds: [2000]
  best_trial: 20
  untuned: {solved: false, error: 14.79}
  errors: [14.29, 15.19, 14.54, 14.36, 14.36, 14.65, null, 14.28, 14.27, 16.14, 14.36]
- seed: 2
  solver: {lr: 0.03233}
  seeds: [3000]
  best_trial: 24
  untuned: {solved: false, error: 14.54}
  errors: [14.56, 14.47, 16.72, 14.42, 14.45, null, 14.77, 14.43, 14.49, 14.58, 15.25]
- seed: 3
  solver: {lr: 0.04079}
  seeds: [4000]
  best_trial: 23
  untuned: {solved: false, error: 14.51}
  errors: [14.58, 14.59, 16.99, 14.52, 14.55, 14.82, 14.78, 14.5, 14.55, 15.76, 15.5]
- seed: 4
  solver: {lr: 0.09296}
  seeds: [5000]
  best_trial: 4
  untuned: {solved: false, error: 14.07}
  errors: [null, 14.48, 14.46, 14.82, null, 14.63, 14.49, 15.59, null, 14.53, 14.52]
- seed: 5
  solver: {lr: 0.03044}
  seeds: [6000]
  best_trial: 19
  untuned: {solved: false, error: 14.45}
  errors: [14.85, 14.32, 14.37, 14.8, 16.75, 14.32, 14.51, 14.36, 14.67, 14.34, 14.34]
- seed: 6
  solver: {lr: 0.01408}
  seeds: [7000]
  best_trial: 8
  untuned: {solved: false, error: 14.6}
  errors: [14.9, 14.39, 14.39, 14.67, 14.57, 14.37, 14.34, 14.68, 15.9, 14.36, 14.46]
- seed: 7
  solver: {lr: 0.04247}
  seeds: [8000]
  best_trial: 24
  untuned: {solved: false, error: 14.5}
  errors: [null, 14.6, 14.61, 14.84, null, 14.68, 14.57, 15.31, null, 14.64, 14.66]
- seed: 8
  solver: {lr: 0.01138}
  seeds: [9000]
  best_trial: 22
  untuned: {solved: false, error: 14.37}
  errors: [15.0, 14.61, 14.64, 15.37, 16.84, 14.62, 14.76, 14.67, 14.86, 14.64, 14.62]
- seed: 9
  solver: {lr: 0.03302}
  seeds: [10000]
  best_trial: 6
  untuned: {solved: false, error: 14.39}
  errors: [14.61, 14.85, null, 14.59, 14.57, 15.42, 16.88, 14.64, 14.58, 14.98, null]
