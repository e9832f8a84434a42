format: 2
solver: {lr: 0.05214, weight: 7.053}
provenance:
  study: 2866b9677e034240
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  tuned_for: {constants: 44136fa355b3678a, file: 74234e98afe7498f, problem: 0a1b8dcc829eeb28}
  overrides: {}
  sampler: Halton points over the whole ranges, then as many around the best
  space:
    lr: [0.0002, 1.0]
    weight: [0.002, 200.0]
  held: {}
  trials: 24
  margin: 0.5
  crowded_edges: []
studies:
- seed: 0
  solver: {lr: 0.2208, weight: 3.433}
  seeds: [1000]
  best_trial: 24
  untuned: {solved: false, error: 0.2607}
  errors: [null, null, 0.004137, null, null, null, null, null, 0.02184, null, null]
- seed: 1
  solver: {lr: 0.1036, weight: 4.419}
  seeds: [2000]
  best_trial: 19
  untuned: {solved: false, error: 0.2582}
  errors: [null, null, null, null, 0.0836, null, null, null, null, null, 0.03127]
- seed: 2
  solver: {lr: 0.1679, weight: 18.46}
  seeds: [3000]
  best_trial: 21
  untuned: {solved: false, error: 0.2603}
  errors: [null, null, null, null, 0.02505, null, null, null, null, null, 0.03015]
- seed: 3
  solver: {lr: 0.0771, weight: 3.981}
  seeds: [4000]
  best_trial: 4
  untuned: {solved: false, error: 0.304}
  errors: [null, null, 4.713e-05, null, 0.005453, null, null, null, null, null, 0.0203]
- seed: 4
  solver: {lr: 0.1429, weight: 8.666}
  seeds: [5000]
  best_trial: 23
  untuned: {solved: false, error: 0.2587}
  errors: [null, null, 0.009057, null, null, null, null, null, 0.0008338, null, null]
- seed: 5
  solver: {lr: 0.05377, weight: 3.669}
  seeds: [6000]
  best_trial: 8
  untuned: {solved: false, error: 0.2562}
  errors: [null, null, null, null, null, null, 1.521e-05, null, 0.01915, null, null]
- seed: 6
  solver: {lr: 0.3915, weight: 3.426}
  seeds: [7000]
  best_trial: 17
  untuned: {solved: false, error: 0.2602}
  errors: [null, 0.002435, null, null, null, null, null, 0.01443, null, null, null]
- seed: 7
  solver: {lr: 0.05972, weight: 11.09}
  seeds: [8000]
  best_trial: 14
  untuned: {solved: false, error: 0.3071}
  errors: [null, null, null, 0.017, null, null, null, null, null, 0.00331, null]
- seed: 8
  solver: {lr: 0.05214, weight: 7.053}
  seeds: [9000]
  best_trial: 17
  untuned: {solved: false, error: 0.2581}
  errors: [0.01031, null, null, null, null, null, 0.00527, null, null, null, null]
- seed: 9
  solver: {lr: 0.3012, weight: 18.18}
  seeds: [10000]
  best_trial: 20
  untuned: {solved: false, error: 0.3051}
  errors: [null, null, null, 0.01058, null, null, null, null, null, 0.01803, null]
