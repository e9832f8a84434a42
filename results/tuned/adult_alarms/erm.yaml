format: 2
solver: {lr: 0.4081}
provenance:
  study: 213e68f621e17453
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  tuned_for: {constants: 44136fa355b3678a, file: 74234e98afe7498f, problem: a0898317c0eb36b4}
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
  solver: {lr: 0.5412}
  seeds: [1000]
  best_trial: 18
  untuned: {solved: false, error: 0.4155}
  errors: [0.8757, 0.4032, 0.7648, 0.3493, null, 0.3811, 0.4479, 0.3816, null, 0.378, 0.5429]
- seed: 1
  solver: {lr: 0.7824}
  seeds: [2000]
  best_trial: 11
  untuned: {solved: false, error: 0.4137}
  errors: [0.4266, 0.3068, null, 0.3917, 0.6625, 0.3786, 0.9536, 0.4073, 0.4089, 0.2328, 0.924]
- seed: 2
  solver: {lr: 0.9071}
  seeds: [3000]
  best_trial: 20
  untuned: {solved: false, error: 0.4233}
  errors: [null, 0.3666, 0.4251, 0.3222, 0.8936, 0.3926, 0.6354, 0.3661, 0.9126, 0.3312, 0.4111]
- seed: 3
  solver: {lr: 0.1932}
  seeds: [4000]
  best_trial: 16
  untuned: {solved: false, error: 0.4152}
  errors: [null, 0.3932, 0.4992, 0.2705, 0.9683, 0.2514, 0.4133, 0.3731, null, 0.4007, 0.6953]
- seed: 4
  solver: {lr: 0.4921}
  seeds: [5000]
  best_trial: 19
  untuned: {solved: false, error: 0.4228}
  errors: [0.3396, 0.5383, 0.405, 0.8125, 0.3472, 0.4268, 0.4004, 0.9544, 0.4085, 0.7587, 0.4176]
- seed: 5
  solver: {lr: 0.4081}
  seeds: [6000]
  best_trial: 21
  untuned: {solved: false, error: 0.4181}
  errors: [0.8061, 0.3363, null, 0.4023, 0.4553, 0.249, null, 0.3862, 0.5582, 0.2313, null]
- seed: 6
  solver: {lr: 0.5444}
  seeds: [7000]
  best_trial: 13
  untuned: {solved: false, error: 0.4139}
  errors: [0.132, 0.4599, 0.3818, null, 0.2626, 0.775, 0.4026, 0.818, 0.3007, 0.4159, 0.3027]
- seed: 7
  solver: {lr: 0.7992}
  seeds: [8000]
  best_trial: 18
  untuned: {solved: false, error: 0.4171}
  errors: [0.1709, 0.4135, 0.3858, 0.9359, 0.3694, 0.5203, 0.4002, null, 0.2601, 0.4407, 0.3982]
- seed: 8
  solver: {lr: 0.1548}
  seeds: [9000]
  best_trial: 8
  untuned: {solved: false, error: 0.4168}
  errors: [0.3779, null, 0.4059, 0.4432, 0.4064, 0.802, 0.3427, 0.675, 0.3878, 0.9222, 0.3624]
- seed: 9
  solver: {lr: 0.875}
  seeds: [10000]
  best_trial: 21
  untuned: {solved: false, error: 0.4186}
  errors: [0.4347, 0.3488, null, 0.3249, 0.7209, 0.304, null, 0.3782, 0.4128, 0.2649, 0.9476]
