format: 2
solver: {lr: 0.005104}
provenance:
  study: 586472f529ef2dd1
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  tuned_for: {constants: 44136fa355b3678a, file: 74234e98afe7498f, problem: 88a0b627206f737a}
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
  solver: {lr: 0.00152}
  seeds: [1000]
  best_trial: 14
  untuned: {solved: false, error: 0.742}
  errors: [0.7365, 0.6945, 0.7425, 0.7095, 0.703, 0.7165, 0.7285, 0.7005, 0.7025, 0.7005, 0.7715]
- seed: 1
  solver: {lr: 0.01556}
  seeds: [2000]
  best_trial: 24
  untuned: {solved: false, error: 0.7025}
  errors: [0.71, 0.696, 0.745, 0.6905, 0.69, 0.78, 0.7285, 0.692, 0.6895, 0.7235, 0.7375]
- seed: 2
  solver: {lr: 0.02}
  seeds: [3000]
  best_trial: 1
  untuned: {solved: false, error: 0.702}
  errors: [0.7195, 0.7125, 0.689, 0.7435, 0.738, 0.7035, 0.687, 0.7375, 0.729, 0.7425, 0.696]
- seed: 3
  solver: {lr: 0.001138}
  seeds: [4000]
  best_trial: 19
  untuned: {solved: false, error: 0.7265}
  errors: [0.707, 0.742, 0.7355, 0.7765, 0.7395, 0.71, 0.7265, null, 0.711, 0.7535, 0.727]
- seed: 4
  solver: {lr: 0.005768}
  seeds: [5000]
  best_trial: 13
  untuned: {solved: false, error: 0.6865}
  errors: [0.7345, 0.691, 0.6975, 0.7145, 0.763, 0.6865, 0.6945, 0.753, 0.7835, 0.6995, 0.7385]
- seed: 5
  solver: {lr: 0.03623}
  seeds: [6000]
  best_trial: 5
  untuned: {solved: false, error: 0.7225}
  errors: [0.697, 0.7525, 0.7185, 0.6825, 0.704, 0.725, 0.707, 0.6875, 0.7045, 0.737, 0.7525]
- seed: 6
  solver: {lr: 0.05273}
  seeds: [7000]
  best_trial: 20
  untuned: {solved: false, error: 0.7175}
  errors: [0.724, 0.7405, 0.733, 0.713, 0.7275, 0.7135, 0.78, 0.716, 0.727, 0.7615, 0.709]
- seed: 7
  solver: {lr: 0.714}
  seeds: [8000]
  best_trial: 19
  untuned: {solved: false, error: 0.7185}
  errors: [0.7315, 0.7385, 0.706, 0.6995, 0.6955, 0.6915, 0.6805, 0.7205, 0.7205, 0.7755, 0.6855]
- seed: 8
  solver: {lr: 0.005104}
  seeds: [9000]
  best_trial: 20
  untuned: {solved: false, error: 0.728}
  errors: [0.7755, 0.695, 0.7495, 0.6885, 0.7145, 0.684, 0.6885, 0.7135, 0.74, 0.682, 0.7315]
- seed: 9
  solver: {lr: 0.004405}
  seeds: [10000]
  best_trial: 16
  untuned: {solved: false, error: 0.702}
  errors: [0.7365, 0.7345, 0.7145, 0.705, 0.818, 0.704, 0.703, 0.7515, 0.708, 0.7235, 0.7045]
