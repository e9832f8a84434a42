format: 2
solver: {lr: 0.0008586, dual_lr: 0.3304}
provenance:
  study: 8a210547e5599f94
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  tuned_for: {constants: 44136fa355b3678a, file: 053494a89f8a6a1a, problem: 837648ed482ba580}
  overrides: {}
  sampler: Halton points over the whole ranges, then as many around the best
  space:
    lr: [0.0002, 5.0]
    dual_lr: [0.0001, 30.0]
  held: {}
  trials: 8
  margin: 0.5
  crowded_edges: []
studies:
- seed: 0
  solver: {lr: 0.0004312, dual_lr: 0.03208}
  seeds: [1000]
  best_trial: 7
  untuned: {solved: true, error: 0.1762}
  errors: [0.1793, 0.161, null]
- seed: 1
  solver: {lr: 0.2736, dual_lr: 0.948}
  seeds: [2000]
  best_trial: 3
  untuned: {solved: true, error: 0.1621}
  errors: [null, 0.1686, 0.1977]
- seed: 2
  solver: {lr: 0.0008586, dual_lr: 0.3304}
  seeds: [3000]
  best_trial: 7
  untuned: {solved: true, error: 0.1757}
  errors: [0.1799, null, 0.162]
- seed: 3
  solver: {lr: 0.0008986, dual_lr: 0.03811}
  seeds: [4000]
  best_trial: 6
  untuned: {solved: true, error: 0.1728}
  errors: [0.1915, null, 0.1751]
- seed: 4
  solver: {lr: 0.0005382, dual_lr: 0.01447}
  seeds: [5000]
  best_trial: 8
  untuned: {solved: true, error: 0.1664}
  errors: [0.1958, null, 0.1642]
- seed: 5
  solver: {lr: 0.0005368, dual_lr: 0.2971}
  seeds: [6000]
  best_trial: 6
  untuned: {solved: true, error: 0.1724}
  errors: [null, 0.1711, 0.1985]
- seed: 6
  solver: {lr: 0.0002109, dual_lr: 0.05756}
  seeds: [7000]
  best_trial: 7
  untuned: {solved: true, error: 0.1842}
  errors: [null, 0.1698, 0.1607]
- seed: 7
  solver: {lr: 0.0005704, dual_lr: 0.004999}
  seeds: [8000]
  best_trial: 4
  untuned: {solved: true, error: 0.1702}
  errors: [0.1993, null, 0.1682]
- seed: 8
  solver: {lr: 0.002702, dual_lr: 0.001201}
  seeds: [9000]
  best_trial: 8
  untuned: {solved: true, error: 0.1739}
  errors: [0.2026, 0.2054, null]
- seed: 9
  solver: {lr: 0.0004531, dual_lr: 0.2091}
  seeds: [10000]
  best_trial: 5
  untuned: {solved: true, error: 0.192}
  errors: [0.2055, 0.1636, null]
