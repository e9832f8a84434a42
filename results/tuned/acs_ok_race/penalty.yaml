format: 2
solver: {lr: 0.006329, weight: 8.201}
provenance:
  study: afecda7e846a6e0f
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  overrides: {}
  sampler: Halton points over the whole ranges, then as many around the best
  space:
    lr: [0.0002, 1.0]
    weight: [0.002, 200.0]
  held: {}
  trials: 24
  margin: 0.5
  crowded_edges: []
studies:
- seed: 0
  solver: {lr: 0.01225, weight: 14.87}
  seeds: [1000]
  best_trial: 22
  untuned: {solved: false, error: 0.2098}
  errors: [null, null, 0.2292, null, null, null, null, null, 0.2328, null, null]
- seed: 1
  solver: {lr: 0.003788, weight: 13.31}
  seeds: [2000]
  best_trial: 20
  untuned: {solved: false, error: 0.2165}
  errors: [null, null, null, null, 0.2384, null, null, null, null, null, null]
- seed: 2
  solver: {lr: 0.02157, weight: 10.5}
  seeds: [3000]
  best_trial: 22
  untuned: {solved: false, error: 0.2112}
  errors: [null, null, null, 0.2368, null, null, null, null, null, 0.2127, null]
- seed: 3
  solver: {lr: 0.001519, weight: 3.498}
  seeds: [4000]
  best_trial: 24
  untuned: {solved: false, error: 0.2134}
  errors: [null, 0.2312, null, 0.2321, null, null, 0.2705, null, null, 0.2647, 0.2225]
- seed: 4
  solver: {lr: 0.01858, weight: 13.84}
  seeds: [5000]
  best_trial: 10
  untuned: {solved: false, error: 0.2118}
  errors: [null, null, null, null, null, 0.2228, null, null, 0.2054, null, null]
- seed: 5
  solver: {lr: 0.006329, weight: 8.201}
  seeds: [6000]
  best_trial: 3
  untuned: {solved: false, error: 0.214}
  errors: [null, 0.21, null, null, null, null, null, null, null, null, null]
- seed: 6
  solver: {lr: 0.01186, weight: 81.9}
  seeds: [7000]
  best_trial: 23
  untuned: {solved: false, error: 0.2112}
  errors: [null, null, 0.2705, null, null, 0.2261, null, 0.2587, null, null, 0.2047]
- seed: 7
  solver: {lr: 0.01907, weight: 28.68}
  seeds: [8000]
  best_trial: 22
  untuned: {solved: false, error: 0.2132}
  errors: [0.2254, 0.24, null, null, 0.2167, null, null, null, null, 0.2096, 0.2286]
- seed: 8
  solver: {lr: 0.04436, weight: 4.594}
  seeds: [9000]
  best_trial: 11
  untuned: {solved: false, error: 0.2165}
  errors: [0.208, null, null, null, null, null, 0.2288, null, 0.2277, 0.2042, null]
- seed: 9
  solver: {lr: 0.003858, weight: 6.964}
  seeds: [10000]
  best_trial: 17
  untuned: {solved: false, error: 0.2107}
  errors: [null, null, null, 0.2127, null, null, 0.215, null, null, 0.2098, null]
