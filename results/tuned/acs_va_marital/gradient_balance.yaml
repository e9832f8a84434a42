format: 2
solver: {lr: 0.04348, every: 100}
provenance:
  study: 326f8960d4f0b2ea
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  overrides: {}
  sampler: Halton points over the whole ranges, then as many around the best
  space:
    lr: [0.0002, 1.0]
    every: [10, 100, 1000]
  held: {}
  trials: 4
  margin: 0.5
  crowded_edges: []
studies:
- seed: 0
  solver: {lr: 0.03365, every: 10}
  seeds: [1000]
  best_trial: 4
  untuned: {solved: true, error: 0.2161}
  errors: [0.2175]
- seed: 1
  solver: {lr: 0.01213, every: 100}
  seeds: [2000]
  best_trial: 2
  untuned: {solved: true, error: 0.2197}
  errors: [0.2086]
- seed: 2
  solver: {lr: 0.01635, every: 1000}
  seeds: [3000]
  best_trial: 4
  untuned: {solved: true, error: 0.2182}
  errors: [0.2335]
- seed: 3
  solver: {lr: 0.05726, every: 100}
  seeds: [4000]
  best_trial: 3
  untuned: {solved: true, error: 0.2129}
  errors: [0.2126]
- seed: 4
  solver: {lr: 0.01057, every: 1000}
  seeds: [5000]
  best_trial: 3
  untuned: {solved: true, error: 0.2133}
  errors: [0.2192]
- seed: 5
  solver: {lr: 0.007665, every: 1000}
  seeds: [6000]
  best_trial: 3
  untuned: {solved: true, error: 0.2149}
  errors: [0.2126]
- seed: 6
  solver: {lr: 0.04348, every: 100}
  seeds: [7000]
  best_trial: 4
  untuned: {solved: true, error: 0.2169}
  errors: [0.2083]
- seed: 7
  solver: {lr: 0.004141, every: 1000}
  seeds: [8000]
  best_trial: 4
  untuned: {solved: true, error: 0.2116}
  errors: [0.2166]
- seed: 8
  solver: {lr: 0.01176, every: 100}
  seeds: [9000]
  best_trial: 4
  untuned: {solved: true, error: 0.2155}
  errors: [0.2254]
- seed: 9
  solver: {lr: 0.04393, every: 100}
  seeds: [10000]
  best_trial: 4
  untuned: {solved: true, error: 0.2169}
  errors: [0.2097]
