format: 2
solver: {proxy: false, lr: 0.005433, constraint_lr: 0.9288, threshold: 0.0003664}
provenance:
  study: e07c03e8626dca0e
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  overrides: {}
  sampler: Halton points over the whole ranges, then as many around the best
  space:
    proxy: [false, true]
    lr: [0.0002, 1.0]
    constraint_lr: [5.0e-05, 1.0]
    threshold: [0.0001, 3.0]
  held: {}
  trials: 24
  margin: 0.5
  crowded_edges: ['the upper end of constraint_lr, 1']
studies:
- seed: 0
  solver: {proxy: false, lr: 0.006327, constraint_lr: 0.5797, threshold: 0.0005405}
  seeds: [1000]
  best_trial: 23
  untuned: {solved: true, error: 0.1418}
  errors: [null, null, 0.1343, null, null, null, null, 0.1371, 0.1361, null, null]
- seed: 1
  solver: {proxy: true, lr: 0.03242, constraint_lr: 0.3581, threshold: 0.0004379}
  seeds: [2000]
  best_trial: 13
  untuned: {solved: true, error: 0.1421}
  errors: [null, null, 0.1356, null, 0.1372, null, null, null, null, null, null]
- seed: 2
  solver: {proxy: true, lr: 0.004864, constraint_lr: 0.1608, threshold: 0.0002474}
  seeds: [3000]
  best_trial: 19
  untuned: {solved: true, error: 0.1423}
  errors: [null, null, 0.1345, null, null, null, null, null, 0.1359, null, null]
- seed: 3
  solver: {proxy: true, lr: 0.04847, constraint_lr: 0.101, threshold: 0.0005076}
  seeds: [4000]
  best_trial: 18
  untuned: {solved: true, error: 0.1418}
  errors: [null, null, null, null, null, null, 0.1361, null, null, null, 0.138]
- seed: 4
  solver: {proxy: false, lr: 0.2374, constraint_lr: 0.147, threshold: 0.03367}
  seeds: [5000]
  best_trial: 22
  untuned: {solved: true, error: 0.1423}
  errors: [0.1353, 0.1351, null, null, null, null, 0.1349, null, null, null, null]
- seed: 5
  solver: {proxy: true, lr: 0.001053, constraint_lr: 0.4699, threshold: 0.001723}
  seeds: [6000]
  best_trial: 23
  untuned: {solved: true, error: 0.1408}
  errors: [null, null, null, null, 0.1369, null, null, null, null, null, 0.1345]
- seed: 6
  solver: {proxy: true, lr: 0.02386, constraint_lr: 0.2324, threshold: 0.0005455}
  seeds: [7000]
  best_trial: 17
  untuned: {solved: true, error: 0.143}
  errors: [null, null, 0.136, 0.1345, null, null, null, null, 0.1346, null, null]
- seed: 7
  solver: {proxy: true, lr: 0.0008066, constraint_lr: 0.8361, threshold: 0.0007884}
  seeds: [8000]
  best_trial: 19
  untuned: {solved: true, error: 0.1424}
  errors: [null, null, 0.135, 0.1342, null, null, null, null, 0.1354, null, null]
- seed: 8
  solver: {proxy: false, lr: 0.005433, constraint_lr: 0.9288, threshold: 0.0003664}
  seeds: [9000]
  best_trial: 19
  untuned: {solved: true, error: 0.1418}
  errors: [null, 0.1386, null, null, null, null, 0.1357, 0.1345, null, null, null]
- seed: 9
  solver: {proxy: true, lr: 0.0007063, constraint_lr: 0.9502, threshold: 0.0007975}
  seeds: [10000]
  best_trial: 24
  untuned: {solved: true, error: 0.1415}
  errors: [null, null, null, null, 0.1349, null, null, null, 0.137, null, null]
