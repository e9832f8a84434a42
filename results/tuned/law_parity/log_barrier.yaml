format: 2
solver: {proxy: true, lr: 0.01133, steepness: 0.2235, max_steepness: 427.1}
provenance:
  study: 755cb3d4f30409a9
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  tuned_for: {constants: 44136fa355b3678a, file: a85a94ec89bd8ad6, problem: cad848aac6b3e54d}
  overrides: {}
  sampler: Halton points over the whole ranges, then as many around the best
  space:
    proxy: [false, true]
    lr: [0.0002, 1.0]
    steepness: [0.03, 300.0]
    max_steepness: [0.3, 3000.0]
  held: {}
  trials: 24
  margin: 0.5
  crowded_edges: []
studies:
- seed: 0
  solver: {proxy: false, lr: 0.02267, steepness: 0.1389, max_steepness: 112.0}
  seeds: [1000]
  best_trial: 22
  untuned: {solved: false, error: 0.1089}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 1
  solver: {proxy: false, lr: 0.001064, steepness: 0.1515, max_steepness: 345.8}
  seeds: [2000]
  best_trial: 10
  untuned: {solved: true, error: 0.1101}
  errors: [null, null, null, null, null, null, null, null, 0.1008, null, null]
- seed: 2
  solver: {proxy: true, lr: 0.182, steepness: 0.1272, max_steepness: 73.85}
  seeds: [3000]
  best_trial: 17
  untuned: {solved: false, error: 0.1087}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 3
  solver: {proxy: true, lr: 0.02198, steepness: 0.1377, max_steepness: 550.9}
  seeds: [4000]
  best_trial: 19
  untuned: {solved: false, error: 0.1123}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 4
  solver: {proxy: true, lr: 0.04197, steepness: 0.2226, max_steepness: 243.4}
  seeds: [5000]
  best_trial: 8
  untuned: {solved: false, error: 0.1096}
  errors: [0.1029, null, null, null, null, null, 0.1021, null, null, null, null]
- seed: 5
  solver: {proxy: true, lr: 0.002555, steepness: 0.2414, max_steepness: 88.85}
  seeds: [6000]
  best_trial: 16
  untuned: {solved: false, error: 0.1096}
  errors: [null, null, null, null, null, null, null, null, null, null, 0.1044]
- seed: 6
  solver: {proxy: true, lr: 0.01133, steepness: 0.2235, max_steepness: 427.1}
  seeds: [7000]
  best_trial: 17
  untuned: {solved: false, error: 0.1094}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 7
  solver: {proxy: false, lr: 0.001758, steepness: 0.1327, max_steepness: 0.3836}
  seeds: [8000]
  best_trial: 13
  untuned: {solved: false, error: 0.1151}
  errors: [null, null, null, null, null, null, null, null, null, 0.1102, null]
- seed: 8
  solver: {proxy: false, lr: 0.001599, steepness: 1.14, max_steepness: 1.278}
  seeds: [9000]
  best_trial: 17
  untuned: {solved: false, error: 0.1115}
  errors: [null, null, null, null, null, null, null, null, null, 0.1062, null]
- seed: 9
  solver: {proxy: false, lr: 0.001907, steepness: 0.1137, max_steepness: 0.7725}
  seeds: [10000]
  best_trial: 17
  untuned: {solved: false, error: 0.1135}
  errors: [null, null, 0.1087, null, null, null, null, null, null, null, null]
