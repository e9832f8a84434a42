format: 2
solver: {lr: 0.02222, dual_lr: 27.72}
provenance:
  study: 821b71a5a2e1174b
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  tuned_for: {constants: 44136fa355b3678a, file: 74234e98afe7498f, problem: 0a1b8dcc829eeb28}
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
  solver: {lr: 0.01796, dual_lr: 0.02002}
  seeds: [1000]
  best_trial: 7
  untuned: {solved: false, error: 0.2196}
  errors: [0.4251, null, 0.2074]
- seed: 1
  solver: {lr: 0.4665, dual_lr: 0.006404}
  seeds: [2000]
  best_trial: 5
  untuned: {solved: false, error: 0.225}
  errors: [null, null, null]
- seed: 2
  solver: {lr: 0.009006, dual_lr: 0.003903}
  seeds: [3000]
  best_trial: 4
  untuned: {solved: true, error: 0.2269}
  errors: [null, null, 0.2006]
- seed: 3
  solver: {lr: 1.288, dual_lr: 0.005809}
  seeds: [4000]
  best_trial: 7
  untuned: {solved: false, error: 0.2279}
  errors: [null, null, 0.2787]
- seed: 4
  solver: {lr: 0.03, dual_lr: 0.01}
  seeds: [5000]
  best_trial: 1
  untuned: {solved: true, error: 0.2258}
  errors: [0.2009, null, null]
- seed: 5
  solver: {lr: 0.02222, dual_lr: 27.72}
  seeds: [6000]
  best_trial: 6
  untuned: {solved: false, error: 0.2213}
  errors: [null, null, 0.2002]
- seed: 6
  solver: {lr: 0.08597, dual_lr: 0.002865}
  seeds: [7000]
  best_trial: 6
  untuned: {solved: true, error: 0.2303}
  errors: [null, null, 0.2614]
- seed: 7
  solver: {lr: 0.00775, dual_lr: 0.1004}
  seeds: [8000]
  best_trial: 3
  untuned: {solved: true, error: 0.2275}
  errors: [null, 0.2015, null]
- seed: 8
  solver: {lr: 0.01218, dual_lr: 22.29}
  seeds: [9000]
  best_trial: 4
  untuned: {solved: false, error: 0.2273}
  errors: [null, 0.2014, 0.2003]
- seed: 9
  solver: {lr: 0.01046, dual_lr: 0.003459}
  seeds: [10000]
  best_trial: 5
  untuned: {solved: false, error: 0.2174}
  errors: [null, null, 0.2011]
