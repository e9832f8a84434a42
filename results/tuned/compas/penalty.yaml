format: 2
solver: {lr: 0.006198, weight: 0.1762}
provenance:
  study: 6f9bb521f6aa285d
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  overrides: {}
  sampler: Halton points over the whole ranges, then as many around the best
  space:
    lr: [0.0002, 1.0]
    weight: [0.002, 200.0]
  held: {}
  trials: 24
  margin: 0.5
  crowded_edges: []
studies:
- seed: 0
  solver: {lr: 0.06217, weight: 0.2728}
  seeds: [1000]
  best_trial: 15
  untuned: {solved: true, error: 0.3709}
  errors: [0.3542, 0.4093, 0.3326, 0.3915, null, null, 0.3526, null, 0.3267, 0.4006, null]
- seed: 1
  solver: {lr: 0.1012, weight: 1.146}
  seeds: [2000]
  best_trial: 20
  untuned: {solved: true, error: 0.3668}
  errors: [0.4087, 0.4379, 0.331, null, 0.4033, 0.3256, null, 0.4314, 0.4222, null, 0.4087]
- seed: 2
  solver: {lr: 0.00472, weight: 0.5325}
  seeds: [3000]
  best_trial: 13
  untuned: {solved: true, error: 0.3611}
  errors: [0.4158, 0.3569, null, 0.331, 0.3931, null, 0.3288, 0.4276, 0.4179, 0.3288, 0.385]
- seed: 3
  solver: {lr: 0.006198, weight: 0.1762}
  seeds: [4000]
  best_trial: 15
  untuned: {solved: true, error: 0.3636}
  errors: [0.4147, null, 0.3952, 0.3315, null, 0.3817, 0.3272, null, 0.4087, 0.3326, null]
- seed: 4
  solver: {lr: 0.0184, weight: 0.5653}
  seeds: [5000]
  best_trial: 15
  untuned: {solved: true, error: 0.3733}
  errors: [null, 0.4077, 0.3353, null, 0.3494, 0.4087, null, 0.3898, 0.3267, null, null]
- seed: 5
  solver: {lr: 0.6233, weight: 1.582}
  seeds: [6000]
  best_trial: 3
  untuned: {solved: true, error: 0.3636}
  errors: [null, 0.3278, 0.4012, null, 0.3278, 0.3909, 0.4195, 0.3283, 0.3353, null, 0.4055]
- seed: 6
  solver: {lr: 0.01374, weight: 0.2324}
  seeds: [7000]
  best_trial: 23
  untuned: {solved: true, error: 0.3709}
  errors: [0.3996, 0.3315, null, 0.4249, 0.4163, 0.3315, 0.3413, 0.3272, null, 0.3656, 0.3267]
- seed: 7
  solver: {lr: 0.01977, weight: 0.1056}
  seeds: [8000]
  best_trial: 20
  untuned: {solved: true, error: 0.3587}
  errors: [0.419, null, 0.3861, 0.3369, null, null, 0.3299, null, 0.3969, 0.3261, null]
- seed: 8
  solver: {lr: 0.02492, weight: 0.6367}
  seeds: [9000]
  best_trial: 19
  untuned: {solved: true, error: 0.3587}
  errors: [0.3261, 0.399, null, 0.3326, 0.4298, null, 0.3359, 0.3947, null, 0.4093, 0.3342]
- seed: 9
  solver: {lr: 0.01256, weight: 0.8093}
  seeds: [10000]
  best_trial: 22
  untuned: {solved: true, error: 0.3676}
  errors: [0.4206, null, 0.3272, 0.4363, null, 0.3332, 0.3742, null, 0.4082, 0.3332, null]
