format: 2
solver: {lr: 0.06606, weight: 9.215}
provenance:
  study: 76b9682a5fcc00c6
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  tuned_for: {constants: 44136fa355b3678a, file: 74234e98afe7498f, problem: 639aeff51155ebdc}
  overrides: {}
  sampler: Halton points over the whole ranges, then as many around the best
  space:
    lr: [0.0002, 1.0]
    weight: [0.002, 200.0]
  held: {}
  trials: 8
  margin: 0.5
  crowded_edges: []
studies:
- seed: 0
  solver: {lr: 0.002347, weight: 38.62}
  seeds: [1000]
  best_trial: 8
  untuned: {solved: false, error: -15.47}
  errors: [null, null, null]
- seed: 1
  solver: {lr: 0.001294, weight: 3.777}
  seeds: [2000]
  best_trial: 7
  untuned: {solved: false, error: -15.05}
  errors: [null, null, null]
- seed: 2
  solver: {lr: 0.0214, weight: 20.47}
  seeds: [3000]
  best_trial: 8
  untuned: {solved: false, error: -16.85}
  errors: [null, null, -6.747]
- seed: 3
  solver: {lr: 0.229, weight: 10.34}
  seeds: [4000]
  best_trial: 8
  untuned: {solved: false, error: -18.65}
  errors: [null, null, -7.972]
- seed: 4
  solver: {lr: 0.001621, weight: 71.91}
  seeds: [5000]
  best_trial: 8
  untuned: {solved: false, error: -19.85}
  errors: [null, null, null]
- seed: 5
  solver: {lr: 0.06606, weight: 9.215}
  seeds: [6000]
  best_trial: 6
  untuned: {solved: false, error: -11.5}
  errors: [-9.478, null, null]
- seed: 6
  solver: {lr: 0.02693, weight: 21.4}
  seeds: [7000]
  best_trial: 6
  untuned: {solved: false, error: -13.51}
  errors: [null, -9.271, null]
- seed: 7
  solver: {lr: 0.003043, weight: 28.68}
  seeds: [8000]
  best_trial: 7
  untuned: {solved: false, error: -16.15}
  errors: [null, null, null]
- seed: 8
  solver: {lr: 0.00361, weight: 11.78}
  seeds: [9000]
  best_trial: 8
  untuned: {solved: false, error: -15.08}
  errors: [null, null, -5.905]
- seed: 9
  solver: {lr: 0.008028, weight: 6.033}
  seeds: [10000]
  best_trial: 7
  untuned: {solved: false, error: -12.73}
  errors: [-6.274, null, null]
