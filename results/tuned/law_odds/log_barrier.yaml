format: 2
solver: {proxy: true, lr: 0.1288, steepness: 0.1259, max_steepness: 1045.0}
provenance:
  study: 0488cc898e8300b5
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  tuned_for: {constants: 44136fa355b3678a, file: a85a94ec89bd8ad6, problem: 334b3b63ed2342ef}
  overrides: {}
  sampler: Halton points over the whole ranges, then as many around the best
  space:
    proxy: [false, true]
    lr: [0.0002, 1.0]
    steepness: [0.03, 300.0]
    max_steepness: [0.3, 3000.0]
  held: {}
  trials: 24
  margin: 0.5
  crowded_edges: []
studies:
- seed: 0
  solver: {proxy: true, lr: 0.003811, steepness: 31.98, max_steepness: 1.236}
  seeds: [1000]
  best_trial: 24
  untuned: {solved: false, error: 0.1089}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 1
  solver: {proxy: false, lr: 0.001436, steepness: 0.03543, max_steepness: 1.301}
  seeds: [2000]
  best_trial: 15
  untuned: {solved: false, error: 0.1115}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 2
  solver: {proxy: true, lr: 0.01073, steepness: 6.758, max_steepness: 2.564}
  seeds: [3000]
  best_trial: 7
  untuned: {solved: false, error: 0.1087}
  errors: [null, null, null, null, null, 0.1085, null, null, null, null, null]
- seed: 3
  solver: {proxy: true, lr: 0.1002, steepness: 0.5816, max_steepness: 1.662}
  seeds: [4000]
  best_trial: 13
  untuned: {solved: false, error: 0.1123}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 4
  solver: {proxy: true, lr: 0.1288, steepness: 0.1259, max_steepness: 1045.0}
  seeds: [5000]
  best_trial: 20
  untuned: {solved: false, error: 0.1101}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 5
  solver: {proxy: true, lr: 0.003648, steepness: 0.4275, max_steepness: 94.16}
  seeds: [6000]
  best_trial: 24
  untuned: {solved: false, error: 0.1096}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 6
  solver: {proxy: false, lr: 0.04626, steepness: 0.1061, max_steepness: 32.56}
  seeds: [7000]
  best_trial: 19
  untuned: {solved: false, error: 0.1094}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 7
  solver: {proxy: false, lr: 0.1246, steepness: 143.3, max_steepness: 1.561}
  seeds: [8000]
  best_trial: 20
  untuned: {solved: false, error: 0.1151}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 8
  solver: {proxy: true, lr: 0.2424, steepness: 0.3937, max_steepness: 2492.0}
  seeds: [9000]
  best_trial: 11
  untuned: {solved: false, error: 0.1115}
  errors: [null, null, null, null, null, null, null, null, null, 0.1054, null]
- seed: 9
  solver: {proxy: false, lr: 0.3256, steepness: 9.114, max_steepness: 0.9835}
  seeds: [10000]
  best_trial: 16
  untuned: {solved: false, error: 0.1135}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
