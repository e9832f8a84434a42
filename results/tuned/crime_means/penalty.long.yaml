format: 2
solver: {lr: 0.001118, weight: 1.41}
provenance:
  study: 1cca0607e7a86f1a
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  tuned_for: {constants: 44136fa355b3678a, file: 053494a89f8a6a1a, problem: 837648ed482ba580}
  overrides: {}
  sampler: Halton points over the whole ranges, then as many around the best
  space:
    lr: [0.0002, 1.0]
    weight: [0.002, 200.0]
  held: {}
  trials: 8
  margin: 0.5
  crowded_edges: []
studies:
- seed: 0
  solver: {lr: 0.008438, weight: 3.594}
  seeds: [1000]
  best_trial: 6
  untuned: {solved: true, error: 0.1582}
  errors: [null, 0.1858, 0.1981]
- seed: 1
  solver: {lr: 0.001118, weight: 1.41}
  seeds: [2000]
  best_trial: 6
  untuned: {solved: true, error: 0.177}
  errors: [0.2066, 0.1706, null]
- seed: 2
  solver: {lr: 0.001585, weight: 3.694}
  seeds: [3000]
  best_trial: 4
  untuned: {solved: true, error: 0.1812}
  errors: [0.2122, null, 0.1664]
- seed: 3
  solver: {lr: 0.01, weight: 1.0}
  seeds: [4000]
  best_trial: 1
  untuned: {solved: true, error: 0.1637}
  errors: [0.1971, null, 0.1951]
- seed: 4
  solver: {lr: 0.09616, weight: 1.524}
  seeds: [5000]
  best_trial: 7
  untuned: {solved: true, error: 0.1693}
  errors: [0.1839, 0.2149, null]
- seed: 5
  solver: {lr: 0.003486, weight: 1.15}
  seeds: [6000]
  best_trial: 5
  untuned: {solved: true, error: 0.1725}
  errors: [0.2077, 0.1882, null]
- seed: 6
  solver: {lr: 0.01505, weight: 1.434}
  seeds: [7000]
  best_trial: 5
  untuned: {solved: true, error: 0.1805}
  errors: [0.1834, null, null]
- seed: 7
  solver: {lr: 0.00507, weight: 0.9074}
  seeds: [8000]
  best_trial: 5
  untuned: {solved: true, error: 0.1757}
  errors: [null, null, 0.1856]
- seed: 8
  solver: {lr: 0.002067, weight: 1.319}
  seeds: [9000]
  best_trial: 6
  untuned: {solved: true, error: 0.1888}
  errors: [0.1912, null, null]
- seed: 9
  solver: {lr: 0.01022, weight: 3.435}
  seeds: [10000]
  best_trial: 5
  untuned: {solved: true, error: 0.1857}
  errors: [0.2029, null, 0.2243]
