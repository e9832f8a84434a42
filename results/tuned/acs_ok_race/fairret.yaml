format: 2
solver: {lr: 0.004408, weight: 6.287}
provenance:
  study: 89c2eb49cef8dea9
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  overrides: {}
  sampler: Halton points over the whole ranges, then as many around the best
  space:
    lr: [0.0002, 1.0]
    weight: [0.01, 100.0]
  held: {}
  trials: 24
  margin: 0.5
  crowded_edges: []
studies:
- seed: 0
  solver: {lr: 0.003846, weight: 5.999}
  seeds: [1000]
  best_trial: 21
  untuned: {solved: false, error: 0.2093}
  errors: [null, null, null, null, null, 0.2125, null, null, null, null, null]
- seed: 1
  solver: {lr: 0.003997, weight: 5.821}
  seeds: [2000]
  best_trial: 10
  untuned: {solved: false, error: 0.2132}
  errors: [null, null, null, null, null, null, null, null, 0.2172, null, null]
- seed: 2
  solver: {lr: 0.004408, weight: 6.287}
  seeds: [3000]
  best_trial: 13
  untuned: {solved: false, error: 0.2107}
  errors: [null, null, null, null, null, null, 0.2179, null, null, null, null]
- seed: 3
  solver: {lr: 0.005426, weight: 9.011}
  seeds: [4000]
  best_trial: 17
  untuned: {solved: false, error: 0.2118}
  errors: [null, null, null, null, null, null, null, null, null, null, 0.2129]
- seed: 4
  solver: {lr: 0.001733, weight: 6.192}
  seeds: [5000]
  best_trial: 23
  untuned: {solved: false, error: 0.2126}
  errors: [null, null, null, null, 0.2281, null, null, null, 0.2275, null, null]
- seed: 5
  solver: {lr: 0.01817, weight: 5.701}
  seeds: [6000]
  best_trial: 14
  untuned: {solved: false, error: 0.2104}
  errors: [null, null, null, null, null, null, null, null, null, 0.2393, null]
- seed: 6
  solver: {lr: 0.002434, weight: 8.151}
  seeds: [7000]
  best_trial: 15
  untuned: {solved: false, error: 0.2051}
  errors: [0.2469, null, null, 0.2455, null, null, null, 0.2317, null, null, null]
- seed: 7
  solver: {lr: 0.00482, weight: 6.205}
  seeds: [8000]
  best_trial: 16
  untuned: {solved: false, error: 0.2084}
  errors: [null, null, null, null, null, 0.2404, null, null, null, 0.2248, null]
- seed: 8
  solver: {lr: 0.009781, weight: 5.789}
  seeds: [9000]
  best_trial: 22
  untuned: {solved: false, error: 0.2115}
  errors: [null, 0.2147, null, null, null, null, 0.2194, null, null, 0.2723, 0.217]
- seed: 9
  solver: {lr: 0.03089, weight: 5.69}
  seeds: [10000]
  best_trial: 17
  untuned: {solved: false, error: 0.2065}
  errors: [null, 0.2299, null, 0.2237, null, null, null, null, null, null, 0.2297]
