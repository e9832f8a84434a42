format: 2
solver: {proxy: true, lr: 0.007438, constraint_lr: 0.008886, threshold: 0.0006175}
provenance:
  study: dfe0377d9f715e5a
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  tuned_for: {constants: 44136fa355b3678a, file: 74234e98afe7498f, problem: 76dc4e70759a8e9e}
  overrides: {}
  sampler: Halton points over the whole ranges, then as many around the best
  space:
    proxy: [false, true]
    lr: [0.0002, 1.0]
    constraint_lr: [5.0e-05, 100.0]
    threshold: [1.0e-06, 3.0]
  held: {}
  trials: 24
  margin: 0.5
  crowded_edges: []
studies:
- seed: 0
  solver: {proxy: false, lr: 0.01787, constraint_lr: 0.03492, threshold: 3.185e-05}
  seeds: [1000]
  best_trial: 13
  untuned: {solved: true, error: 0.2496}
  errors: [0.2008, 0.3149, null, 0.2974, null, 0.2611, null, null, null, null, 0.3287]
- seed: 1
  solver: {proxy: true, lr: 0.01151, constraint_lr: 0.01057, threshold: 8.469e-06}
  seeds: [2000]
  best_trial: 17
  untuned: {solved: true, error: 0.2241}
  errors: [null, null, 0.2664, 0.3036, 0.3093, null, 0.3878, null, 0.4384, 0.2878, null]
- seed: 2
  solver: {proxy: true, lr: 0.007936, constraint_lr: 0.01973, threshold: 0.001261}
  seeds: [3000]
  best_trial: 14
  untuned: {solved: true, error: 0.2142}
  errors: [0.2664, null, null, 0.2178, null, null, null, null, 0.3482, 0.3193, 0.3537]
- seed: 3
  solver: {proxy: true, lr: 0.07327, constraint_lr: 0.02007, threshold: 1.114e-05}
  seeds: [4000]
  best_trial: 13
  untuned: {solved: true, error: 0.2475}
  errors: [0.3373, null, 0.2708, null, null, 0.4336, null, 0.2122, null, null, 0.2249]
- seed: 4
  solver: {proxy: true, lr: 0.007438, constraint_lr: 0.008886, threshold: 0.0006175}
  seeds: [5000]
  best_trial: 22
  untuned: {solved: true, error: 0.2186}
  errors: [null, 0.3882, 0.4064, 0.2272, 0.2265, 0.2591, null, null, null, null, null]
- seed: 5
  solver: {proxy: true, lr: 0.01712, constraint_lr: 0.01292, threshold: 4.318e-05}
  seeds: [6000]
  best_trial: 19
  untuned: {solved: true, error: 0.2238}
  errors: [null, 0.2675, null, 0.4044, null, null, null, 0.2404, 0.2765, 0.3886, null]
- seed: 6
  solver: {proxy: false, lr: 0.0228, constraint_lr: 0.04118, threshold: 0.001484}
  seeds: [7000]
  best_trial: 22
  untuned: {solved: true, error: 0.2444}
  errors: [0.2102, null, 0.2529, null, null, 0.2138, null, null, null, null, null]
- seed: 7
  solver: {proxy: true, lr: 0.01017, constraint_lr: 0.01587, threshold: 0.0005806}
  seeds: [8000]
  best_trial: 13
  untuned: {solved: true, error: 0.2202}
  errors: [null, null, null, null, null, 0.3868, 0.2686, 0.4304, null, null, 0.2014]
- seed: 8
  solver: {proxy: true, lr: 0.009273, constraint_lr: 0.01692, threshold: 0.0001196}
  seeds: [9000]
  best_trial: 12
  untuned: {solved: true, error: 0.243}
  errors: [0.3372, null, null, null, null, null, null, null, null, 0.2773, 0.2061]
- seed: 9
  solver: {proxy: true, lr: 0.004027, constraint_lr: 0.01181, threshold: 7.205e-06}
  seeds: [10000]
  best_trial: 19
  untuned: {solved: true, error: 0.237}
  errors: [null, 0.4035, null, null, null, null, 0.4093, 0.3177, 0.3087, null, 0.3883]
