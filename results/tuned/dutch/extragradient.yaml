format: 2
solver: {proxy: false, lr: 0.00338, dual_lr: 0.09337}
provenance:
  study: e9a62b99d34405bc
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  overrides: {}
  sampler: Halton points over the whole ranges, then as many around the best
  space:
    proxy: [false, true]
    lr: [0.0002, 5.0]
    dual_lr: [0.0001, 30.0]
  held: {}
  trials: 24
  margin: 0.5
  crowded_edges: []
studies:
- seed: 0
  solver: {proxy: false, lr: 0.003, dual_lr: 0.01}
  seeds: [1000]
  best_trial: 1
  untuned: {solved: true, error: 0.2279}
  errors: [0.3029, null, null, 0.4568, null, 0.2506, 0.2246, null, null, null, null]
- seed: 1
  solver: {proxy: false, lr: 0.00338, dual_lr: 0.09337}
  seeds: [2000]
  best_trial: 5
  untuned: {solved: true, error: 0.2295}
  errors: [0.3624, null, null, 0.2276, null, null, 0.265, 0.2566, null, 0.2364, null]
- seed: 2
  solver: {proxy: true, lr: 0.001262, dual_lr: 0.437}
  seeds: [3000]
  best_trial: 15
  untuned: {solved: true, error: 0.2339}
  errors: [null, 0.3952, null, 0.3877, 0.2299, null, null, 0.4204, null, null, 0.4141]
- seed: 3
  solver: {proxy: true, lr: 0.001515, dual_lr: 0.004513}
  seeds: [4000]
  best_trial: 18
  untuned: {solved: true, error: 0.228}
  errors: [0.2539, 0.2312, null, null, 0.2317, null, 0.2656, null, null, null, null]
- seed: 4
  solver: {proxy: false, lr: 0.003, dual_lr: 0.01}
  seeds: [5000]
  best_trial: 1
  untuned: {solved: true, error: 0.2322}
  errors: [0.4117, null, null, null, null, 0.3372, null, null, 0.2352, null, 0.2834]
- seed: 5
  solver: {proxy: false, lr: 0.01203, dual_lr: 0.02032}
  seeds: [6000]
  best_trial: 9
  untuned: {solved: true, error: 0.2241}
  errors: [null, null, 0.278, null, 0.4451, null, 0.4469, 0.2246, null, null, null]
- seed: 6
  solver: {proxy: true, lr: 0.001907, dual_lr: 0.007037}
  seeds: [7000]
  best_trial: 24
  untuned: {solved: false, error: 0.2338}
  errors: [null, 0.4074, null, null, 0.4117, 0.2332, 0.4335, 0.2328, null, 0.4114, null]
- seed: 7
  solver: {proxy: false, lr: 0.144, dual_lr: 0.006691}
  seeds: [8000]
  best_trial: 8
  untuned: {solved: false, error: 0.2168}
  errors: [0.2354, 0.2343, 0.4225, null, null, null, 0.2239, 0.2788, null, 0.235, 0.2366]
- seed: 8
  solver: {proxy: false, lr: 0.003517, dual_lr: 0.006879}
  seeds: [9000]
  best_trial: 22
  untuned: {solved: true, error: 0.2225}
  errors: [0.2311, 0.4235, null, 0.2388, null, null, null, 0.3343, null, null, null]
- seed: 9
  solver: {proxy: false, lr: 0.003, dual_lr: 0.01}
  seeds: [10000]
  best_trial: 1
  untuned: {solved: true, error: 0.2254}
  errors: [0.3714, 0.2295, 0.3188, 0.3942, null, 0.2411, 0.3771, null, 0.2291, 0.3759, 0.4046]
