format: 2
solver: {lr: 0.7099}
provenance:
  study: 5111dbb2092463a2
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  tuned_for: {constants: 44136fa355b3678a, file: 74234e98afe7498f, problem: 5a23ab08880697b2}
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
  solver: {lr: 0.05306}
  seeds: [1000]
  best_trial: 19
  untuned: {solved: false, error: 0.3377}
  errors: [0.3272, 0.3251, 0.3699, 0.3207, 0.3288, 0.3272, 0.4217, 0.324, 0.3267, 0.324, 0.3467]
- seed: 1
  solver: {lr: 0.03}
  seeds: [2000]
  best_trial: 1
  untuned: {solved: false, error: 0.3166}
  errors: [0.3245, 0.3407, 0.324, 0.4411, 0.3213, 0.3305, 0.3229, 0.4033, 0.3229, 0.3348, 0.3207]
- seed: 2
  solver: {lr: 0.07924}
  seeds: [3000]
  best_trial: 15
  untuned: {solved: false, error: 0.3271}
  errors: [0.3477, 0.3272, 0.4519, 0.3299, 0.3315, 0.3283, 0.4206, 0.3256, 0.3326, 0.3278, 0.4433]
- seed: 3
  solver: {lr: 0.01805}
  seeds: [4000]
  best_trial: 3
  untuned: {solved: false, error: 0.3287}
  errors: [0.4325, 0.3153, 0.3332, 0.3202, 0.3763, 0.318, 0.3186, 0.3202, 0.4244, 0.317, 0.3218]
- seed: 4
  solver: {lr: 0.03}
  seeds: [5000]
  best_trial: 1
  untuned: {solved: false, error: 0.332}
  errors: [0.4271, 0.3121, 0.324, 0.3153, 0.3607, 0.3143, 0.3164, 0.3164, 0.4336, 0.3137, 0.3348]
- seed: 5
  solver: {lr: 0.7099}
  seeds: [6000]
  best_trial: 13
  untuned: {solved: false, error: 0.3271}
  errors: [0.3218, 0.4249, 0.3224, 0.3396, 0.3218, 0.3828, 0.3197, 0.3364, 0.3213, 0.4185, 0.3218]
- seed: 6
  solver: {lr: 0.0925}
  seeds: [7000]
  best_trial: 4
  untuned: {solved: false, error: 0.336}
  errors: [0.3224, 0.3207, 0.3126, 0.3261, 0.3213, 0.3229, 0.3159, 0.3639, 0.3148, 0.3229, 0.3229]
- seed: 7
  solver: {lr: 0.538}
  seeds: [8000]
  best_trial: 5
  untuned: {solved: false, error: 0.3271}
  errors: [0.351, 0.3094, 0.311, 0.3062, 0.4104, 0.3099, 0.331, 0.3078, 0.3402, 0.3094, 0.3105]
- seed: 8
  solver: {lr: 0.03}
  seeds: [9000]
  best_trial: 1
  untuned: {solved: false, error: 0.3085}
  errors: [0.331, 0.3261, 0.3753, 0.3299, 0.3407, 0.3332, 0.4222, 0.3278, 0.3315, 0.3272, 0.3499]
- seed: 9
  solver: {lr: 0.06107}
  seeds: [10000]
  best_trial: 13
  untuned: {solved: false, error: 0.3093}
  errors: [0.3288, 0.399, 0.3305, 0.3429, 0.3332, 0.4352, 0.331, 0.3467, 0.3315, 0.3666, 0.3342]
