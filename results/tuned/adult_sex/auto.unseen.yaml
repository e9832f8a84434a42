format: 2
solver: {}
provenance:
  study: 6ff0730286ee5e8b
  made_for:
    solver: {version: 2, source: null}
    task: {version: 1, source: null}
  tuned_for: {constants: 44136fa355b3678a, file: d149de7fc483202e, problem: 0f49085497b39b44}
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
  untuned: {solved: true, error: 0.1891}
  errors: []
- seed: 1
  solver: {}
  seeds: [2000]
  best_trial: 1
  untuned: {solved: true, error: 0.1798}
  errors: []
- seed: 2
  solver: {}
  seeds: [3000]
  best_trial: 1
  untuned: {solved: true, error: 0.187}
  errors: []
- seed: 3
  solver: {}
  seeds: [4000]
  best_trial: 1
  untuned: {solved: true, error: 0.1834}
  errors: []
- seed: 4
  solver: {}
  seeds: [5000]
  best_trial: 1
  untuned: {solved: true, error: 0.1834}
  errors: []
- seed: 5
  solver: {}
  seeds: [6000]
  best_trial: 1
  untuned: {solved: true, error: 0.1913}
  errors: []
- seed: 6
  solver: {}
  seeds: [7000]
  best_trial: 1
  untuned: {solved: true, error: 0.1827}
  errors: []
- seed: 7
  solver: {}
  seeds: [8000]
  best_trial: 1
  untuned: {solved: true, error: 0.1719}
  errors: []
- seed: 8
  solver: {}
  seeds: [9000]
  best_trial: 1
  untuned: {solved: true, error: 0.1862}
  errors: []
- seed: 9
  solver: {}
  seeds: [10000]
  best_trial: 1
  untuned: {solved: true, error: 0.1734}
  errors: []
- seed: 10
  solver: {}
  seeds: [11000]
  best_trial: 1
  untuned: {solved: true, error: 0.1748}
  errors: []
- seed: 11
  solver: {}
  seeds: [12000]
  best_trial: 1
  untuned: {solved: true, error: 0.1862}
  errors: []
- seed: 12
  solver: {}
  seeds: [13000]
  best_trial: 1
  untuned: {solved: true, error: 0.1791}
  errors: []
- seed: 13
  solver: {}
  seeds: [14000]
  best_trial: 1
  untuned: {solved: true, error: 0.1798}
  errors: []
- seed: 14
  solver: {}
  seeds: [15000]
  best_trial: 1
  untuned: {solved: true, error: 0.1834}
  errors: []
- seed: 15
  solver: {}
  seeds: [16000]
  best_trial: 1
  untuned: {solved: true, error: 0.1791}
  errors: []
- seed: 16
  solver: {}
  seeds: [17000]
  best_trial: 1
  untuned: {solved: true, error: 0.1927}
  errors: []
- seed: 17
  solver: {}
  seeds: [18000]
  best_trial: 1
  untuned: {solved: true, error: 0.1905}
  errors: []
- seed: 18
  solver: {}
  seeds: [19000]
  best_trial: 1
  untuned: {solved: true, error: 0.1877}
  errors: []
- seed: 19
  solver: {}
  seeds: [20000]
  best_trial: 1
  untuned: {solved: true, error: 0.1841}
  errors: []
