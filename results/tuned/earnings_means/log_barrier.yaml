format: 2
solver: {lr: 0.01684, steepness: 1.833, max_steepness: 54.73}
provenance:
  study: 2fa1ed1936a82f04
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  tuned_for: {constants: 44136fa355b3678a, file: 0f5737803ea90c6d, problem: 35464bfb56d6ce9b}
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
  solver: {lr: 0.851, steepness: 0.1791, max_steepness: 118.8}
  seeds: [1000]
  best_trial: 20
  untuned: {solved: false, error: 10.19}
  errors: [null, null, 9.822, null, null, null, null, null, null, null, null]
- seed: 1
  solver: {lr: 0.03496, steepness: 70.35, max_steepness: 2.348}
  seeds: [2000]
  best_trial: 14
  untuned: {solved: false, error: 10.16}
  errors: [9.456, null, null, null, 9.745, null, null, null, null, null, null]
- seed: 2
  solver: {lr: 0.0005293, steepness: 0.0411, max_steepness: 116.5}
  seeds: [3000]
  best_trial: 13
  untuned: {solved: false, error: 10.1}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 3
  solver: {lr: 0.0019, steepness: 16.08, max_steepness: 3.217}
  seeds: [4000]
  best_trial: 17
  untuned: {solved: false, error: 10.03}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 4
  solver: {lr: 0.01003, steepness: 1.995, max_steepness: 54.74}
  seeds: [5000]
  best_trial: 3
  untuned: {solved: false, error: 10.11}
  errors: [null, 9.029, null, null, null, null, null, null, null, null, 9.491]
- seed: 5
  solver: {lr: 0.005268, steepness: 2.169, max_steepness: 1800.0}
  seeds: [6000]
  best_trial: 19
  untuned: {solved: false, error: 10.15}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 6
  solver: {lr: 0.01684, steepness: 1.833, max_steepness: 54.73}
  seeds: [7000]
  best_trial: 20
  untuned: {solved: false, error: 10.15}
  errors: [null, null, null, 9.175, null, null, null, null, null, null, null]
- seed: 7
  solver: {lr: 0.0004933, steepness: 2.435, max_steepness: 0.4514}
  seeds: [8000]
  best_trial: 21
  untuned: {solved: false, error: 10.16}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 8
  solver: {lr: 0.118, steepness: 2.353, max_steepness: 10.55}
  seeds: [9000]
  best_trial: 13
  untuned: {solved: false, error: 10.09}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 9
  solver: {lr: 0.08206, steepness: 2.156, max_steepness: 74.44}
  seeds: [10000]
  best_trial: 12
  untuned: {solved: false, error: 10.23}
  errors: [null, 9.567, null, null, null, null, null, null, null, null, 9.2]
