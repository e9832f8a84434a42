format: 2
solver: {lr: 0.09293}
provenance:
  study: 4f90b1cfcbc143ee
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  tuned_for: {constants: 44136fa355b3678a, file: 74234e98afe7498f, problem: 603f3023dcc96c50}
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
  solver: {lr: 0.1798}
  seeds: [1000]
  best_trial: 14
  untuned: {solved: false, error: 0.5061}
  errors: [0.5358, 0.4134, 0.8463, 0.4526, 0.4972, 0.9961, 0.7452, 0.4181, 0.5217, 0.432, 0.8203]
- seed: 1
  solver: {lr: 0.1002}
  seeds: [2000]
  best_trial: 21
  untuned: {solved: false, error: 0.5102}
  errors: [0.4461, 0.8999, 0.4414, 0.5686, 0.416, 0.8104, 0.9972, 0.4971, 0.4363, 0.8604, 0.5601]
- seed: 2
  solver: {lr: 0.1225}
  seeds: [3000]
  best_trial: 16
  untuned: {solved: false, error: 0.5031}
  errors: [0.5602, 0.4037, 0.8708, 0.4651, 0.4946, 0.9999, 0.7946, 0.4312, 0.526, 0.6124, 0.845]
- seed: 3
  solver: {lr: 0.09959}
  seeds: [4000]
  best_trial: 4
  untuned: {solved: false, error: 0.4923}
  errors: [8.225, 0.4626, 0.3842, 0.6796, 0.5299, 0.4962, 0.4133, 0.855, 0.9993, 0.4793, 0.4026]
- seed: 4
  solver: {lr: 0.1179}
  seeds: [5000]
  best_trial: 16
  untuned: {solved: false, error: 0.5445}
  errors: [0.5259, 0.9449, 0.4099, 0.5495, 0.4435, 0.8358, 0.9942, 0.526, 0.5174, 0.8888, 0.4326]
- seed: 5
  solver: {lr: 0.1996}
  seeds: [6000]
  best_trial: 21
  untuned: {solved: false, error: 0.5225}
  errors: [0.4881, 0.8578, 0.3885, 0.5498, 0.4317, 0.7981, 4.173, 0.5039, 0.5004, 0.871, 0.4105]
- seed: 6
  solver: {lr: 0.06974}
  seeds: [7000]
  best_trial: 13
  untuned: {solved: false, error: 0.4841}
  errors: [0.4225, 0.6033, 0.4495, 0.9722, 0.7738, 0.49, 0.4326, 0.8971, 0.4121, 0.5211, 0.4354]
- seed: 7
  solver: {lr: 0.07841}
  seeds: [8000]
  best_trial: 9
  untuned: {solved: false, error: 0.5292}
  errors: [0.562, 0.9954, 0.8545, 0.4675, 0.5159, 0.9952, 0.7405, 0.4229, 0.618, 0.4324, 0.8566]
- seed: 8
  solver: {lr: 0.1659}
  seeds: [9000]
  best_trial: 16
  untuned: {solved: false, error: 0.5035}
  errors: [0.4252, 0.5212, 0.4654, 0.8623, 0.9988, 0.4788, 0.4501, 0.7489, 0.4322, 0.4922, 0.4594]
- seed: 9
  solver: {lr: 0.09293}
  seeds: [10000]
  best_trial: 15
  untuned: {solved: false, error: 0.5083}
  errors: [0.5187, 0.9971, 0.8885, 0.4146, 0.7668, 0.4082, 0.9414, 0.4662, 0.4957, 1.0, 0.8647]
