format: 2
solver: {lr: 0.04983, weight: 8.096}
provenance:
  study: 0b75e2f9149eaa9b
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  tuned_for: {constants: 44136fa355b3678a, file: 74234e98afe7498f, problem: cef00b71c3d8b6ac}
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
  solver: {lr: 0.01999, weight: 3.205}
  seeds: [1000]
  best_trial: 6
  untuned: {solved: false, error: 0.1716}
  errors: [null, null, null]
- seed: 1
  solver: {lr: 0.311, weight: 0.2242}
  seeds: [2000]
  best_trial: 2
  untuned: {solved: true, error: 0.1741}
  errors: [0.2827, 0.8611, null]
- seed: 2
  solver: {lr: 0.02772, weight: 3.203}
  seeds: [3000]
  best_trial: 5
  untuned: {solved: true, error: 0.1719}
  errors: [null, null, null]
- seed: 3
  solver: {lr: 0.07753, weight: 4.591}
  seeds: [4000]
  best_trial: 6
  untuned: {solved: true, error: 0.1757}
  errors: [null, null, null]
- seed: 4
  solver: {lr: 0.02072, weight: 10.27}
  seeds: [5000]
  best_trial: 5
  untuned: {solved: false, error: 0.1746}
  errors: [0.2068, null, null]
- seed: 5
  solver: {lr: 0.2303, weight: 2.348}
  seeds: [6000]
  best_trial: 5
  untuned: {solved: true, error: 0.1895}
  errors: [0.6484, null, null]
- seed: 6
  solver: {lr: 0.05415, weight: 7.327}
  seeds: [7000]
  best_trial: 7
  untuned: {solved: true, error: 0.158}
  errors: [null, null, null]
- seed: 7
  solver: {lr: 0.02377, weight: 1.938}
  seeds: [8000]
  best_trial: 7
  untuned: {solved: false, error: 0.1817}
  errors: [null, null, null]
- seed: 8
  solver: {lr: 0.1119, weight: 17.34}
  seeds: [9000]
  best_trial: 7
  untuned: {solved: true, error: 0.1589}
  errors: [null, 0.2927, null]
- seed: 9
  solver: {lr: 0.04983, weight: 8.096}
  seeds: [10000]
  best_trial: 3
  untuned: {solved: false, error: 0.1859}
  errors: [null, 0.1518, null]
