format: 2
solver: {lr: 0.3937}
provenance:
  study: 35cd036f151a1e62
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  tuned_for: {constants: 44136fa355b3678a, file: 74234e98afe7498f, problem: 81f9f936acfdcb8d}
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
  solver: {lr: 0.7977}
  seeds: [1000]
  best_trial: 3
  untuned: {solved: true, error: -11.36}
  errors: [-8.999, -11.81, -1.929, -11.7, -4.133, -11.78, -1.403, -11.21, -6.528, -11.75, -1.584]
- seed: 1
  solver: {lr: 0.6608}
  seeds: [2000]
  best_trial: 16
  untuned: {solved: true, error: -11.36}
  errors: [-11.79, -8.841, -11.71, -1.848, -11.8, -3.965, -11.2, -1.348, -11.78, -6.355, -11.54]
- seed: 2
  solver: {lr: 0.2512}
  seeds: [3000]
  best_trial: 5
  untuned: {solved: true, error: -11.34}
  errors: [-1.162, -11.09, -3.349, -11.8, -1.566, -11.65, -8.437, -11.21, -1.091, -10.2, -2.118]
- seed: 3
  solver: {lr: 0.6427}
  seeds: [4000]
  best_trial: 14
  untuned: {solved: true, error: -11.38}
  errors: [-1.262, -11.41, -4.994, -11.81, -1.085, -9.79, -1.942, -11.74, -1.487, -11.64, -7.672]
- seed: 4
  solver: {lr: 0.2799}
  seeds: [5000]
  best_trial: 9
  untuned: {solved: true, error: -11.37}
  errors: [-2.046, -11.69, -9.017, -11.79, -1.49, -11.2, -4.271, -11.8, -1.677, -11.54, -6.646]
- seed: 5
  solver: {lr: 0.6204}
  seeds: [6000]
  best_trial: 13
  untuned: {solved: true, error: -11.36}
  errors: [-11.33, -9.293, -11.72, -1.779, -11.81, -4.252, -11.28, -1.23, -11.77, -6.862, -11.57]
- seed: 6
  solver: {lr: 0.3749}
  seeds: [7000]
  best_trial: 17
  untuned: {solved: true, error: -11.36}
  errors: [-11.03, -1.242, -11.79, -3.399, -11.68, -1.636, -11.71, -8.36, -10.17, -1.169, -11.76]
- seed: 7
  solver: {lr: 0.4886}
  seeds: [8000]
  best_trial: 18
  untuned: {solved: true, error: -11.36}
  errors: [-1.22, -9.794, -2.164, -11.73, -1.417, -11.37, -5.151, -11.78, -1.29, -10.86, -3.18]
- seed: 8
  solver: {lr: 0.3977}
  seeds: [9000]
  best_trial: 20
  untuned: {solved: true, error: -11.33}
  errors: [-11.8, -6.53, -11.5, -1.563, -11.75, -2.594, -10.48, -1.299, -11.76, -9.006, -11.67]
- seed: 9
  solver: {lr: 0.3937}
  seeds: [10000]
  best_trial: 19
  untuned: {solved: true, error: -11.36}
  errors: [-5.257, -11.79, -1.404, -11.43, -2.125, -11.72, -1.211, -9.828, -7.839, -11.76, -1.643]
