format: 2
solver: {lr: 0.000311}
provenance:
  study: 86cdcdcf6acb63ee
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  tuned_for: {constants: 44136fa355b3678a, file: 053494a89f8a6a1a, problem: 837648ed482ba580}
  overrides: {}
  sampler: Halton points over the whole ranges, then as many around the best
  space:
    lr: [0.0002, 1.0]
  held: {}
  trials: 8
  margin: 0.5
  crowded_edges: []
studies:
- seed: 0
  solver: {lr: 0.0003478}
  seeds: [1000]
  best_trial: 3
  untuned: {solved: false, error: 0.1447}
  errors: [0.1669, 0.1354, 0.1646]
- seed: 1
  solver: {lr: 0.0003324}
  seeds: [2000]
  best_trial: 5
  untuned: {solved: false, error: 0.1465}
  errors: [0.1522, 0.1312, 0.1473]
- seed: 2
  solver: {lr: 0.0008697}
  seeds: [3000]
  best_trial: 4
  untuned: {solved: false, error: 0.1644}
  errors: [0.1559, 0.1719, 0.1353]
- seed: 3
  solver: {lr: 0.0002542}
  seeds: [4000]
  best_trial: 7
  untuned: {solved: false, error: 0.1526}
  errors: [0.1467, 0.1386, 0.1681]
- seed: 4
  solver: {lr: 0.000311}
  seeds: [5000]
  best_trial: 6
  untuned: {solved: false, error: 0.1605}
  errors: [0.1602, 0.1532, 0.1337]
- seed: 5
  solver: {lr: 0.0004309}
  seeds: [6000]
  best_trial: 5
  untuned: {solved: false, error: 0.1568}
  errors: [0.1686, 0.1527, 0.1448]
- seed: 6
  solver: {lr: 0.0007689}
  seeds: [7000]
  best_trial: 5
  untuned: {solved: false, error: 0.1622}
  errors: [0.1679, 0.1592, 0.1614]
- seed: 7
  solver: {lr: 0.0002582}
  seeds: [8000]
  best_trial: 5
  untuned: {solved: false, error: 0.1556}
  errors: [0.1365, 0.1681, 0.1538]
- seed: 8
  solver: {lr: 0.0002943}
  seeds: [9000]
  best_trial: 6
  untuned: {solved: false, error: 0.1597}
  errors: [0.1602, 0.1509, 0.1534]
- seed: 9
  solver: {lr: 0.0002439}
  seeds: [10000]
  best_trial: 6
  untuned: {solved: false, error: 0.173}
  errors: [0.1549, 0.1518, 0.136]
