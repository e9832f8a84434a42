format: 2
solver: {lr: 0.0002865, dual_lr: 0.1636}
provenance:
  study: 6112ceb146a1ca5a
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  tuned_for: {constants: 44136fa355b3678a, file: 053494a89f8a6a1a, problem: 837648ed482ba580}
  overrides: {}
  sampler: Halton points over the whole ranges, then as many around the best
  space:
    lr: [0.0002, 1.0]
    dual_lr: [0.0001, 30.0]
  held: {}
  trials: 8
  margin: 0.5
  crowded_edges: []
studies:
- seed: 0
  solver: {lr: 0.0003654, dual_lr: 0.05146}
  seeds: [1000]
  best_trial: 7
  untuned: {solved: true, error: 0.1553}
  errors: [0.1595, null, 0.1744]
- seed: 1
  solver: {lr: 0.0004684, dual_lr: 0.4394}
  seeds: [2000]
  best_trial: 5
  untuned: {solved: true, error: 0.1881}
  errors: [null, 0.1872, 0.1623]
- seed: 2
  solver: {lr: 0.003288, dual_lr: 0.009445}
  seeds: [3000]
  best_trial: 5
  untuned: {solved: true, error: 0.2005}
  errors: [null, 0.1865, null]
- seed: 3
  solver: {lr: 0.0005553, dual_lr: 0.004786}
  seeds: [4000]
  best_trial: 6
  untuned: {solved: true, error: 0.1831}
  errors: [0.1751, 0.1875, null]
- seed: 4
  solver: {lr: 0.9559, dual_lr: 0.01419}
  seeds: [5000]
  best_trial: 5
  untuned: {solved: true, error: 0.1769}
  errors: [0.1883, null, 0.1857]
- seed: 5
  solver: {lr: 0.0005674, dual_lr: 1.623}
  seeds: [6000]
  best_trial: 8
  untuned: {solved: true, error: 0.1744}
  errors: [0.1836, 0.185, 0.1781]
- seed: 6
  solver: {lr: 0.0002865, dual_lr: 0.1636}
  seeds: [7000]
  best_trial: 5
  untuned: {solved: true, error: 0.189}
  errors: [0.2104, 0.166, null]
- seed: 7
  solver: {lr: 0.003733, dual_lr: 3.511}
  seeds: [8000]
  best_trial: 7
  untuned: {solved: true, error: 0.2022}
  errors: [null, 0.1821, 0.1749]
- seed: 8
  solver: {lr: 0.0004088, dual_lr: 0.004101}
  seeds: [9000]
  best_trial: 2
  untuned: {solved: true, error: 0.1926}
  errors: [0.1767, 0.2069, 0.1847]
- seed: 9
  solver: {lr: 0.01923, dual_lr: 0.0513}
  seeds: [10000]
  best_trial: 7
  untuned: {solved: true, error: 0.2036}
  errors: [0.1846, null, 0.1841]
