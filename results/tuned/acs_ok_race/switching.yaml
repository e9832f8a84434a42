format: 2
solver: {lr: 0.004574, constraint_lr: 0.01498, threshold: 0.0002044}
provenance:
  study: 9f30a108f892b639
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  overrides: {}
  sampler: Halton points over the whole ranges, then as many around the best
  space:
    lr: [0.0002, 1.0]
    constraint_lr: [5.0e-05, 1.0]
    threshold: [0.0001, 3.0]
  held: {}
  trials: 24
  margin: 0.5
  crowded_edges: []
studies:
- seed: 0
  solver: {lr: 0.01098, constraint_lr: 0.03932, threshold: 0.00492}
  seeds: [1000]
  best_trial: 22
  untuned: {solved: true, error: 0.2171}
  errors: [null, null, null, null, 0.208, null, null, null, 0.2085, null, null]
- seed: 1
  solver: {lr: 0.007249, constraint_lr: 0.01124, threshold: 0.0002188}
  seeds: [2000]
  best_trial: 21
  untuned: {solved: true, error: 0.2146}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 2
  solver: {lr: 0.005687, constraint_lr: 0.01345, threshold: 0.0003824}
  seeds: [3000]
  best_trial: 20
  untuned: {solved: true, error: 0.2215}
  errors: [null, null, null, 0.2286, null, 0.223, null, 0.2103, null, null, null]
- seed: 3
  solver: {lr: 0.02454, constraint_lr: 0.03783, threshold: 0.0003882}
  seeds: [4000]
  best_trial: 12
  untuned: {solved: true, error: 0.2143}
  errors: [null, null, null, null, null, null, null, null, null, null, 0.2058]
- seed: 4
  solver: {lr: 0.01341, constraint_lr: 0.03784, threshold: 0.0001408}
  seeds: [5000]
  best_trial: 19
  untuned: {solved: true, error: 0.2176}
  errors: [0.2522, null, null, null, null, 0.2105, null, null, null, null, null]
- seed: 5
  solver: {lr: 0.00359, constraint_lr: 0.01377, threshold: 0.003802}
  seeds: [6000]
  best_trial: 22
  untuned: {solved: true, error: 0.2218}
  errors: [null, null, 0.2103, null, null, null, null, null, null, null, null]
- seed: 6
  solver: {lr: 0.011, constraint_lr: 0.03262, threshold: 0.0002632}
  seeds: [7000]
  best_trial: 16
  untuned: {solved: true, error: 0.2478}
  errors: [0.2348, null, null, null, 0.2214, null, null, null, null, 0.2098, 0.2143]
- seed: 7
  solver: {lr: 0.02522, constraint_lr: 0.05644, threshold: 0.009783}
  seeds: [8000]
  best_trial: 20
  untuned: {solved: true, error: 0.2218}
  errors: [null, null, null, 0.2112, null, null, null, null, null, 0.2045, null]
- seed: 8
  solver: {lr: 0.01149, constraint_lr: 0.02179, threshold: 0.0002249}
  seeds: [9000]
  best_trial: 18
  untuned: {solved: true, error: 0.2199}
  errors: [null, null, null, null, null, null, 0.2107, null, null, null, 0.21]
- seed: 9
  solver: {lr: 0.004574, constraint_lr: 0.01498, threshold: 0.0002044}
  seeds: [10000]
  best_trial: 21
  untuned: {solved: true, error: 0.2249}
  errors: [0.229, null, null, null, null, 0.2089, null, null, null, null, null]
