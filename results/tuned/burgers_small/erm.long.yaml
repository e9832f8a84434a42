format: 2
solver: {lr: 0.04723}
provenance:
  study: 9b5a69993314e6f8
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  tuned_for: {constants: 44136fa355b3678a, file: 74234e98afe7498f, problem: 603f3023dcc96c50}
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
  solver: {lr: 0.053}
  seeds: [1000]
  best_trial: 5
  untuned: {solved: false, error: 0.4242}
  errors: [0.4279, 0.4058, 0.5112]
- seed: 1
  solver: {lr: 0.04275}
  seeds: [2000]
  best_trial: 5
  untuned: {solved: false, error: 0.4235}
  errors: [0.3159, 0.5171, 0.4033]
- seed: 2
  solver: {lr: 0.05226}
  seeds: [3000]
  best_trial: 6
  untuned: {solved: false, error: 0.4287}
  errors: [0.4445, 0.3198, 0.5162]
- seed: 3
  solver: {lr: 0.04723}
  seeds: [4000]
  best_trial: 8
  untuned: {solved: false, error: 0.3974}
  errors: [50.36, 0.3758, 0.9795]
- seed: 4
  solver: {lr: 0.01658}
  seeds: [5000]
  best_trial: 2
  untuned: {solved: false, error: 0.4074}
  errors: [0.2938, 0.5394, 0.3431]
- seed: 5
  solver: {lr: 0.01323}
  seeds: [6000]
  best_trial: 8
  untuned: {solved: false, error: 0.3313}
  errors: [0.2877, 0.5135, 0.7462]
- seed: 6
  solver: {lr: 0.02746}
  seeds: [7000]
  best_trial: 6
  untuned: {solved: false, error: 0.4078}
  errors: [0.4399, 0.4305, 0.3783]
- seed: 7
  solver: {lr: 0.01081}
  seeds: [8000]
  best_trial: 5
  untuned: {solved: false, error: 0.3926}
  errors: [0.4062, 0.9962, 0.5387]
- seed: 8
  solver: {lr: 0.04745}
  seeds: [9000]
  best_trial: 5
  untuned: {solved: false, error: 0.431}
  errors: [0.7419, 0.4306, 0.3087]
- seed: 9
  solver: {lr: 0.03972}
  seeds: [10000]
  best_trial: 8
  untuned: {solved: false, error: 0.4198}
  errors: [0.411, 0.9943, 0.488]
