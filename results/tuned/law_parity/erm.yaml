format: 2
solver: {lr: 0.01731}
provenance:
  study: d473cd635abeaa61
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  tuned_for: {constants: 44136fa355b3678a, file: a85a94ec89bd8ad6, problem: cad848aac6b3e54d}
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
  solver: {lr: 0.0389}
  seeds: [1000]
  best_trial: 4
  untuned: {solved: false, error: 0.09832}
  errors: [0.1077, 0.1037, 0.1031, null, null, 0.1042, 0.1048, 0.1079, 0.1063, 0.105, 0.1054]
- seed: 1
  solver: {lr: 0.01731}
  seeds: [2000]
  best_trial: 5
  untuned: {solved: false, error: 0.1005}
  errors: [0.09231, 0.09308, null, 0.09019, 0.09058, 0.09058, null, 0.09327, 0.09154, 0.09327, null]
- seed: 2
  solver: {lr: 0.006747}
  seeds: [3000]
  best_trial: 15
  untuned: {solved: false, error: 0.105}
  errors: [0.1002, 0.1021, null, 0.1025, null, 0.1012, null, 0.1004, 0.09942, 0.1025, null]
- seed: 3
  solver: {lr: 0.009066}
  seeds: [4000]
  best_trial: 13
  untuned: {solved: false, error: 0.09952}
  errors: [null, 0.1015, 0.1102, 0.1013, null, 0.1013, 0.1017, 0.1031, null, 0.1021, 0.1062]
- seed: 4
  solver: {lr: 0.01}
  seeds: [5000]
  best_trial: 1
  untuned: {solved: false, error: 0.1048}
  errors: [null, 0.09942, 0.09981, 0.09923, null, 0.09846, null, 0.09904, null, 0.09904, 0.09731]
- seed: 5
  solver: {lr: 0.01568}
  seeds: [6000]
  best_trial: 18
  untuned: {solved: false, error: 0.1}
  errors: [0.1025, 0.09942, null, 0.09885, 0.09827, null, null, 0.09885, 0.1081, 0.1006, null]
- seed: 6
  solver: {lr: 0.04149}
  seeds: [7000]
  best_trial: 15
  untuned: {solved: false, error: 0.1007}
  errors: [0.1006, null, 0.1004, 0.1004, 0.09981, null, 0.09942, 0.1102, 0.09962, null, null]
- seed: 7
  solver: {lr: 0.01824}
  seeds: [8000]
  best_trial: 16
  untuned: {solved: false, error: 0.106}
  errors: [0.1113, 0.104, 0.1027, 0.1025, null, 0.1006, 0.1067, 0.1025, 0.1098, 0.104, 0.1025]
- seed: 8
  solver: {lr: 0.08635}
  seeds: [9000]
  best_trial: 9
  untuned: {solved: false, error: 0.1038}
  errors: [0.09577, 0.09269, null, 0.09423, 0.09385, 0.09615, null, 0.09135, 0.1004, 0.09365, null]
- seed: 9
  solver: {lr: 0.1992}
  seeds: [10000]
  best_trial: 17
  untuned: {solved: false, error: 0.1017}
  errors: [null, 0.1037, 0.1035, 0.1017, null, 0.1021, 0.105, 0.1019, null, 0.1037, 0.1033]
