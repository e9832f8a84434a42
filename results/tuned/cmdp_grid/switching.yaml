format: 2
solver: {lr: 0.09433, constraint_lr: 0.3568, threshold: 1.129e-05}
provenance:
  study: 460457a9d077a270
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  tuned_for: {constants: 44136fa355b3678a, file: 74234e98afe7498f, problem: 81f9f936acfdcb8d}
  overrides: {}
  sampler: Halton points over the whole ranges, then as many around the best
  space:
    lr: [0.0002, 1.0]
    constraint_lr: [5.0e-05, 100.0]
    threshold: [1.0e-06, 3.0]
  held: {}
  trials: 24
  margin: 0.5
  crowded_edges: []
studies:
- seed: 0
  solver: {lr: 0.09433, constraint_lr: 0.3568, threshold: 1.129e-05}
  seeds: [1000]
  best_trial: 10
  untuned: {solved: true, error: -8.732}
  errors: [null, -0.1519, null, null, -0.4572, -0.2943, null, -0.07319, -9.677, null, -9.116]
- seed: 1
  solver: {lr: 0.04282, constraint_lr: 0.1227, threshold: 0.0001795}
  seeds: [2000]
  best_trial: 20
  untuned: {solved: true, error: -9.066}
  errors: [-0.6607, null, -7.819, -0.1238, null, -0.9524, -0.6365, null, null, -0.04983, null]
- seed: 2
  solver: {lr: 0.09273, constraint_lr: 0.2235, threshold: 9.592e-05}
  seeds: [3000]
  best_trial: 22
  untuned: {solved: true, error: -8.604}
  errors: [null, -0.5962, null, -0.3733, -9.266, null, -8.726, -0.4703, null, -0.8905, -1.837]
- seed: 3
  solver: {lr: 0.106, constraint_lr: 0.2516, threshold: 0.0004026}
  seeds: [4000]
  best_trial: 19
  untuned: {solved: true, error: -8.53}
  errors: [-1.558, null, null, -0.3501, null, -0.4946, -6.989, null, null, -0.169, null]
- seed: 4
  solver: {lr: 0.1135, constraint_lr: 0.1514, threshold: 8.881e-05}
  seeds: [5000]
  best_trial: 21
  untuned: {solved: true, error: -8.584}
  errors: [-0.2435, null, null, -0.2358, -0.8399, null, -0.0618, null, null, -0.104, -0.541]
- seed: 5
  solver: {lr: 0.1543, constraint_lr: 0.3755, threshold: 1.3e-05}
  seeds: [6000]
  best_trial: 16
  untuned: {solved: true, error: -8.608}
  errors: [-0.249, -0.961, null, null, -0.08557, null, -0.6855, -9.312, null, -8.769, -0.1454]
- seed: 6
  solver: {lr: 0.1246, constraint_lr: 0.2524, threshold: 0.000944}
  seeds: [7000]
  best_trial: 14
  untuned: {solved: true, error: -8.438}
  errors: [null, null, -1.098, null, null, -1.679, -2.784, null, -0.4914, -6.266, null]
- seed: 7
  solver: {lr: 0.2133, constraint_lr: 0.4995, threshold: 1.458e-05}
  seeds: [8000]
  best_trial: 14
  untuned: {solved: true, error: -9.061}
  errors: [null, -0.27, -0.2347, null, -8.927, -0.006955, null, -0.6512, null, null, null]
- seed: 8
  solver: {lr: 0.2525, constraint_lr: 0.9372, threshold: 0.001404}
  seeds: [9000]
  best_trial: 16
  untuned: {solved: true, error: -8.418}
  errors: [null, null, -8.562, null, -9.706, -0.1864, null, -0.2763, -5.807, null, null]
- seed: 9
  solver: {lr: 0.136, constraint_lr: 0.7604, threshold: 0.0001301}
  seeds: [10000]
  best_trial: 18
  untuned: {solved: true, error: -8.657}
  errors: [null, -0.01056, null, null, -0.08221, -0.1883, null, -0.02437, -6.422, null, -0.1432]
