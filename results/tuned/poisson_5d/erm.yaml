format: 2
solver: {lr: 0.07303}
provenance:
  study: 2a3606181d8c3900
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  tuned_for: {constants: 44136fa355b3678a, file: 74234e98afe7498f, problem: fd73341f18e3f459}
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
  solver: {lr: 0.06209}
  seeds: [1000]
  best_trial: 20
  untuned: {solved: false, error: 0.04254}
  errors: [0.113, 0.03269, 0.5808, 0.03094, 0.06516, 0.2219, 0.3146, 0.01687, 0.09131, 0.2192, 0.4589]
- seed: 1
  solver: {lr: 0.06866}
  seeds: [2000]
  best_trial: 21
  untuned: {solved: false, error: 0.06362}
  errors: [0.2181, 0.1195, 0.03714, 0.5402, 0.5523, 0.06374, 0.03212, 0.1802, 0.04255, 0.1252, 0.05042]
- seed: 2
  solver: {lr: 0.08126}
  seeds: [3000]
  best_trial: 15
  untuned: {solved: false, error: 0.03127}
  errors: [0.01962, 0.1421, 0.3585, 0.02897, 0.02814, 0.411, 0.2182, 0.06733, 0.02167, 0.2651, 0.2739]
- seed: 3
  solver: {lr: 0.1022}
  seeds: [4000]
  best_trial: 18
  untuned: {solved: false, error: 0.04548}
  errors: [0.1636, 0.02556, 0.7321, 0.03629, 0.06597, 0.2166, 0.4354, 0.0247, 0.1119, 0.1202, 0.6017]
- seed: 4
  solver: {lr: 0.07303}
  seeds: [5000]
  best_trial: 15
  untuned: {solved: false, error: 0.03076}
  errors: [0.04191, 0.1172, 0.02434, 0.5111, 0.2198, 0.05568, 0.0208, 0.2335, 0.2178, 0.09158, 0.02642]
- seed: 5
  solver: {lr: 0.1164}
  seeds: [6000]
  best_trial: 22
  untuned: {solved: false, error: 0.06335}
  errors: [0.7922, 0.04145, 0.2254, 0.04308, 0.4354, 0.02597, 0.1034, 0.2244, 0.6166, 0.0349, 0.1665]
- seed: 6
  solver: {lr: 0.09289}
  seeds: [7000]
  best_trial: 22
  untuned: {solved: false, error: 0.07006}
  errors: [0.252, 0.03013, 0.05199, 1.211, 0.5342, 0.02265, 0.1398, 0.2187, 0.3768, 0.025, 0.09639]
- seed: 7
  solver: {lr: 0.07348}
  seeds: [8000]
  best_trial: 24
  untuned: {solved: false, error: 0.04163}
  errors: [0.04077, 0.7897, 0.1779, 0.01993, 0.1055, 0.2198, 0.4543, 0.02251, 0.06965, 0.1987, 0.2969]
- seed: 8
  solver: {lr: 0.1336}
  seeds: [9000]
  best_trial: 8
  untuned: {solved: false, error: 0.03754}
  errors: [0.03022, 0.3346, 0.2205, 0.07046, 0.02979, 0.603, 0.01551, 0.1861, 0.01754, 0.2311, 0.2299]
- seed: 9
  solver: {lr: 0.07549}
  seeds: [10000]
  best_trial: 16
  untuned: {solved: false, error: 0.05236}
  errors: [0.0295, 0.4758, 0.1022, 0.1858, 0.01855, 0.2474, 0.2597, 0.0897, 0.01955, 0.3627, 0.2194]
