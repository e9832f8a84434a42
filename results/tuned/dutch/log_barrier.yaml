format: 2
solver: {proxy: false, lr: 0.002575, steepness: 1.189, max_steepness: 172.4}
provenance:
  study: cb5fd7741cf7816e
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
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
  solver: {proxy: false, lr: 0.07433, steepness: 0.8473, max_steepness: 10.22}
  seeds: [1000]
  best_trial: 18
  untuned: {solved: false, error: 0.473}
  errors: [0.3944, null, null, null, null, 0.4041, null, 0.441, null, null, null]
- seed: 1
  solver: {proxy: false, lr: 0.002575, steepness: 1.189, max_steepness: 172.4}
  seeds: [2000]
  best_trial: 21
  untuned: {solved: true, error: 0.3474}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 2
  solver: {proxy: true, lr: 0.001362, steepness: 0.6957, max_steepness: 375.2}
  seeds: [3000]
  best_trial: 18
  untuned: {solved: false, error: 0.473}
  errors: [null, null, null, null, null, null, 0.3684, null, null, null, null]
- seed: 3
  solver: {proxy: false, lr: 0.2368, steepness: 2.434, max_steepness: 1.49}
  seeds: [4000]
  best_trial: 9
  untuned: {solved: false, error: 0.473}
  errors: [null, null, null, null, null, null, null, 0.3911, null, null, null]
- seed: 4
  solver: {proxy: false, lr: 0.39, steepness: 79.75, max_steepness: 0.4755}
  seeds: [5000]
  best_trial: 8
  untuned: {solved: false, error: 0.5243}
  errors: [null, null, null, null, null, null, 0.3957, null, null, null, null]
- seed: 5
  solver: {proxy: true, lr: 0.003403, steepness: 0.5111, max_steepness: 50.77}
  seeds: [6000]
  best_trial: 22
  untuned: {solved: false, error: 0.473}
  errors: [null, null, 0.4546, null, null, null, null, null, 0.4214, null, 0.3937]
- seed: 6
  solver: {proxy: true, lr: 0.0149, steepness: 0.563, max_steepness: 348.3}
  seeds: [7000]
  best_trial: 17
  untuned: {solved: false, error: 0.473}
  errors: [null, null, null, null, 0.2645, 0.4324, null, null, null, null, null]
- seed: 7
  solver: {proxy: false, lr: 0.002244, steepness: 0.5559, max_steepness: 3.431}
  seeds: [8000]
  best_trial: 21
  untuned: {solved: false, error: 0.475}
  errors: [null, null, null, null, null, null, null, null, null, 0.4438, null]
- seed: 8
  solver: {proxy: true, lr: 0.01521, steepness: 57.82, max_steepness: 1323.0}
  seeds: [9000]
  best_trial: 8
  untuned: {solved: false, error: 0.473}
  errors: [null, null, null, null, null, null, 0.4594, null, null, null, null]
- seed: 9
  solver: {proxy: false, lr: 0.02645, steepness: 123.6, max_steepness: 1437.0}
  seeds: [10000]
  best_trial: 17
  untuned: {solved: false, error: 0.473}
  errors: [null, null, 0.4582, null, null, null, 0.4596, 0.443, null, null, 0.446]
