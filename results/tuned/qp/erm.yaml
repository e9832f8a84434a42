format: 2
solver: {lr: 0.0002225}
provenance:
  study: 5f94d0ea30c3902f
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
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
  solver: {lr: 0.000205}
  seeds: [1000]
  best_trial: 6
  untuned: {solved: false, error: 3.348}
  errors: [0.1155, 3.387, 3.367, 3.388, 0.01423, 3.38, 2.401, 3.388, 1.002, 3.388, 3.374]
- seed: 1
  solver: {lr: 0.0002249}
  seeds: [2000]
  best_trial: 19
  untuned: {solved: false, error: 3.346}
  errors: [3.388, 0.3195, 3.388, 3.367, 3.382, 0.05308, 3.388, 2.769, 3.388, 1.325, 3.388]
- seed: 2
  solver: {lr: 0.0002225}
  seeds: [3000]
  best_trial: 10
  untuned: {solved: false, error: 3.346}
  errors: [0.2477, 3.385, 3.323, 3.388, 1.089, 3.388, 3.372, 3.387, 0.001613, 3.38, 2.582]
- seed: 3
  solver: {lr: 0.0005439}
  seeds: [4000]
  best_trial: 20
  untuned: {solved: false, error: 3.345}
  errors: [3.386, 3.379, 3.388, 2.173, 3.388, 3.36, 3.387, 0.01019, 3.386, 3.371, 3.388]
- seed: 4
  solver: {lr: 0.0002432}
  seeds: [5000]
  best_trial: 13
  untuned: {solved: false, error: 3.348}
  errors: [1.147, 3.388, 3.376, 3.388, 0.2764, 3.386, 3.33, 3.388, 0.1638, 3.388, 3.368]
- seed: 5
  solver: {lr: 0.0002146}
  seeds: [6000]
  best_trial: 21
  untuned: {solved: false, error: 3.348}
  errors: [3.388, 1.631, 3.378, 3.378, 3.387, 0.1482, 3.388, 3.353, 3.388, 0.512, 3.385]
- seed: 6
  solver: {lr: 0.0002064}
  seeds: [7000]
  best_trial: 21
  untuned: {solved: false, error: 3.347}
  errors: [3.373, 3.387, 1.006, 3.388, 3.302, 3.388, 0.1965, 3.385, 3.364, 3.388, 0.09003]
- seed: 7
  solver: {lr: 0.0002443}
  seeds: [8000]
  best_trial: 14
  untuned: {solved: false, error: 3.344}
  errors: [3.388, 2.392, 3.38, 0.1588, 3.388, 3.362, 3.387, 0.03457, 3.388, 3.309, 3.385]
- seed: 8
  solver: {lr: 0.0002601}
  seeds: [9000]
  best_trial: 14
  untuned: {solved: false, error: 3.341}
  errors: [2.8, 3.388, 0.03548, 3.379, 3.362, 3.388, 0.1085, 3.387, 3.338, 3.388, 0.2367]
- seed: 9
  solver: {lr: 0.0002295}
  seeds: [10000]
  best_trial: 21
  untuned: {solved: false, error: 3.347}
  errors: [3.388, 3.365, 3.387, 0.05172, 3.388, 2.501, 3.381, 0.07517, 3.388, 3.374, 3.388]
