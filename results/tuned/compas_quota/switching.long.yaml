format: 2
solver: {proxy: false, lr: 0.132, constraint_lr: 0.01551, threshold: 0.000148}
provenance:
  study: 340d4d846ce03058
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  tuned_for: {constants: 44136fa355b3678a, file: 74234e98afe7498f, problem: 5a23ab08880697b2}
  overrides: {}
  sampler: Halton points over the whole ranges, then as many around the best
  space:
    proxy: [false, true]
    lr: [0.0002, 1.0]
    constraint_lr: [5.0e-05, 100.0]
    threshold: [1.0e-06, 3.0]
  held: {}
  trials: 8
  margin: 0.5
  crowded_edges: []
studies:
- seed: 0
  solver: {proxy: false, lr: 0.03, constraint_lr: 0.05, threshold: 0.0001}
  seeds: [1000]
  best_trial: 1
  untuned: {solved: true, error: 0.3741}
  errors: [null, null, null]
- seed: 1
  solver: {proxy: false, lr: 0.1458, constraint_lr: 0.07558, threshold: 0.001577}
  seeds: [2000]
  best_trial: 7
  untuned: {solved: true, error: 0.3579}
  errors: [null, null, null]
- seed: 2
  solver: {proxy: false, lr: 0.0214, constraint_lr: 0.04417, threshold: 0.0008761}
  seeds: [3000]
  best_trial: 6
  untuned: {solved: true, error: 0.3547}
  errors: [null, null, null]
- seed: 3
  solver: {proxy: false, lr: 0.03, constraint_lr: 0.05, threshold: 0.0001}
  seeds: [4000]
  best_trial: 1
  untuned: {solved: true, error: 0.3927}
  errors: [null, null, null]
- seed: 4
  solver: {proxy: false, lr: 0.2058, constraint_lr: 0.1504, threshold: 0.0002042}
  seeds: [5000]
  best_trial: 5
  untuned: {solved: false, error: 0.3781}
  errors: [null, null, null]
- seed: 5
  solver: {proxy: false, lr: 0.144, constraint_lr: 0.2473, threshold: 0.00167}
  seeds: [6000]
  best_trial: 8
  untuned: {solved: false, error: 0.3466}
  errors: [null, null, null]
- seed: 6
  solver: {proxy: false, lr: 0.132, constraint_lr: 0.01551, threshold: 0.000148}
  seeds: [7000]
  best_trial: 7
  untuned: {solved: true, error: 0.3644}
  errors: [null, null, 0.3245]
- seed: 7
  solver: {proxy: false, lr: 0.4771, constraint_lr: 0.005883, threshold: 0.0001362}
  seeds: [8000]
  best_trial: 7
  untuned: {solved: true, error: 0.3595}
  errors: [null, 0.3391, null]
- seed: 8
  solver: {proxy: false, lr: 0.1399, constraint_lr: 0.01078, threshold: 0.0008272}
  seeds: [9000]
  best_trial: 7
  untuned: {solved: true, error: 0.3514}
  errors: [0.3634, null, null]
- seed: 9
  solver: {proxy: false, lr: 0.03, constraint_lr: 0.05, threshold: 0.0001}
  seeds: [10000]
  best_trial: 1
  untuned: {solved: true, error: 0.3692}
  errors: [null, 0.3774, null]
