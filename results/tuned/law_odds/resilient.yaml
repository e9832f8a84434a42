format: 2
solver: {proxy: true, lr: 0.0394, dual_lr: 0.006599, cost: 0.2998}
provenance:
  study: afd79c9a66db41e5
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  tuned_for: {constants: 44136fa355b3678a, file: a85a94ec89bd8ad6, problem: 334b3b63ed2342ef}
  overrides: {}
  sampler: Halton points over the whole ranges, then as many around the best
  space:
    proxy: [false, true]
    lr: [0.0002, 1.0]
    dual_lr: [0.0001, 30.0]
    cost: [0.1, 900.0]
  held: {}
  trials: 24
  margin: 0.5
  crowded_edges: []
studies:
- seed: 0
  solver: {proxy: true, lr: 0.03883, dual_lr: 0.007269, cost: 661.4}
  seeds: [1000]
  best_trial: 6
  untuned: {solved: false, error: 0.1005}
  errors: [null, null, null, null, 0.1087, null, null, null, null, null, null]
- seed: 1
  solver: {proxy: true, lr: 0.1563, dual_lr: 0.02966, cost: 2.1}
  seeds: [2000]
  best_trial: 14
  untuned: {solved: true, error: 0.1079}
  errors: [null, null, 0.09942, null, null, 0.1, 0.1012, 0.1015, null, null, null]
- seed: 2
  solver: {proxy: true, lr: 0.033, dual_lr: 0.002984, cost: 0.2705}
  seeds: [3000]
  best_trial: 19
  untuned: {solved: true, error: 0.1075}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 3
  solver: {proxy: false, lr: 0.03445, dual_lr: 0.003142, cost: 33.02}
  seeds: [4000]
  best_trial: 22
  untuned: {solved: true, error: 0.1036}
  errors: [null, null, null, null, null, null, null, null, null, 0.1104, null]
- seed: 4
  solver: {proxy: true, lr: 0.007763, dual_lr: 0.09822, cost: 254.4}
  seeds: [5000]
  best_trial: 8
  untuned: {solved: true, error: 0.1043}
  errors: [null, null, null, null, null, null, 0.1025, null, null, 0.1052, null]
- seed: 5
  solver: {proxy: true, lr: 0.01506, dual_lr: 0.0102, cost: 0.577}
  seeds: [6000]
  best_trial: 21
  untuned: {solved: true, error: 0.1017}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 6
  solver: {proxy: true, lr: 0.0394, dual_lr: 0.006599, cost: 0.2998}
  seeds: [7000]
  best_trial: 16
  untuned: {solved: true, error: 0.106}
  errors: [null, null, 0.1087, null, null, null, null, 0.1085, null, null, null]
- seed: 7
  solver: {proxy: true, lr: 0.03011, dual_lr: 0.002103, cost: 6.285}
  seeds: [8000]
  best_trial: 18
  untuned: {solved: true, error: 0.1125}
  errors: [null, null, null, null, null, 0.1085, null, null, null, null, 0.1092]
- seed: 8
  solver: {proxy: true, lr: 0.03288, dual_lr: 0.01214, cost: 0.6105}
  seeds: [9000]
  best_trial: 21
  untuned: {solved: true, error: 0.1123}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 9
  solver: {proxy: true, lr: 0.03541, dual_lr: 0.08731, cost: 36.44}
  seeds: [10000]
  best_trial: 21
  untuned: {solved: false, error: 0.1075}
  errors: [null, null, null, 0.1098, null, null, null, null, null, null, null]
