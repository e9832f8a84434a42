format: 2
solver: {lr: 0.04393, constraint_lr: 0.03033, threshold: 0.0001581}
provenance:
  study: 05ce387098646165
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  overrides: {}
  sampler: Halton points over the whole ranges, then as many around the best
  space:
    lr: [0.0002, 1.0]
    constraint_lr: [5.0e-05, 1.0]
    threshold: [0.0001, 3.0]
  held: {}
  trials: 24
  margin: 0.5
  crowded_edges: []
studies:
- seed: 0
  solver: {lr: 0.3369, constraint_lr: 0.07137, threshold: 0.004245}
  seeds: [1000]
  best_trial: 16
  untuned: {solved: false, error: 0.4178}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 1
  solver: {lr: 0.004464, constraint_lr: 0.02012, threshold: 0.0001266}
  seeds: [2000]
  best_trial: 3
  untuned: {solved: false, error: 0.786}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 2
  solver: {lr: 0.01041, constraint_lr: 0.03001, threshold: 0.005292}
  seeds: [3000]
  best_trial: 11
  untuned: {solved: false, error: 0.829}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 3
  solver: {lr: 0.002274, constraint_lr: 0.06275, threshold: 0.0001447}
  seeds: [4000]
  best_trial: 20
  untuned: {solved: false, error: 0.3685}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 4
  solver: {lr: 0.01726, constraint_lr: 0.02725, threshold: 0.0002512}
  seeds: [5000]
  best_trial: 17
  untuned: {solved: false, error: 0.7619}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 5
  solver: {lr: 0.008517, constraint_lr: 0.06618, threshold: 0.0001037}
  seeds: [6000]
  best_trial: 16
  untuned: {solved: false, error: 0.7634}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 6
  solver: {lr: 0.04393, constraint_lr: 0.03033, threshold: 0.0001581}
  seeds: [7000]
  best_trial: 24
  untuned: {solved: false, error: 0.5403}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 7
  solver: {lr: 0.0004269, constraint_lr: 0.06871, threshold: 0.0005115}
  seeds: [8000]
  best_trial: 18
  untuned: {solved: false, error: 0.773}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 8
  solver: {lr: 0.001134, constraint_lr: 0.04001, threshold: 0.001052}
  seeds: [9000]
  best_trial: 18
  untuned: {solved: false, error: 0.8557}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 9
  solver: {lr: 0.03181, constraint_lr: 0.0612, threshold: 0.0002427}
  seeds: [10000]
  best_trial: 16
  untuned: {solved: false, error: 0.8678}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
