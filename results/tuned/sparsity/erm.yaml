format: 2
solver: {lr: 0.04873}
provenance:
  study: 6b6e2a630a9dd772
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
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
  solver: {lr: 0.06298}
  seeds: [1000]
  best_trial: 12
  untuned: {solved: false, error: 0.1001}
  errors: [null, 0.116, 0.127, 0.4105, 0.737, 0.175, 0.097, 0.661, 0.8365, 0.1465, 0.088]
- seed: 1
  solver: {lr: 0.02879}
  seeds: [2000]
  best_trial: 8
  untuned: {solved: false, error: 0.0946}
  errors: [null, 0.1075, 0.1035, 0.51, 0.7505, 0.2105, 0.0855, 0.772, null, 0.148, 0.09]
- seed: 2
  solver: {lr: 0.02011}
  seeds: [3000]
  best_trial: 16
  untuned: {solved: false, error: 0.1303}
  errors: [0.6015, 0.35, 0.1265, null, 0.7215, 0.1375, 0.2465, 0.837, 0.668, 0.162, 0.1475]
- seed: 3
  solver: {lr: 0.02682}
  seeds: [4000]
  best_trial: 7
  untuned: {solved: false, error: 0.1139}
  errors: [0.579, 0.1035, 0.135, 0.8215, 0.8185, 0.097, 0.2625, 0.5285, 0.7245, 0.1025, 0.179]
- seed: 4
  solver: {lr: 0.02849}
  seeds: [5000]
  best_trial: 3
  untuned: {solved: false, error: 0.1106}
  errors: [0.654, 0.094, 0.2375, 0.5295, 0.4675, 0.1405, 0.116, null, 0.7105, 0.0965, 0.346]
- seed: 5
  solver: {lr: 0.02042}
  seeds: [6000]
  best_trial: 15
  untuned: {solved: false, error: 0.118}
  errors: [0.5635, 0.1085, 0.1515, null, 0.7865, 0.0985, 0.3175, 0.3925, 0.442, 0.114, 0.12]
- seed: 6
  solver: {lr: 0.05}
  seeds: [7000]
  best_trial: 1
  untuned: {solved: false, error: 0.1082}
  errors: [0.1615, 0.409, 0.123, 0.808, 0.6955, 0.174, 0.1, 0.6605, 0.51, 0.287, 0.102]
- seed: 7
  solver: {lr: 0.05}
  seeds: [8000]
  best_trial: 1
  untuned: {solved: false, error: 0.1044}
  errors: [0.3715, 0.389, 0.117, 0.797, null, 0.1765, 0.096, 0.71, 0.8075, 0.2465, 0.1075]
- seed: 8
  solver: {lr: 0.03109}
  seeds: [9000]
  best_trial: 3
  untuned: {solved: false, error: 0.1233}
  errors: [0.599, 0.0865, 0.205, 0.788, 0.3795, 0.153, 0.113, null, 0.6635, 0.098, 0.284]
- seed: 9
  solver: {lr: 0.04873}
  seeds: [10000]
  best_trial: 19
  untuned: {solved: false, error: 0.1004}
  errors: [0.486, 0.109, 0.129, 0.852, 0.781, 0.095, 0.278, 0.6975, 0.6965, 0.0965, 0.1825]
