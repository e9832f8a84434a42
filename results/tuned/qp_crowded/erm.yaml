format: 2
solver: {lr: 0.0004255}
provenance:
  study: b2413c7ce2064824
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  tuned_for: {constants: 44136fa355b3678a, file: 74234e98afe7498f, problem: 066d50183697300f}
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
  solver: {lr: 0.0003637}
  seeds: [1000]
  best_trial: 15
  untuned: {solved: false, error: 4.184}
  errors: [0.02583, 4.254, 4.223, 4.256, 0.07579, 4.243, 2.199, 4.256, 0.8357, 4.241, 4.235]
- seed: 1
  solver: {lr: 0.0003829}
  seeds: [2000]
  best_trial: 17
  untuned: {solved: false, error: 4.178}
  errors: [4.233, 4.199, 0.6866, 4.256, 3.697, 4.256, 0.04897, 4.249, 4.21, 4.25, 0.05061]
- seed: 2
  solver: {lr: 0.001023}
  seeds: [3000]
  best_trial: 23
  untuned: {solved: false, error: 4.18}
  errors: [4.25, 3.893, 4.249, 0.08111, 4.234, 4.228, 4.256, 0.7483, 4.256, 2.15, 4.241]
- seed: 3
  solver: {lr: 0.0003618}
  seeds: [4000]
  best_trial: 20
  untuned: {solved: false, error: 4.178}
  errors: [4.253, 0.3304, 4.234, 4.225, 4.247, 0.08597, 4.256, 3.067, 4.251, 0.2695, 4.252]
- seed: 4
  solver: {lr: 0.0004255}
  seeds: [5000]
  best_trial: 20
  untuned: {solved: false, error: 4.184}
  errors: [4.205, 4.255, 0.1802, 4.254, 1.751, 4.256, 0.2705, 4.242, 4.234, 4.25, 0.5169]
- seed: 5
  solver: {lr: 0.0003469}
  seeds: [6000]
  best_trial: 17
  untuned: {solved: false, error: 4.181}
  errors: [0.1509, 4.255, 4.223, 4.239, 0.03526, 4.246, 2.45, 4.256, 0.2691, 4.252, 4.0]
- seed: 6
  solver: {lr: 0.0003535}
  seeds: [7000]
  best_trial: 15
  untuned: {solved: false, error: 4.182}
  errors: [1.823, 4.254, 0.2392, 4.24, 4.202, 4.255, 0.1511, 4.253, 3.602, 4.256, 0.05646]
- seed: 7
  solver: {lr: 0.001163}
  seeds: [8000]
  best_trial: 16
  untuned: {solved: false, error: 4.174}
  errors: [4.254, 1.256, 4.236, 0.4857, 4.256, 4.168, 4.252, 0.3398, 4.254, 3.064, 4.246]
- seed: 8
  solver: {lr: 0.0006648}
  seeds: [9000]
  best_trial: 18
  untuned: {solved: false, error: 4.168}
  errors: [4.249, 4.215, 4.252, 0.05317, 4.256, 2.527, 4.242, 0.1474, 4.255, 4.093, 4.25]
- seed: 9
  solver: {lr: 0.0005872}
  seeds: [10000]
  best_trial: 13
  untuned: {solved: false, error: 4.179}
  errors: [1.842, 4.256, 0.2834, 4.242, 4.208, 4.253, 0.1927, 4.254, 3.694, 4.257, 0.0956]
