format: 2
solver: {proxy: true, lr: 0.004212, constraint_lr: 0.004808, threshold: 0.0004697}
provenance:
  study: b9db5179eae7be31
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  tuned_for: {constants: 44136fa355b3678a, file: 053494a89f8a6a1a, problem: 98d7a30f99952599}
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
  solver: {proxy: true, lr: 0.02191, constraint_lr: 1.718, threshold: 0.06119}
  seeds: [1000]
  best_trial: 2
  untuned: {solved: true, error: 0.2957}
  errors: [0.2685, null, 0.477]
- seed: 1
  solver: {proxy: true, lr: 0.006242, constraint_lr: 0.02314, threshold: 3.646e-05}
  seeds: [2000]
  best_trial: 6
  untuned: {solved: true, error: 0.2832}
  errors: [0.3627, null, null]
- seed: 2
  solver: {proxy: true, lr: 0.004212, constraint_lr: 0.004808, threshold: 0.0004697}
  seeds: [3000]
  best_trial: 8
  untuned: {solved: true, error: 0.2782}
  errors: [0.3647, null, null]
- seed: 3
  solver: {proxy: true, lr: 0.01586, constraint_lr: 0.01331, threshold: 0.00823}
  seeds: [4000]
  best_trial: 3
  untuned: {solved: true, error: 0.3283}
  errors: [null, 0.2244, null]
- seed: 4
  solver: {proxy: true, lr: 0.005394, constraint_lr: 0.0124, threshold: 0.0001071}
  seeds: [5000]
  best_trial: 7
  untuned: {solved: true, error: 0.2682}
  errors: [null, null, null]
- seed: 5
  solver: {proxy: true, lr: 0.002353, constraint_lr: 0.1802, threshold: 0.0007778}
  seeds: [6000]
  best_trial: 7
  untuned: {solved: true, error: 0.3634}
  errors: [null, null, 0.4389]
- seed: 6
  solver: {proxy: true, lr: 0.026, constraint_lr: 0.01586, threshold: 7.804e-05}
  seeds: [7000]
  best_trial: 7
  untuned: {solved: true, error: 0.3183}
  errors: [null, null, null]
- seed: 7
  solver: {proxy: false, lr: 0.1241, constraint_lr: 0.02923, threshold: 0.007808}
  seeds: [8000]
  best_trial: 4
  untuned: {solved: true, error: 0.3835}
  errors: [null, null, 0.3006]
- seed: 8
  solver: {proxy: true, lr: 0.01, constraint_lr: 0.05, threshold: 0.0001}
  seeds: [9000]
  best_trial: 1
  untuned: {solved: true, error: 0.3133}
  errors: [null, null, 0.2886]
- seed: 9
  solver: {proxy: true, lr: 0.01657, constraint_lr: 0.01727, threshold: 0.0001731}
  seeds: [10000]
  best_trial: 8
  untuned: {solved: true, error: 0.2782}
  errors: [0.3226, 0.4309, null]
