format: 2
solver: {proxy: true, lr: 0.1898, weight: 0.2697}
provenance:
  study: 57680495322a8ff4
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  tuned_for: {constants: 44136fa355b3678a, file: a85a94ec89bd8ad6, problem: cad848aac6b3e54d}
  overrides: {}
  sampler: Halton points over the whole ranges, then as many around the best
  space:
    proxy: [false, true]
    lr: [0.0002, 1.0]
    weight: [0.002, 200.0]
  held: {}
  trials: 24
  margin: 0.5
  crowded_edges: []
studies:
- seed: 0
  solver: {proxy: true, lr: 0.009523, weight: 0.1262}
  seeds: [1000]
  best_trial: 16
  untuned: {solved: false, error: 0.1084}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 1
  solver: {proxy: true, lr: 0.1898, weight: 0.2697}
  seeds: [2000]
  best_trial: 19
  untuned: {solved: true, error: 0.1043}
  errors: [0.09846, null, null, null, null, null, null, 0.101, null, 0.09808, 0.1002]
- seed: 2
  solver: {proxy: true, lr: 0.1515, weight: 0.3061}
  seeds: [3000]
  best_trial: 20
  untuned: {solved: true, error: 0.1053}
  errors: [null, null, null, null, null, null, 0.1063, null, null, null, null]
- seed: 3
  solver: {proxy: true, lr: 0.002565, weight: 0.05469}
  seeds: [4000]
  best_trial: 8
  untuned: {solved: false, error: 0.1084}
  errors: [null, 0.109, null, null, null, null, 0.109, null, null, null, 0.1102]
- seed: 4
  solver: {proxy: false, lr: 0.143, weight: 0.09967}
  seeds: [5000]
  best_trial: 16
  untuned: {solved: true, error: 0.1046}
  errors: [null, null, null, null, 0.1052, null, null, 0.1037, null, null, null]
- seed: 5
  solver: {proxy: true, lr: 0.006771, weight: 0.3493}
  seeds: [6000]
  best_trial: 17
  untuned: {solved: true, error: 0.1055}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 6
  solver: {proxy: true, lr: 0.02432, weight: 0.2577}
  seeds: [7000]
  best_trial: 13
  untuned: {solved: true, error: 0.1048}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 7
  solver: {proxy: true, lr: 0.02112, weight: 4.475}
  seeds: [8000]
  best_trial: 10
  untuned: {solved: true, error: 0.1108}
  errors: [null, null, null, null, null, null, null, 0.1106, 0.1088, null, 0.1102]
- seed: 8
  solver: {proxy: false, lr: 0.0329, weight: 0.1007}
  seeds: [9000]
  best_trial: 24
  untuned: {solved: true, error: 0.1106}
  errors: [null, null, null, null, null, 0.1052, null, null, 0.1037, null, null]
- seed: 9
  solver: {proxy: true, lr: 0.01083, weight: 0.2444}
  seeds: [10000]
  best_trial: 20
  untuned: {solved: true, error: 0.1101}
  errors: [0.1088, null, null, null, 0.1081, null, 0.1096, null, null, null, null]
