format: 2
solver: {proxy: true, lr: 0.01114, weight: 0.4945}
provenance:
  study: 61c9344a6d26568b
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  tuned_for: {constants: 44136fa355b3678a, file: 74234e98afe7498f, problem: 5a23ab08880697b2}
  overrides: {}
  sampler: Halton points over the whole ranges, then as many around the best
  space:
    proxy: [false, true]
    lr: [0.0002, 1.0]
    weight: [0.002, 200.0]
  held: {}
  trials: 8
  margin: 0.5
  crowded_edges: []
studies:
- seed: 0
  solver: {proxy: false, lr: 0.734, weight: 15.58}
  seeds: [1000]
  best_trial: 3
  untuned: {solved: false, error: 0.3919}
  errors: [null, 0.351, null]
- seed: 1
  solver: {proxy: true, lr: 0.0002955, weight: 0.1926}
  seeds: [2000]
  best_trial: 4
  untuned: {solved: false, error: 0.3474}
  errors: [0.4293, null, 0.3413]
- seed: 2
  solver: {proxy: false, lr: 0.03, weight: 1.0}
  seeds: [3000]
  best_trial: 1
  untuned: {solved: false, error: 0.3514}
  errors: [null, null, null]
- seed: 3
  solver: {proxy: false, lr: 0.1622, weight: 5.41}
  seeds: [4000]
  best_trial: 5
  untuned: {solved: false, error: 0.3684}
  errors: [null, null, null]
- seed: 4
  solver: {proxy: true, lr: 0.0008023, weight: 18.51}
  seeds: [5000]
  best_trial: 6
  untuned: {solved: false, error: 0.3466}
  errors: [0.4174, 0.3396, null]
- seed: 5
  solver: {proxy: false, lr: 0.03, weight: 1.0}
  seeds: [6000]
  best_trial: 1
  untuned: {solved: true, error: 0.3417}
  errors: [null, 0.3656, null]
- seed: 6
  solver: {proxy: true, lr: 0.01114, weight: 0.4945}
  seeds: [7000]
  best_trial: 8
  untuned: {solved: false, error: 0.3765}
  errors: [null, null, 0.3315]
- seed: 7
  solver: {proxy: false, lr: 0.554, weight: 31.58}
  seeds: [8000]
  best_trial: 8
  untuned: {solved: false, error: 0.3563}
  errors: [null, null, 0.3483]
- seed: 8
  solver: {proxy: true, lr: 0.0003534, weight: 3.346}
  seeds: [9000]
  best_trial: 8
  untuned: {solved: false, error: 0.3652}
  errors: [0.3494, 0.3607, null]
- seed: 9
  solver: {proxy: true, lr: 0.3774, weight: 0.444}
  seeds: [10000]
  best_trial: 3
  untuned: {solved: false, error: 0.353}
  errors: [null, 0.3413, null]
