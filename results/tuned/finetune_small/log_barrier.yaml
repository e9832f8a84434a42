format: 2
solver: {lr: 0.02483, steepness: 5.068, max_steepness: 629.9}
provenance:
  study: b226d6523d982bf8
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  tuned_for: {constants: 44136fa355b3678a, file: 1703b720262dbe24, problem: 458cb087ef744e02}
  overrides: {}
  sampler: Halton points over the whole ranges, then as many around the best
  space:
    lr: [0.0002, 1.0]
    steepness: [0.03, 300.0]
    max_steepness: [0.3, 3000.0]
  held: {}
  trials: 24
  margin: 0.5
  crowded_edges: []
studies:
- seed: 0
  solver: {lr: 0.02771, steepness: 13.25, max_steepness: 368.3}
  seeds: [1000]
  best_trial: 3
  untuned: {solved: true, error: 128.4}
  errors: [170.4, 104.6, 134.4, null, 143.6, 109.5, null, 114.1, 178.3, null, 131.4]
- seed: 1
  solver: {lr: 0.04575, steepness: 165.5, max_steepness: 1.638}
  seeds: [2000]
  best_trial: 13
  untuned: {solved: true, error: 119.2}
  errors: [186.3, 106.3, 150.6, 104.3, 154.8, null, 122.7, 117.3, 174.1, 115.0, 127.0]
- seed: 2
  solver: {lr: 0.1448, steepness: 0.7206, max_steepness: 667.3}
  seeds: [3000]
  best_trial: 12
  untuned: {solved: true, error: 124.5}
  errors: [123.8, 192.0, null, 141.4, 118.5, 148.0, 113.3, 126.0, null, 201.9, 112.8]
- seed: 3
  solver: {lr: 0.04348, steepness: 0.6996, max_steepness: 132.1}
  seeds: [4000]
  best_trial: 13
  untuned: {solved: true, error: 109.9}
  errors: [null, 128.9, null, 208.6, 147.2, 145.7, null, 169.0, 260.1, 176.0, 122.9]
- seed: 4
  solver: {lr: 0.02483, steepness: 5.068, max_steepness: 629.9}
  seeds: [5000]
  best_trial: 16
  untuned: {solved: true, error: 112.4}
  errors: [130.8, null, 162.7, 166.9, null, 131.0, 203.1, null, 135.4, null, 180.7]
- seed: 5
  solver: {lr: 0.1203, steepness: 0.7731, max_steepness: 460.0}
  seeds: [6000]
  best_trial: 19
  untuned: {solved: true, error: 122.0}
  errors: [167.3, 137.7, null, null, 206.9, null, 148.0, null, 175.8, 144.8, 143.2]
- seed: 6
  solver: {lr: 0.1449, steepness: 87.83, max_steepness: 1.926}
  seeds: [7000]
  best_trial: 2
  untuned: {solved: true, error: 129.9}
  errors: [125.6, 189.4, null, 224.1, 141.5, null, null, 196.4, null, 148.0, 136.5]
- seed: 7
  solver: {lr: 0.04195, steepness: 1.276, max_steepness: 59.24}
  seeds: [8000]
  best_trial: 20
  untuned: {solved: true, error: 120.5}
  errors: [null, 132.2, 123.0, 194.4, 142.1, null, null, 166.7, 157.5, 173.7, null]
- seed: 8
  solver: {lr: 0.03355, steepness: 9.117, max_steepness: 229.1}
  seeds: [9000]
  best_trial: 14
  untuned: {solved: true, error: 114.5}
  errors: [null, 161.4, 126.2, 225.9, null, 134.8, null, 189.5, 136.5, null, 127.4]
- seed: 9
  solver: {lr: 0.2694, steepness: 0.91, max_steepness: 7.329}
  seeds: [10000]
  best_trial: 16
  untuned: {solved: true, error: 134.9}
  errors: [null, null, 151.7, 170.7, 108.3, 111.6, null, 129.8, 336.1, 143.6, 110.3]
