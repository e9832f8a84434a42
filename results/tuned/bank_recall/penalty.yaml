format: 2
solver: {proxy: false, lr: 0.06995, weight: 0.07128}
provenance:
  study: 0bbc57e45caf6837
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  tuned_for: {constants: 44136fa355b3678a, file: 9abc071a6b294ca9, problem: 58685c1684d6fe60}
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
  solver: {proxy: true, lr: 0.06781, weight: 0.1291}
  seeds: [1000]
  best_trial: 23
  untuned: {solved: true, error: 0.1214}
  errors: [0.1007, null, null, 0.1079, null, 0.1063, null, null, null, null, null]
- seed: 1
  solver: {proxy: false, lr: 0.06995, weight: 0.07128}
  seeds: [2000]
  best_trial: 23
  untuned: {solved: false, error: 0.1232}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 2
  solver: {proxy: true, lr: 0.05985, weight: 0.174}
  seeds: [3000]
  best_trial: 24
  untuned: {solved: false, error: 0.1502}
  errors: [null, null, null, 0.1031, null, null, null, null, null, null, null]
- seed: 3
  solver: {proxy: true, lr: 0.02712, weight: 0.2553}
  seeds: [4000]
  best_trial: 19
  untuned: {solved: true, error: 0.1196}
  errors: [null, 0.108, null, 0.1109, null, null, 0.1028, null, null, null, 0.1102]
- seed: 4
  solver: {proxy: false, lr: 0.0802, weight: 0.04879}
  seeds: [5000]
  best_trial: 23
  untuned: {solved: false, error: 0.1317}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 5
  solver: {proxy: false, lr: 0.03663, weight: 0.07574}
  seeds: [6000]
  best_trial: 14
  untuned: {solved: false, error: 0.1189}
  errors: [null, null, null, null, null, null, null, null, null, 0.1012, null]
- seed: 6
  solver: {proxy: true, lr: 0.03273, weight: 0.1035}
  seeds: [7000]
  best_trial: 13
  untuned: {solved: true, error: 0.1136}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 7
  solver: {proxy: false, lr: 0.2247, weight: 0.02971}
  seeds: [8000]
  best_trial: 10
  untuned: {solved: true, error: 0.1134}
  errors: [null, null, null, null, null, null, 0.104, null, 0.09379, null, null]
- seed: 8
  solver: {proxy: true, lr: 0.009326, weight: 0.08915}
  seeds: [9000]
  best_trial: 16
  untuned: {solved: true, error: 0.1129}
  errors: [0.09549, null, null, null, null, null, 0.1023, null, null, null, null]
- seed: 9
  solver: {proxy: false, lr: 0.1841, weight: 0.0356}
  seeds: [10000]
  best_trial: 22
  untuned: {solved: false, error: 0.1236}
  errors: [null, null, null, 0.1017, null, 0.1123, null, null, null, null, null]
