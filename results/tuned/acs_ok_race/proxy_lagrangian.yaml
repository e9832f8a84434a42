format: 2
solver: {lr: 0.06246, dual_lr: 3.531}
provenance:
  study: 650686055d95f76c
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  overrides: {}
  sampler: Halton points over the whole ranges, then as many around the best
  space:
    lr: [0.0002, 1.0]
    dual_lr: [0.001, 100.0]
  held: {}
  trials: 24
  margin: 0.5
  crowded_edges: []
studies:
- seed: 0
  solver: {lr: 0.01394, dual_lr: 2.928}
  seeds: [1000]
  best_trial: 17
  untuned: {solved: false, error: 0.2076}
  errors: [null, 0.2027, null, null, null, null, null, 0.2292, 0.2232, null, 0.1987]
- seed: 1
  solver: {lr: 0.01356, dual_lr: 1.694}
  seeds: [2000]
  best_trial: 16
  untuned: {solved: false, error: 0.2098}
  errors: [null, null, null, 0.2482, 0.2067, null, 0.2342, null, null, 0.204, null]
- seed: 2
  solver: {lr: 0.02053, dual_lr: 7.183}
  seeds: [3000]
  best_trial: 15
  untuned: {solved: false, error: 0.2115}
  errors: [0.2045, null, null, null, 0.2464, null, null, 0.2145, null, null, 0.2496]
- seed: 3
  solver: {lr: 0.05163, dual_lr: 2.465}
  seeds: [4000]
  best_trial: 24
  untuned: {solved: false, error: 0.2112}
  errors: [null, 0.2181, null, 0.2232, null, null, null, null, null, null, null]
- seed: 4
  solver: {lr: 0.01613, dual_lr: 0.7543}
  seeds: [5000]
  best_trial: 19
  untuned: {solved: false, error: 0.2093}
  errors: [null, 0.2002, null, 0.215, 0.24, null, 0.202, null, null, null, 0.2116]
- seed: 5
  solver: {lr: 0.03103, dual_lr: 1.553}
  seeds: [6000]
  best_trial: 21
  untuned: {solved: false, error: 0.2079}
  errors: [null, 0.2132, null, null, null, null, 0.2243, null, null, 0.2179, 0.2047]
- seed: 6
  solver: {lr: 0.05602, dual_lr: 0.2711}
  seeds: [7000]
  best_trial: 4
  untuned: {solved: false, error: 0.2121}
  errors: [null, null, 0.1996, 0.2431, null, 0.2121, 0.202, null, null, 0.2221, null]
- seed: 7
  solver: {lr: 0.06246, dual_lr: 3.531}
  seeds: [8000]
  best_trial: 4
  untuned: {solved: false, error: 0.2129}
  errors: [null, null, 0.1993, null, 0.2076, 0.2158, null, 0.2406, null, null, null]
- seed: 8
  solver: {lr: 0.01667, dual_lr: 1.566}
  seeds: [9000]
  best_trial: 13
  untuned: {solved: false, error: 0.2157}
  errors: [null, null, 0.2016, null, null, 0.2225, null, 0.242, null, null, null]
- seed: 9
  solver: {lr: 0.007753, dual_lr: 7.635}
  seeds: [10000]
  best_trial: 18
  untuned: {solved: false, error: 0.2118}
  errors: [0.2158, null, 0.2087, null, null, null, 0.2121, null, null, null, null]
