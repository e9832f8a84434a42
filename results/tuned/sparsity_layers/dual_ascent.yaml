format: 2
solver: {lr: 0.1061, dual_lr: 0.1562}
provenance:
  study: 3dee922ae9367d0d
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  tuned_for: {constants: 44136fa355b3678a, file: 74234e98afe7498f, problem: cef00b71c3d8b6ac}
  overrides: {}
  sampler: Halton points over the whole ranges, then as many around the best
  space:
    lr: [0.0002, 1.0]
    dual_lr: [0.0001, 30.0]
  held: {}
  trials: 24
  margin: 0.5
  crowded_edges: []
studies:
- seed: 0
  solver: {lr: 0.1698, dual_lr: 0.2453}
  seeds: [1000]
  best_trial: 19
  untuned: {solved: false, error: 0.1617}
  errors: [null, 0.8611, null, null, null, null, null, null, null, 0.7852, null]
- seed: 1
  solver: {lr: 0.1782, dual_lr: 0.1891}
  seeds: [2000]
  best_trial: 18
  untuned: {solved: false, error: 0.1717}
  errors: [0.8202, null, null, null, 0.4815, null, null, null, null, null, 0.3127]
- seed: 2
  solver: {lr: 0.5862, dual_lr: 0.0007345}
  seeds: [3000]
  best_trial: 3
  untuned: {solved: false, error: 0.1487}
  errors: [null, 0.7383, null, null, null, 0.7493, null, null, null, null, null]
- seed: 3
  solver: {lr: 0.422, dual_lr: 0.00128}
  seeds: [4000]
  best_trial: 19
  untuned: {solved: false, error: 0.1901}
  errors: [null, null, null, null, null, null, null, null, null, 0.8152, null]
- seed: 4
  solver: {lr: 0.1061, dual_lr: 0.1562}
  seeds: [5000]
  best_trial: 22
  untuned: {solved: false, error: 0.1786}
  errors: [null, null, null, null, null, null, 0.4785, null, null, null, 0.6464]
- seed: 5
  solver: {lr: 0.1119, dual_lr: 0.08155}
  seeds: [6000]
  best_trial: 15
  untuned: {solved: false, error: 0.1712}
  errors: [null, null, null, null, null, null, null, null, null, null, 0.6054]
- seed: 6
  solver: {lr: 0.1209, dual_lr: 0.03642}
  seeds: [7000]
  best_trial: 13
  untuned: {solved: false, error: 0.1901}
  errors: [null, null, null, 0.8142, null, null, null, 0.6673, null, 0.6643, null]
- seed: 7
  solver: {lr: 0.7173, dual_lr: 0.0001376}
  seeds: [8000]
  best_trial: 23
  untuned: {solved: false, error: 0.1848}
  errors: [null, null, null, 0.8561, null, null, null, null, null, null, null]
- seed: 8
  solver: {lr: 0.05174, dual_lr: 0.1235}
  seeds: [9000]
  best_trial: 15
  untuned: {solved: false, error: 0.1807}
  errors: [null, null, null, null, 0.5455, null, null, null, 0.8252, null, null]
- seed: 9
  solver: {lr: 0.1258, dual_lr: 0.2082}
  seeds: [10000]
  best_trial: 16
  untuned: {solved: false, error: 0.2032}
  errors: [null, null, null, null, null, 0.8312, null, null, null, 0.7493, null]
