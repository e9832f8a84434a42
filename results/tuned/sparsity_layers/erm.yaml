format: 2
solver: {lr: 0.05193}
provenance:
  study: 897520942dce0108
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  tuned_for: {constants: 44136fa355b3678a, file: 74234e98afe7498f, problem: cef00b71c3d8b6ac}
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
  solver: {lr: 0.05193}
  seeds: [1000]
  best_trial: 20
  untuned: {solved: false, error: 0.1416}
  errors: [0.8112, 0.1289, 0.3796, 0.6434, 0.8422, 0.1888, 0.7343, 0.1608, 0.7792, 0.1279, 0.2557]
- seed: 1
  solver: {lr: 0.085}
  seeds: [2000]
  best_trial: 13
  untuned: {solved: false, error: 0.1475}
  errors: [0.2068, 0.8382, 0.1508, 0.6513, 0.1369, 0.7942, 0.6224, 0.3377, 0.1748, 0.8212, 0.2937]
- seed: 2
  solver: {lr: 0.06575}
  seeds: [3000]
  best_trial: 10
  untuned: {solved: false, error: 0.1313}
  errors: [0.1568, 0.7752, null, 0.2338, 0.1558, 0.8402, 0.6923, 0.4805, 0.1299, 0.8032, 0.7483]
- seed: 3
  solver: {lr: 0.1058}
  seeds: [4000]
  best_trial: 23
  untuned: {solved: false, error: 0.1698}
  errors: [0.8112, 0.1748, 0.4765, 0.3357, 0.6963, 0.1489, 0.2707, 0.8132, 0.8212, 0.2038, 0.5674]
- seed: 4
  solver: {lr: 0.0463}
  seeds: [5000]
  best_trial: 18
  untuned: {solved: false, error: 0.1535}
  errors: [null, 0.1499, 0.4426, 0.6334, 0.8002, 0.1748, 0.2168, 0.8501, null, 0.1848, 0.6633]
- seed: 5
  solver: {lr: 0.08752}
  seeds: [6000]
  best_trial: 14
  untuned: {solved: false, error: 0.1576}
  errors: [0.2597, null, 0.7373, 0.1499, 0.4176, 0.2937, 0.8551, 0.1628, 0.3367, 0.7832, 0.8222]
- seed: 6
  solver: {lr: 0.08574}
  seeds: [7000]
  best_trial: 19
  untuned: {solved: false, error: 0.164}
  errors: [0.1718, 0.8182, 0.6913, 0.5015, 0.1818, 0.6793, 0.8132, 0.2757, 0.1968, 0.8611, 0.2038]
- seed: 7
  solver: {lr: 0.05663}
  seeds: [8000]
  best_trial: 19
  untuned: {solved: false, error: 0.1609}
  errors: [0.5435, 0.3896, 0.1489, 0.7932, null, 0.2038, 0.1588, 0.6583, 0.2358, 0.5365, 0.1768]
- seed: 8
  solver: {lr: 0.05905}
  seeds: [9000]
  best_trial: 19
  untuned: {solved: false, error: 0.1635}
  errors: [0.4845, 0.4815, 0.7882, 0.1758, 0.2807, null, 0.6553, 0.1598, 0.5624, 0.2268, 0.8362]
- seed: 9
  solver: {lr: 0.04169}
  seeds: [10000]
  best_trial: 9
  untuned: {solved: false, error: 0.1811}
  errors: [0.7103, 0.1738, null, 0.2557, 0.5095, 0.7103, null, 0.1389, 0.6084, 0.2847, null]
