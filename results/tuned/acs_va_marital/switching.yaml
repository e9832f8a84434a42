format: 2
solver: {lr: 0.07852, constraint_lr: 0.0498, threshold: 0.0002684}
provenance:
  study: 6468fbcf900f0c55
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  overrides: {}
  sampler: Halton points over the whole ranges, then as many around the best
  space:
    lr: [0.0002, 1.0]
    constraint_lr: [5.0e-05, 1.0]
    threshold: [0.0001, 3.0]
  held: {}
  trials: 24
  margin: 0.5
  crowded_edges: []
studies:
- seed: 0
  solver: {lr: 0.0813, constraint_lr: 0.05256, threshold: 0.0002386}
  seeds: [1000]
  best_trial: 16
  untuned: {solved: true, error: 0.224}
  errors: [null, 0.3984, 0.2153, null, null, null, null, 0.236, null, null, null]
- seed: 1
  solver: {lr: 0.01706, constraint_lr: 0.0368, threshold: 0.002244}
  seeds: [2000]
  best_trial: 22
  untuned: {solved: true, error: 0.2131}
  errors: [null, 0.2376, null, 0.223, null, null, 0.253, 0.2165, null, null, 0.2244]
- seed: 2
  solver: {lr: 0.009435, constraint_lr: 0.00862, threshold: 0.0001086}
  seeds: [3000]
  best_trial: 24
  untuned: {solved: true, error: 0.2158}
  errors: [null, null, null, 0.2286, null, null, null, 0.2251, null, null, 0.2228]
- seed: 3
  solver: {lr: 0.1407, constraint_lr: 0.04245, threshold: 0.000546}
  seeds: [4000]
  best_trial: 16
  untuned: {solved: true, error: 0.2301}
  errors: [null, null, 0.2114, null, null, null, 0.2137, 0.2273, null, null, null]
- seed: 4
  solver: {lr: 0.07822, constraint_lr: 0.04383, threshold: 0.0009223}
  seeds: [5000]
  best_trial: 16
  untuned: {solved: true, error: 0.2196}
  errors: [0.214, 0.2278, null, 0.2195, null, 0.2225, 0.3165, null, 0.2395, 0.3438, null]
- seed: 5
  solver: {lr: 0.01328, constraint_lr: 0.03866, threshold: 0.0005306}
  seeds: [6000]
  best_trial: 13
  untuned: {solved: true, error: 0.2155}
  errors: [0.3747, null, null, 0.3877, null, null, null, 0.2291, null, null, null]
- seed: 6
  solver: {lr: 0.008634, constraint_lr: 0.03636, threshold: 0.0001015}
  seeds: [7000]
  best_trial: 18
  untuned: {solved: true, error: 0.2151}
  errors: [null, null, null, null, null, 0.2652, null, null, null, null, null]
- seed: 7
  solver: {lr: 0.1602, constraint_lr: 0.1132, threshold: 0.005485}
  seeds: [8000]
  best_trial: 13
  untuned: {solved: true, error: 0.2193}
  errors: [null, 0.2207, 0.2121, null, null, null, null, 0.2275, null, null, null]
- seed: 8
  solver: {lr: 0.07852, constraint_lr: 0.0498, threshold: 0.0002684}
  seeds: [9000]
  best_trial: 17
  untuned: {solved: true, error: 0.2186}
  errors: [null, null, 0.213, 0.2387, null, null, null, 0.2956, null, null, null]
- seed: 9
  solver: {lr: 0.002562, constraint_lr: 0.004595, threshold: 0.002212}
  seeds: [10000]
  best_trial: 14
  untuned: {solved: true, error: 0.2197}
  errors: [null, 0.2477, null, null, null, null, null, null, null, 0.22, 0.228]
