format: 2
solver: {}
provenance:
  study: 9a05b6654b79276c
  made_for:
    solver: {version: 2, source: null}
    task: {version: 1, source: null}
  tuned_for: {constants: 44136fa355b3678a, file: 74234e98afe7498f, problem: fd73341f18e3f459}
  overrides: {}
  sampler: Halton points over the whole ranges, then as many around the best
  space: {}
  held: {}
  trials: 1
  margin: 0.5
  crowded_edges: []
studies:
- seed: 0
  solver: {}
  seeds: [1000]
  best_trial: 1
  untuned: {solved: true, error: 0.005217}
  errors: []
- seed: 1
  solver: {}
  seeds: [2000]
  best_trial: 1
  untuned: {solved: true, error: 0.007046}
  errors: []
- seed: 2
  solver: {}
  seeds: [3000]
  best_trial: 1
  untuned: {solved: true, error: 0.006238}
  errors: []
- seed: 3
  solver: {}
  seeds: [4000]
  best_trial: 1
  untuned: {solved: true, error: 0.006925}
  errors: []
- seed: 4
  solver: {}
  seeds: [5000]
  best_trial: 1
  untuned: {solved: true, error: 0.006626}
  errors: []
- seed: 5
  solver: {}
  seeds: [6000]
  best_trial: 1
  untuned: {solved: true, error: 0.007076}
  errors: []
- seed: 6
  solver: {}
  seeds: [7000]
  best_trial: 1
  untuned: {solved: true, error: 0.005166}
  errors: []
- seed: 7
  solver: {}
  seeds: [8000]
  best_trial: 1
  untuned: {solved: true, error: 0.006134}
  errors: []
- seed: 8
  solver: {}
  seeds: [9000]
  best_trial: 1
  untuned: {solved: true, error: 0.005701}
  errors: []
- seed: 9
  solver: {}
  seeds: [10000]
  best_trial: 1
  untuned: {solved: true, error: 0.005298}
  errors: []
