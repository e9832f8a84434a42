format: 2
solver: {lr: 0.0008857}
provenance:
  study: 60d2a341e07a29da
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
  solver: {lr: 0.0007715}
  seeds: [1000]
  best_trial: 24
  untuned: {solved: true, error: 3.808}
  errors: [5.953, 0.5419, 2141.0, 0.5625, 98.24, 0.5118, 49950.0, 0.9426, 1.995, 0.6668, 452.0]
- seed: 1
  solver: {lr: 0.0009115}
  seeds: [2000]
  best_trial: 22
  untuned: {solved: true, error: 3.809}
  errors: [0.4869, 20.78, 0.6531, 9318.0, 0.6746, 1.882, 0.5006, 410.1, 0.5093, 89.42, 0.9084]
- seed: 2
  solver: {lr: 0.0007771}
  seeds: [3000]
  best_trial: 20
  untuned: {solved: true, error: 3.809}
  errors: [1.206, 0.7397, 175.4, 0.4994, 9.723, 0.505, 3897.0, 0.6068, 2.918, 0.6179, 818.0]
- seed: 3
  solver: {lr: 0.0008532}
  seeds: [4000]
  best_trial: 15
  untuned: {solved: true, error: 3.809}
  errors: [0.5194, 1207.0, 0.586, 3.844, 0.7714, 27930.0, 0.4933, 56.86, 0.4906, 257.1, 0.7114]
- seed: 4
  solver: {lr: 0.0007636}
  seeds: [5000]
  best_trial: 13
  untuned: {solved: true, error: 3.81}
  errors: [0.9791, 55250.0, 0.5139, 108.3, 0.5708, 2365.0, 0.5349, 6.447, 0.6604, 11380.0, 0.487]
- seed: 5
  solver: {lr: 0.0008857}
  seeds: [6000]
  best_trial: 6
  untuned: {solved: true, error: 3.808}
  errors: [0.6659, 2.008, 0.5044, 457.2, 0.4858, 22.94, 0.6568, 10410.0, 0.5411, 6.007, 0.5629]
- seed: 6
  solver: {lr: 0.0008932}
  seeds: [7000]
  best_trial: 5
  untuned: {solved: true, error: 3.808}
  errors: [10670.0, 0.6579, 23.47, 0.4857, 469.1, 0.5053, 2.037, 0.6639, 51800.0, 0.9546, 102.0]
- seed: 7
  solver: {lr: 0.0007652}
  seeds: [8000]
  best_trial: 15
  untuned: {solved: true, error: 3.808}
  errors: [3.855, 0.5857, 1211.0, 0.5197, 57.11, 0.4934, 28060.0, 0.7725, 1.457, 0.711, 258.2]
- seed: 8
  solver: {lr: 0.0008683}
  seeds: [9000]
  best_trial: 15
  untuned: {solved: true, error: 3.811}
  errors: [0.7184, 1.388, 0.492, 234.0, 0.4926, 12.53, 0.6251, 5247.0, 0.5937, 3.591, 0.5192]
- seed: 9
  solver: {lr: 0.0008498}
  seeds: [10000]
  best_trial: 15
  untuned: {solved: true, error: 3.81}
  errors: [1.008, 59670.0, 0.5156, 116.6, 0.5767, 2553.0, 0.5298, 6.853, 0.6625, 12290.0, 0.4913]
