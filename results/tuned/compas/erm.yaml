format: 2
solver: {lr: 0.03}
provenance:
  study: 927230057983868b
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  overrides: {}
  sampler: Halton points over the whole ranges, then as many around the best
  space:
    lr: [0.0002, 1.0]
  held: {}
  trials: 24
  margin: 0.5
  crowded_edges: []
studies:
- seed: 0
  solver: {lr: 0.03594}
  seeds: [1000]
  best_trial: 21
  untuned: {solved: false, error: 0.3393}
  errors: [0.338, 0.3251, 0.3261, 0.3267, 0.3272, 0.3234, 0.3251, 0.3251, 0.3542, 0.3251, 0.3278]
- seed: 1
  solver: {lr: 0.03}
  seeds: [2000]
  best_trial: 1
  untuned: {solved: false, error: 0.3417}
  errors: [0.3229, 0.3283, 0.3251, 0.3288, 0.324, 0.3234, 0.324, 0.3251, 0.3245, 0.3272, 0.3245]
- seed: 2
  solver: {lr: 0.006579}
  seeds: [3000]
  best_trial: 18
  untuned: {solved: false, error: 0.3393}
  errors: [0.3251, 0.3472, 0.3251, 0.3272, 0.3245, 0.3267, 0.3267, 0.3234, 0.3251, 0.3299, 0.3245]
- seed: 3
  solver: {lr: 0.1126}
  seeds: [4000]
  best_trial: 13
  untuned: {solved: false, error: 0.3409}
  errors: [0.3267, 0.324, 0.3499, 0.324, 0.3251, 0.3256, 0.3261, 0.324, 0.3272, 0.324, 0.3364]
- seed: 4
  solver: {lr: 0.03076}
  seeds: [5000]
  best_trial: 21
  untuned: {solved: false, error: 0.3449}
  errors: [0.3256, 0.3267, 0.3251, 0.3256, 0.3251, 0.3261, 0.3391, 0.3251, 0.3278, 0.3256, 0.3261]
- seed: 5
  solver: {lr: 0.01215}
  seeds: [6000]
  best_trial: 22
  untuned: {solved: false, error: 0.3425}
  errors: [0.3229, 0.3251, 0.3272, 0.3234, 0.3267, 0.3245, 0.3477, 0.3234, 0.3234, 0.3251, 0.3261]
- seed: 6
  solver: {lr: 0.4197}
  seeds: [7000]
  best_trial: 2
  untuned: {solved: false, error: 0.3449}
  errors: [0.3224, 0.3267, 0.3251, 0.3261, 0.3224, 0.3267, 0.3256, 0.3531, 0.3256, 0.3256, 0.3256]
- seed: 7
  solver: {lr: 0.1331}
  seeds: [8000]
  best_trial: 18
  untuned: {solved: false, error: 0.3441}
  errors: [0.3224, 0.3283, 0.3234, 0.3256, 0.3229, 0.3477, 0.3213, 0.3267, 0.3224, 0.3272, 0.3261]
- seed: 8
  solver: {lr: 0.06891}
  seeds: [9000]
  best_trial: 20
  untuned: {solved: false, error: 0.3449}
  errors: [0.3251, 0.3353, 0.3229, 0.3261, 0.3251, 0.3283, 0.3267, 0.3251, 0.3256, 0.3499, 0.3251]
- seed: 9
  solver: {lr: 0.2679}
  seeds: [10000]
  best_trial: 11
  untuned: {solved: false, error: 0.3393}
  errors: [0.3272, 0.324, 0.3499, 0.3251, 0.324, 0.3251, 0.3256, 0.3251, 0.3261, 0.3224, 0.3364]
