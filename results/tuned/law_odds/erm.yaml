format: 2
solver: {lr: 0.01604}
provenance:
  study: 2f41c962e2fdac92
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  tuned_for: {constants: 44136fa355b3678a, file: a85a94ec89bd8ad6, problem: 334b3b63ed2342ef}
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
  solver: {lr: 0.2665}
  seeds: [1000]
  best_trial: 3
  untuned: {solved: false, error: 0.09832}
  errors: [0.1048, 0.1035, null, 0.1035, 0.1044, 0.1079, null, 0.1042, 0.106, 0.1046, null]
- seed: 1
  solver: {lr: 0.01604}
  seeds: [2000]
  best_trial: 11
  untuned: {solved: false, error: 0.1005}
  errors: [null, 0.09212, 0.09173, 0.09096, 0.1008, 0.09231, 0.09154, 0.09269, null, 0.09038, 0.09327]
- seed: 2
  solver: {lr: 0.006464}
  seeds: [3000]
  best_trial: 18
  untuned: {solved: false, error: 0.105}
  errors: [null, 0.1013, null, 0.09942, null, 0.101, 0.09923, 0.1019, null, 0.1029, null]
- seed: 3
  solver: {lr: 0.2344}
  seeds: [4000]
  best_trial: 14
  untuned: {solved: false, error: 0.09952}
  errors: [0.1012, 0.1006, null, 0.1015, 0.1096, 0.1002, null, 0.1008, 0.1012, 0.1027, null]
- seed: 4
  solver: {lr: 0.0137}
  seeds: [5000]
  best_trial: 22
  untuned: {solved: false, error: 0.1048}
  errors: [0.09846, null, 0.09981, 0.09788, 0.09808, null, 0.09827, 0.09981, 0.09846, null, 0.1013]
- seed: 5
  solver: {lr: 0.01187}
  seeds: [6000]
  best_trial: 16
  untuned: {solved: false, error: 0.1}
  errors: [null, 0.1037, 0.1033, 0.1, null, 0.1006, 0.09808, 0.1004, null, 0.09731, 0.1067]
- seed: 6
  solver: {lr: 0.06191}
  seeds: [7000]
  best_trial: 18
  untuned: {solved: false, error: 0.1007}
  errors: [null, 0.09923, 0.1029, 0.09962, null, 0.09962, 0.1008, 0.1004, null, 0.1004, null]
- seed: 7
  solver: {lr: 0.01537}
  seeds: [8000]
  best_trial: 14
  untuned: {solved: false, error: 0.106}
  errors: [0.109, 0.1052, 0.1025, 0.1071, 0.111, 0.1023, 0.1031, 0.1046, null, 0.1035, 0.1013]
- seed: 8
  solver: {lr: 0.07185}
  seeds: [9000]
  best_trial: 24
  untuned: {solved: false, error: 0.1038}
  errors: [0.09442, 0.1013, 0.09308, null, 0.09442, 0.09481, 0.09462, null, 0.09327, 0.09558, 0.09423]
- seed: 9
  solver: {lr: 0.2268}
  seeds: [10000]
  best_trial: 18
  untuned: {solved: false, error: 0.1017}
  errors: [null, 0.1023, 0.1056, 0.1012, null, 0.1029, 0.104, 0.1015, null, 0.1021, 0.104]
