format: 2
solver: {proxy: true, lr: 0.0748, dual_lr: 4.216}
provenance:
  study: 16a520d4aa455c7f
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  tuned_for: {constants: 44136fa355b3678a, file: 74234e98afe7498f, problem: a0898317c0eb36b4}
  overrides: {}
  sampler: Halton points over the whole ranges, then as many around the best
  space:
    proxy: [false, true]
    lr: [0.0002, 1.0]
    dual_lr: [0.0001, 30.0]
  held: {}
  trials: 24
  margin: 0.5
  crowded_edges: []
studies:
- seed: 0
  solver: {proxy: true, lr: 0.0748, dual_lr: 4.216}
  seeds: [1000]
  best_trial: 23
  untuned: {solved: false, error: 0.3978}
  errors: [null, null, 0.5829, null, 0.4242, null, null, 0.7637, null, 0.622, null]
- seed: 1
  solver: {proxy: false, lr: 0.06337, dual_lr: 0.1481}
  seeds: [2000]
  best_trial: 24
  untuned: {solved: false, error: 0.3934}
  errors: [0.7594, 0.7979, 0.5552, null, null, 0.4484, 0.4427, null, null, null, null]
- seed: 2
  solver: {proxy: true, lr: 0.2217, dual_lr: 0.8103}
  seeds: [3000]
  best_trial: 17
  untuned: {solved: false, error: 0.396}
  errors: [0.4685, null, 0.7123, 0.4171, null, null, null, 0.505, 0.6908, null, null]
- seed: 3
  solver: {proxy: true, lr: 0.1316, dual_lr: 0.2542}
  seeds: [4000]
  best_trial: 4
  untuned: {solved: false, error: 0.3913}
  errors: [0.641, null, 0.4173, null, null, 0.5108, null, 0.6863, 0.4912, null, null]
- seed: 4
  solver: {proxy: true, lr: 0.05028, dual_lr: 0.2058}
  seeds: [5000]
  best_trial: 18
  untuned: {solved: false, error: 0.396}
  errors: [0.445, null, null, 0.4455, null, 0.4521, null, null, 0.6741, 0.8241, null]
- seed: 5
  solver: {proxy: true, lr: 0.09174, dual_lr: 3.135}
  seeds: [6000]
  best_trial: 15
  untuned: {solved: false, error: 0.3981}
  errors: [0.6861, null, 0.6876, null, null, 0.4371, null, 0.5982, 0.4589, null, 0.9444]
- seed: 6
  solver: {proxy: false, lr: 0.05905, dual_lr: 0.04569}
  seeds: [7000]
  best_trial: 9
  untuned: {solved: false, error: 0.3911}
  errors: [0.4743, null, 0.863, 0.5727, null, null, null, 0.4416, null, null, 0.4486]
- seed: 7
  solver: {proxy: true, lr: 0.0195, dual_lr: 0.3937}
  seeds: [8000]
  best_trial: 13
  untuned: {solved: false, error: 0.3973}
  errors: [0.5182, null, null, null, null, 0.4433, null, 0.5054, null, 0.5038, null]
- seed: 8
  solver: {proxy: true, lr: 0.05369, dual_lr: 6.792}
  seeds: [9000]
  best_trial: 16
  untuned: {solved: false, error: 0.4007}
  errors: [null, null, 0.45, 0.7615, 0.5412, null, null, null, 0.4484, null, null]
- seed: 9
  solver: {proxy: false, lr: 0.01087, dual_lr: 0.04002}
  seeds: [10000]
  best_trial: 15
  untuned: {solved: false, error: 0.389}
  errors: [null, null, null, null, 0.5699, 0.6207, 0.5384, null, null, 0.4367, null]
