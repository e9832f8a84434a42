format: 2
solver: {proxy: true, lr: 0.02497, constraint_lr: 0.002529, threshold: 0.0001472}
provenance:
  study: eef6ed661849d614
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  overrides: {}
  sampler: Halton points over the whole ranges, then as many around the best
  space:
    proxy: [false, true]
    lr: [0.0002, 1.0]
    constraint_lr: [5.0e-05, 1.0]
    threshold: [0.0001, 3.0]
  held: {}
  trials: 24
  margin: 0.5
  crowded_edges: []
studies:
- seed: 0
  solver: {proxy: true, lr: 0.02497, constraint_lr: 0.002529, threshold: 0.0001472}
  seeds: [1000]
  best_trial: 23
  untuned: {solved: true, error: 0.4487}
  errors: [null, null, null, 0.3094, null, null, 0.3932, 0.3017, 0.4584, 0.3763, null]
- seed: 1
  solver: {proxy: true, lr: 0.003983, constraint_lr: 0.01265, threshold: 0.3455}
  seeds: [2000]
  best_trial: 18
  untuned: {solved: true, error: 0.3777}
  errors: [null, 0.4003, null, null, null, null, null, 0.3976, null, null, 0.4121]
- seed: 2
  solver: {proxy: true, lr: 0.0004804, constraint_lr: 0.004895, threshold: 0.2403}
  seeds: [3000]
  best_trial: 20
  untuned: {solved: true, error: 0.375}
  errors: [null, 0.3731, 0.4406, null, 0.3475, 0.4607, 0.357, 0.3696, null, null, null]
- seed: 3
  solver: {proxy: true, lr: 0.3677, constraint_lr: 0.002166, threshold: 0.9363}
  seeds: [4000]
  best_trial: 6
  untuned: {solved: true, error: 0.4055}
  errors: [0.4546, null, 0.4609, 0.4335, 0.3921, 0.4266, 0.4213, null, 0.4574, null, 0.4602]
- seed: 4
  solver: {proxy: true, lr: 0.06612, constraint_lr: 0.0004702, threshold: 0.0005475}
  seeds: [5000]
  best_trial: 18
  untuned: {solved: true, error: 0.4104}
  errors: [null, null, 0.4612, 0.3836, null, null, 0.4589, 0.4221, null, null, 0.3484]
- seed: 5
  solver: {proxy: false, lr: 0.1089, constraint_lr: 0.0006215, threshold: 0.0002477}
  seeds: [6000]
  best_trial: 14
  untuned: {solved: true, error: 0.4135}
  errors: [null, 0.4306, 0.3678, null, null, 0.3826, 0.3953, null, null, 0.4306, 0.3719]
- seed: 6
  solver: {proxy: false, lr: 0.002083, constraint_lr: 0.003141, threshold: 0.006063}
  seeds: [7000]
  best_trial: 19
  untuned: {solved: true, error: 0.4149}
  errors: [0.4003, null, null, 0.3595, null, 0.344, 0.4193, null, null, null, null]
- seed: 7
  solver: {proxy: false, lr: 0.003, constraint_lr: 0.05, threshold: 0.0001}
  seeds: [8000]
  best_trial: 1
  untuned: {solved: true, error: 0.3694}
  errors: [0.3718, null, 0.4264, null, null, 0.4531, 0.4518, null, null, 0.3698, null]
- seed: 8
  solver: {proxy: false, lr: 0.003, constraint_lr: 0.05, threshold: 0.0001}
  seeds: [9000]
  best_trial: 1
  untuned: {solved: true, error: 0.3829}
  errors: [0.4622, 0.4278, 0.4151, null, null, null, 0.4255, 0.4084, null, 0.3665, 0.3715]
- seed: 9
  solver: {proxy: true, lr: 0.009391, constraint_lr: 0.02714, threshold: 0.0001122}
  seeds: [10000]
  best_trial: 22
  untuned: {solved: true, error: 0.4112}
  errors: [null, null, 0.4287, null, null, null, 0.4561, null, 0.2794, null, 0.4575]
