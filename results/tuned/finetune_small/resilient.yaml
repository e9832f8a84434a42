format: 2
solver: {lr: 0.08283, dual_lr: 0.2422, cost: 788.9}
provenance:
  study: 8bf60da5e1afb37b
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  tuned_for: {constants: 44136fa355b3678a, file: 1703b720262dbe24, problem: 458cb087ef744e02}
  overrides: {}
  sampler: Halton points over the whole ranges, then as many around the best
  space:
    lr: [0.0002, 1.0]
    dual_lr: [0.0001, 30.0]
    cost: [0.1, 900.0]
  held: {}
  trials: 24
  margin: 0.5
  crowded_edges: ['the upper end of cost, 900']
studies:
- seed: 0
  solver: {lr: 0.06681, dual_lr: 0.1469, cost: 648.4}
  seeds: [1000]
  best_trial: 18
  untuned: {solved: false, error: 102.6}
  errors: [null, 178.8, null, 154.2, 107.9, 155.2, null, 134.7, null, 171.2, 98.31]
- seed: 1
  solver: {lr: 0.21, dual_lr: 1.39, cost: 11.96}
  seeds: [2000]
  best_trial: 19
  untuned: {solved: false, error: 93.46}
  errors: [null, null, null, 182.5, null, null, 112.4, 141.4, null, 165.2, null]
- seed: 2
  solver: {lr: 0.02184, dual_lr: 2.33, cost: 7.505}
  seeds: [3000]
  best_trial: 20
  untuned: {solved: false, error: 99.46}
  errors: [176.4, null, null, 171.1, null, 169.6, 129.4, 201.7, null, 119.8, null]
- seed: 3
  solver: {lr: 0.1491, dual_lr: 2.477, cost: 129.8}
  seeds: [4000]
  best_trial: 21
  untuned: {solved: false, error: 87.8}
  errors: [188.3, null, 231.2, 166.2, null, null, 190.0, null, null, 147.9, 216.8]
- seed: 4
  solver: {lr: 0.02812, dual_lr: 0.8152, cost: 701.5}
  seeds: [5000]
  best_trial: 16
  untuned: {solved: false, error: 90.39}
  errors: [202.0, null, null, null, 154.8, null, null, null, 214.7, 117.8, 177.0]
- seed: 5
  solver: {lr: 0.08283, dual_lr: 0.2422, cost: 788.9}
  seeds: [6000]
  best_trial: 17
  untuned: {solved: false, error: 97.66}
  errors: [null, 128.0, 216.3, null, 144.4, null, 174.9, null, 195.2, null, 226.4]
- seed: 6
  solver: {lr: 0.3267, dual_lr: 0.8234, cost: 430.3}
  seeds: [7000]
  best_trial: 17
  untuned: {solved: false, error: 103.2}
  errors: [null, 199.0, 132.8, null, null, 226.2, null, 151.3, 208.0, 168.4, null]
- seed: 7
  solver: {lr: 0.003858, dual_lr: 24.25, cost: 4.98}
  seeds: [8000]
  best_trial: 17
  untuned: {solved: false, error: 96.78}
  errors: [null, null, 183.1, null, null, null, 184.8, 200.6, null, null, 166.4]
- seed: 8
  solver: {lr: 0.01867, dual_lr: 2.189, cost: 309.3}
  seeds: [9000]
  best_trial: 14
  untuned: {solved: false, error: 91.74}
  errors: [null, 142.7, 158.5, null, null, 197.9, 205.8, null, 135.9, null, 177.5]
- seed: 9
  solver: {lr: 0.1413, dual_lr: 0.1172, cost: 321.4}
  seeds: [10000]
  best_trial: 21
  untuned: {solved: false, error: 109.4}
  errors: [122.5, 156.6, null, 188.8, null, null, null, 158.5, null, null, 97.97]
