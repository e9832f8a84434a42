format: 2
solver: {proxy: true, lr: 0.007264, constraint_lr: 0.0121, threshold: 0.2339}
provenance:
  study: 3c4860e848bcc6d5
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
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
  solver: {proxy: true, lr: 0.07298, constraint_lr: 0.0006461, threshold: 8.094e-05}
  seeds: [1000]
  best_trial: 13
  untuned: {solved: true, error: 0.4487}
  errors: [null, null, null, 0.4186, null, null, null, 0.3991, 0.4137, 0.3279, null]
- seed: 1
  solver: {proxy: false, lr: 0.01498, constraint_lr: 0.09279, threshold: 4.597e-06}
  seeds: [2000]
  best_trial: 20
  untuned: {solved: true, error: 0.3777}
  errors: [null, 0.4448, null, null, null, null, 0.3997, null, null, null, 0.4241]
- seed: 2
  solver: {proxy: false, lr: 0.008846, constraint_lr: 0.06484, threshold: 1.843e-06}
  seeds: [3000]
  best_trial: 8
  untuned: {solved: true, error: 0.375}
  errors: [null, null, 0.3465, null, null, null, 0.3762, 0.3873, null, 0.4451, 0.4503]
- seed: 3
  solver: {proxy: false, lr: 0.01763, constraint_lr: 0.006256, threshold: 0.08526}
  seeds: [4000]
  best_trial: 23
  untuned: {solved: true, error: 0.4055}
  errors: [null, null, null, null, 0.4055, null, 0.4536, null, null, 0.3893, 0.3897]
- seed: 4
  solver: {proxy: true, lr: 0.007264, constraint_lr: 0.0121, threshold: 0.2339}
  seeds: [5000]
  best_trial: 18
  untuned: {solved: true, error: 0.4104}
  errors: [null, 0.4431, null, 0.3809, null, null, 0.4613, null, 0.3667, 0.4238, 0.3785]
- seed: 5
  solver: {proxy: false, lr: 0.7765, constraint_lr: 17.13, threshold: 0.00177}
  seeds: [6000]
  best_trial: 10
  untuned: {solved: true, error: 0.4135}
  errors: [0.4386, null, null, null, null, 0.4074, null, null, 0.4, 0.4474, 0.4567]
- seed: 6
  solver: {proxy: true, lr: 0.01269, constraint_lr: 0.003776, threshold: 0.151}
  seeds: [7000]
  best_trial: 19
  untuned: {solved: true, error: 0.4149}
  errors: [null, null, null, null, null, 0.459, 0.4147, null, 0.3527, null, null]
- seed: 7
  solver: {proxy: false, lr: 0.003, constraint_lr: 0.05, threshold: 0.0001}
  seeds: [8000]
  best_trial: 1
  untuned: {solved: true, error: 0.3694}
  errors: [null, null, 0.4331, null, 0.4033, 0.4491, null, null, null, null, null]
- seed: 8
  solver: {proxy: false, lr: 0.005012, constraint_lr: 0.05279, threshold: 0.0009127}
  seeds: [9000]
  best_trial: 23
  untuned: {solved: true, error: 0.3829}
  errors: [null, 0.4599, 0.3638, null, null, null, 0.4255, 0.4041, null, 0.3735, null]
- seed: 9
  solver: {proxy: true, lr: 0.3496, constraint_lr: 0.001684, threshold: 3.227e-05}
  seeds: [10000]
  best_trial: 19
  untuned: {solved: true, error: 0.4112}
  errors: [null, null, null, null, null, null, null, null, 0.446, null, 0.4342]
