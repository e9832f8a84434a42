format: 2
solver: {lr: 0.07506}
provenance:
  study: 02264396feaa1542
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  tuned_for: {constants: 44136fa355b3678a, file: 74234e98afe7498f, problem: a6c6fbfcb0f5da5f}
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
  solver: {lr: 0.09167}
  seeds: [1000]
  best_trial: 13
  untuned: {solved: false, error: 0.6335}
  errors: [0.6136, 0.6705, 0.6133, 0.7892, 0.7335, 0.6486, 0.4842, 0.7458, 0.6807, 0.6558, 0.5776]
- seed: 1
  solver: {lr: 0.07153}
  seeds: [2000]
  best_trial: 16
  untuned: {solved: false, error: 0.6216}
  errors: [0.4898, 0.6422, 0.74, 0.6257, 0.6072, 0.636, 0.7308, 0.6487, 0.5815, 0.6412, 0.6998]
- seed: 2
  solver: {lr: 0.07506}
  seeds: [3000]
  best_trial: 8
  untuned: {solved: false, error: 0.586}
  errors: [0.6752, 0.6452, 0.5227, 0.6154, 0.7437, 0.5993, 0.3881, 0.6773, 0.5891, 0.679, 0.5665]
- seed: 3
  solver: {lr: 0.05659}
  seeds: [4000]
  best_trial: 17
  untuned: {solved: false, error: 0.6317}
  errors: [0.6672, 0.6764, 0.6121, 0.594, 0.6333, 0.7079, 0.6864, 0.5442, 0.6881, 0.6147, 0.5968]
- seed: 4
  solver: {lr: 0.08014}
  seeds: [5000]
  best_trial: 20
  untuned: {solved: false, error: 0.6094}
  errors: [0.584, 0.636, 0.6737, 0.7, 0.5213, 0.642, 0.6806, 0.6182, 0.558, 0.6475, 0.6759]
- seed: 5
  solver: {lr: 0.1026}
  seeds: [6000]
  best_trial: 15
  untuned: {solved: false, error: 0.6181}
  errors: [0.63, 13.76, 0.6658, 0.5329, 0.6907, 0.6485, 0.6392, 0.6021, 0.6059, 35.36, 0.6996]
- seed: 6
  solver: {lr: 0.07188}
  seeds: [7000]
  best_trial: 4
  untuned: {solved: false, error: 0.6027}
  errors: [0.7169, 0.6134, 0.2677, 0.6345, 0.7203, 0.6723, 0.569, 0.6287, 0.7103, 0.6473, 0.5526]
- seed: 7
  solver: {lr: 0.1108}
  seeds: [8000]
  best_trial: 19
  untuned: {solved: false, error: 0.6117}
  errors: [0.7287, 0.6281, 0.4707, 0.6386, 0.612, 0.6951, 0.5894, 0.7542, 54.95, 0.6106, 0.5]
- seed: 8
  solver: {lr: 0.06126}
  seeds: [9000]
  best_trial: 17
  untuned: {solved: false, error: 0.6326}
  errors: [0.633, 29.59, 0.6987, 0.5798, 0.6595, 0.7267, 0.6396, 0.5791, 0.6439, 0.7314, 0.6956]
- seed: 9
  solver: {lr: 0.06436}
  seeds: [10000]
  best_trial: 8
  untuned: {solved: false, error: 0.6306}
  errors: [0.617, 0.6849, 0.6021, 0.6471, 0.7005, 0.6416, 0.4717, 0.6727, 0.6817, 0.6573, 0.5699]
