format: 2
solver: {proxy: false, lr: 0.001539, constraint_lr: 7.688, threshold: 3.647e-06}
provenance:
  study: bddb42c41499461c
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  overrides: {}
  sampler: Halton points over the whole ranges, then as many around the best
  space:
    proxy: [false, true]
    lr: [0.0002, 1.0]
    constraint_lr: [5.0e-05, 100.0]
    threshold: [1.0e-06, 3.0]
  held: {}
  trials: 24
  margin: 0.5
  crowded_edges: []
studies:
- seed: 0
  solver: {proxy: true, lr: 0.00739, constraint_lr: 31.62, threshold: 0.001957}
  seeds: [1000]
  best_trial: 9
  untuned: {solved: true, error: 0.1418}
  errors: [0.1365, null, 0.134, null, null, 0.1349, null, 0.133, 0.1349, null, null]
- seed: 1
  solver: {proxy: false, lr: 0.01091, constraint_lr: 30.8, threshold: 0.0006054}
  seeds: [2000]
  best_trial: 14
  untuned: {solved: true, error: 0.1421}
  errors: [null, null, 0.1338, null, 0.1339, null, null, 0.1342, null, 0.1393, null]
- seed: 2
  solver: {proxy: false, lr: 0.001539, constraint_lr: 7.688, threshold: 3.647e-06}
  seeds: [3000]
  best_trial: 23
  untuned: {solved: true, error: 0.1423}
  errors: [0.1344, null, 0.1342, null, null, 0.1357, null, null, 0.1338, null, null]
- seed: 3
  solver: {proxy: false, lr: 0.0002564, constraint_lr: 1.917, threshold: 2.643e-06}
  seeds: [4000]
  best_trial: 19
  untuned: {solved: true, error: 0.1418}
  errors: [0.1351, null, null, null, 0.1346, 0.1364, 0.1345, null, null, 0.1357, 0.1343]
- seed: 4
  solver: {proxy: true, lr: 0.006387, constraint_lr: 17.13, threshold: 1.484e-05}
  seeds: [5000]
  best_trial: 13
  untuned: {solved: true, error: 0.1423}
  errors: [0.1349, 0.134, 0.1351, null, null, null, 0.1345, 0.1353, null, null, 0.1343]
- seed: 5
  solver: {proxy: true, lr: 0.8888, constraint_lr: 65.89, threshold: 1.031e-06}
  seeds: [6000]
  best_trial: 24
  untuned: {solved: true, error: 0.1408}
  errors: [0.134, null, null, null, 0.1345, 0.1342, null, null, null, 0.1348, 0.1342]
- seed: 6
  solver: {proxy: false, lr: 0.01659, constraint_lr: 1.376, threshold: 0.0004178}
  seeds: [7000]
  best_trial: 4
  untuned: {solved: true, error: 0.143}
  errors: [null, 0.1357, 0.1334, 0.1344, null, null, null, null, 0.1335, null, 0.1388]
- seed: 7
  solver: {proxy: true, lr: 0.0004239, constraint_lr: 75.94, threshold: 1.288e-06}
  seeds: [8000]
  best_trial: 5
  untuned: {solved: true, error: 0.1424}
  errors: [0.1387, null, 0.1338, 0.1337, null, null, 0.1356, null, 0.1349, null, null]
- seed: 8
  solver: {proxy: true, lr: 0.0005058, constraint_lr: 1.849, threshold: 5.405e-05}
  seeds: [9000]
  best_trial: 8
  untuned: {solved: true, error: 0.1418}
  errors: [null, 0.1339, 0.1337, null, null, null, 0.1334, 0.1343, null, 0.1355, null]
- seed: 9
  solver: {proxy: true, lr: 0.01908, constraint_lr: 0.3296, threshold: 1.399e-06}
  seeds: [10000]
  best_trial: 10
  untuned: {solved: true, error: 0.1415}
  errors: [null, null, null, 0.1338, 0.1344, 0.1376, null, null, 0.1337, null, 0.1357]
