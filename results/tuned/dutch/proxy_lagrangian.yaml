format: 2
solver: {lr: 0.001185, dual_lr: 3.728}
provenance:
  study: 958d39a5db20bff0
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  overrides: {}
  sampler: Halton points over the whole ranges, then as many around the best
  space:
    lr: [0.0002, 1.0]
    dual_lr: [0.001, 100.0]
  held: {}
  trials: 24
  margin: 0.5
  crowded_edges: []
studies:
- seed: 0
  solver: {lr: 0.001931, dual_lr: 7.419}
  seeds: [1000]
  best_trial: 18
  untuned: {solved: false, error: 0.2447}
  errors: [0.4092, 0.4536, null, 0.2618, null, null, null, null, null, 0.2685, 0.4283]
- seed: 1
  solver: {lr: 0.001627, dual_lr: 14.45}
  seeds: [2000]
  best_trial: 17
  untuned: {solved: false, error: 0.2366}
  errors: [null, null, null, 0.2631, 0.2373, null, null, null, null, 0.272, null]
- seed: 2
  solver: {lr: 0.001199, dual_lr: 2.761}
  seeds: [3000]
  best_trial: 16
  untuned: {solved: false, error: 0.2332}
  errors: [null, 0.2547, null, null, 0.4006, null, 0.3696, 0.2787, null, null, 0.4113]
- seed: 3
  solver: {lr: 0.0005693, dual_lr: 30.38}
  seeds: [4000]
  best_trial: 4
  untuned: {solved: true, error: 0.2273}
  errors: [null, null, 0.257, null, null, null, null, null, null, null, 0.2591]
- seed: 4
  solver: {lr: 0.001217, dual_lr: 2.407}
  seeds: [5000]
  best_trial: 17
  untuned: {solved: false, error: 0.2457}
  errors: [0.3017, null, null, null, null, null, 0.2553, null, null, 0.4348, null]
- seed: 5
  solver: {lr: 0.032, dual_lr: 0.6315}
  seeds: [6000]
  best_trial: 8
  untuned: {solved: false, error: 0.234}
  errors: [null, null, 0.3547, null, null, 0.2597, 0.2391, null, null, null, null]
- seed: 6
  solver: {lr: 0.001819, dual_lr: 13.39}
  seeds: [7000]
  best_trial: 8
  untuned: {solved: false, error: 0.2174}
  errors: [0.2535, null, null, null, 0.3613, null, 0.2474, null, null, null, null]
- seed: 7
  solver: {lr: 0.001185, dual_lr: 3.728}
  seeds: [8000]
  best_trial: 23
  untuned: {solved: false, error: 0.2331}
  errors: [0.2721, null, null, null, 0.2627, null, 0.2865, null, null, null, null]
- seed: 8
  solver: {lr: 0.000809, dual_lr: 9.304}
  seeds: [9000]
  best_trial: 22
  untuned: {solved: false, error: 0.2254}
  errors: [0.3574, null, 0.4371, null, null, null, null, null, 0.2266, 0.2726, null]
- seed: 9
  solver: {lr: 0.001757, dual_lr: 25.36}
  seeds: [10000]
  best_trial: 18
  untuned: {solved: false, error: 0.2063}
  errors: [0.2808, 0.4435, null, null, null, null, null, null, null, 0.3177, null]
