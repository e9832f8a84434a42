format: 2
solver: {}
provenance:
  study: 0580be2e87687815
  made_for:
    solver: {version: 2, source: null}
    task: {version: 1, source: null}
  tuned_for: {constants: 44136fa355b3678a, file: 74234e98afe7498f, problem: 157dfe3fafa6435c}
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
  untuned: {solved: true, error: 0.2152}
  errors: []
- seed: 1
  solver: {}
  seeds: [2000]
  best_trial: 1
  untuned: {solved: true, error: 0.2175}
  errors: []
- seed: 2
  solver: {}
  seeds: [3000]
  best_trial: 1
  untuned: {solved: true, error: 0.2155}
  errors: []
- seed: 3
  solver: {}
  seeds: [4000]
  best_trial: 1
  untuned: {solved: true, error: 0.2143}
  errors: []
- seed: 4
  solver: {}
  seeds: [5000]
  best_trial: 1
  untuned: {solved: true, error: 0.213}
  errors: []
- seed: 5
  solver: {}
  seeds: [6000]
  best_trial: 1
  untuned: {solved: true, error: 0.2155}
  errors: []
- seed: 6
  solver: {}
  seeds: [7000]
  best_trial: 1
  untuned: {solved: true, error: 0.2185}
  errors: []
- seed: 7
  solver: {}
  seeds: [8000]
  best_trial: 1
  untuned: {solved: true, error: 0.2175}
  errors: []
- seed: 8
  solver: {}
  seeds: [9000]
  best_trial: 1
  untuned: {solved: true, error: 0.2133}
  errors: []
- seed: 9
  solver: {}
  seeds: [10000]
  best_trial: 1
  untuned: {solved: true, error: 0.2143}
  errors: []
- seed: 10
  solver: {}
  seeds: [11000]
  best_trial: 1
  untuned: {solved: true, error: 0.213}
  errors: []
- seed: 11
  solver: {}
  seeds: [12000]
  best_trial: 1
  untuned: {solved: true, error: 0.2117}
  errors: []
- seed: 12
  solver: {}
  seeds: [13000]
  best_trial: 1
  untuned: {solved: true, error: 0.2147}
  errors: []
- seed: 13
  solver: {}
  seeds: [14000]
  best_trial: 1
  untuned: {solved: true, error: 0.2162}
  errors: []
- seed: 14
  solver: {}
  seeds: [15000]
  best_trial: 1
  untuned: {solved: true, error: 0.2107}
  errors: []
- seed: 15
  solver: {}
  seeds: [16000]
  best_trial: 1
  untuned: {solved: true, error: 0.2158}
  errors: []
- seed: 16
  solver: {}
  seeds: [17000]
  best_trial: 1
  untuned: {solved: true, error: 0.2183}
  errors: []
- seed: 17
  solver: {}
  seeds: [18000]
  best_trial: 1
  untuned: {solved: true, error: 0.212}
  errors: []
- seed: 18
  solver: {}
  seeds: [19000]
  best_trial: 1
  untuned: {solved: true, error: 0.2133}
  errors: []
- seed: 19
  solver: {}
  seeds: [20000]
  best_trial: 1
  untuned: {solved: true, error: 0.2153}
  errors: []
