format: 2
solver: {lr: 0.01693, constraint_lr: 0.005706, threshold: 0.0003369}
provenance:
  study: c58220d1a4abbcf7
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  tuned_for: {constants: 44136fa355b3678a, file: 74234e98afe7498f, problem: 0a1b8dcc829eeb28}
  overrides: {}
  sampler: Halton points over the whole ranges, then as many around the best
  space:
    lr: [0.0002, 1.0]
    constraint_lr: [5.0e-05, 100.0]
    threshold: [1.0e-06, 3.0]
  held: {}
  trials: 8
  margin: 0.5
  crowded_edges: []
studies:
- seed: 0
  solver: {lr: 0.009713, constraint_lr: 0.005017, threshold: 0.0001283}
  seeds: [1000]
  best_trial: 8
  untuned: {solved: true, error: 0.2964}
  errors: [null, 952900.0, 0.5518]
- seed: 1
  solver: {lr: 0.01648, constraint_lr: 0.02754, threshold: 5.438e-05}
  seeds: [2000]
  best_trial: 5
  untuned: {solved: true, error: 0.2997}
  errors: [421.6, null, 0.3016]
- seed: 2
  solver: {lr: 0.003591, constraint_lr: 0.005321, threshold: 4.59e-06}
  seeds: [3000]
  best_trial: 6
  untuned: {solved: true, error: 0.2985}
  errors: [0.2944, null, 17.09]
- seed: 3
  solver: {lr: 0.03539, constraint_lr: 0.007618, threshold: 0.001491}
  seeds: [4000]
  best_trial: 6
  untuned: {solved: true, error: 0.2933}
  errors: [0.7397, 0.3492, 1394000.0]
- seed: 4
  solver: {lr: 0.02442, constraint_lr: 0.01847, threshold: 0.000208}
  seeds: [5000]
  best_trial: 5
  untuned: {solved: true, error: 0.2982}
  errors: [1.33, 28120000.0, 0.2908]
- seed: 5
  solver: {lr: 0.03442, constraint_lr: 0.02902, threshold: 6.769e-06}
  seeds: [6000]
  best_trial: 8
  untuned: {solved: true, error: 0.298}
  errors: [1752.0, null, null]
- seed: 6
  solver: {lr: 0.1048, constraint_lr: 0.01778, threshold: 0.0002106}
  seeds: [7000]
  best_trial: 6
  untuned: {solved: true, error: 0.2954}
  errors: [null, 0.3482, 370700.0]
- seed: 7
  solver: {lr: 0.1001, constraint_lr: 0.01754, threshold: 2.296e-05}
  seeds: [8000]
  best_trial: 5
  untuned: {solved: true, error: 0.2948}
  errors: [61.99, null, null]
- seed: 8
  solver: {lr: 0.01693, constraint_lr: 0.005706, threshold: 0.0003369}
  seeds: [9000]
  best_trial: 2
  untuned: {solved: true, error: 0.2963}
  errors: [0.2917, 13160000.0, null]
- seed: 9
  solver: {lr: 0.06912, constraint_lr: 0.03339, threshold: 0.0001676}
  seeds: [10000]
  best_trial: 5
  untuned: {solved: true, error: 0.2971}
  errors: [1983000.0, 0.3776, 0.3503]
