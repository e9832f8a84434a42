format: 2
solver: {lr: 0.0002222}
provenance:
  study: 12a10200c68da909
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  tuned_for: {constants: 44136fa355b3678a, file: 74234e98afe7498f, problem: 0a1b8dcc829eeb28}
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
  solver: {lr: 0.001949}
  seeds: [1000]
  best_trial: 6
  untuned: {solved: true, error: 28.1}
  errors: [449.1, 11.22, 57.81]
- seed: 1
  solver: {lr: 0.0002256}
  seeds: [2000]
  best_trial: 8
  untuned: {solved: true, error: 28.1}
  errors: [4.849, 44.73, 9.577]
- seed: 2
  solver: {lr: 0.0002325}
  seeds: [3000]
  best_trial: 6
  untuned: {solved: true, error: 28.11}
  errors: [18.03, 4.674, 114.6]
- seed: 3
  solver: {lr: 0.005806}
  seeds: [4000]
  best_trial: 7
  untuned: {solved: true, error: 28.1}
  errors: [769.4, 15.8, 95.88]
- seed: 4
  solver: {lr: 0.0002508}
  seeds: [5000]
  best_trial: 6
  untuned: {solved: true, error: 28.11}
  errors: [65.47, 5.146, 513.6]
- seed: 5
  solver: {lr: 0.0004002}
  seeds: [6000]
  best_trial: 8
  untuned: {solved: true, error: 28.1}
  errors: [74.55, 5.292, 589.9]
- seed: 6
  solver: {lr: 0.0002601}
  seeds: [7000]
  best_trial: 8
  untuned: {solved: true, error: 28.1}
  errors: [7.23, 188.2, 4.728]
- seed: 7
  solver: {lr: 0.0003516}
  seeds: [8000]
  best_trial: 8
  untuned: {solved: true, error: 28.1}
  errors: [14.68, 690.2, 5.516]
- seed: 8
  solver: {lr: 0.0002222}
  seeds: [9000]
  best_trial: 7
  untuned: {solved: true, error: 28.1}
  errors: [45.57, 4.858, 346.2]
- seed: 9
  solver: {lr: 0.000241}
  seeds: [10000]
  best_trial: 5
  untuned: {solved: true, error: 28.1}
  errors: [4.916, 49.44, 10.18]
