format: 2
solver: {lr: 0.4672}
provenance:
  study: 799176249dbaaf41
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  tuned_for: {constants: 44136fa355b3678a, file: 74234e98afe7498f, problem: 639aeff51155ebdc}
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
  solver: {lr: 0.3859}
  seeds: [1000]
  best_trial: 8
  untuned: {solved: true, error: -16.18}
  errors: [-16.17, -11.2, -16.18]
- seed: 1
  solver: {lr: 0.1966}
  seeds: [2000]
  best_trial: 6
  untuned: {solved: true, error: -15.68}
  errors: [-15.51, -15.68, -11.15]
- seed: 2
  solver: {lr: 0.1853}
  seeds: [3000]
  best_trial: 4
  untuned: {solved: true, error: -17.81}
  errors: [-17.8, -12.28, -17.82]
- seed: 3
  solver: {lr: 0.2531}
  seeds: [4000]
  best_trial: 7
  untuned: {solved: true, error: -19.72}
  errors: [-19.66, -19.58, -19.73]
- seed: 4
  solver: {lr: 0.4672}
  seeds: [5000]
  best_trial: 7
  untuned: {solved: true, error: -20.31}
  errors: [-20.32, -19.49, -20.3]
- seed: 5
  solver: {lr: 0.04}
  seeds: [6000]
  best_trial: 1
  untuned: {solved: true, error: -13.95}
  errors: [-13.95, -12.11, -13.94]
- seed: 6
  solver: {lr: 0.3169}
  seeds: [7000]
  best_trial: 7
  untuned: {solved: true, error: -14.32}
  errors: [-12.88, -14.33, -14.29]
- seed: 7
  solver: {lr: 0.6101}
  seeds: [8000]
  best_trial: 2
  untuned: {solved: true, error: -16.81}
  errors: [-16.81, -16.75, -16.81]
- seed: 8
  solver: {lr: 0.1018}
  seeds: [9000]
  best_trial: 5
  untuned: {solved: true, error: -15.9}
  errors: [-10.26, -15.89, -15.2]
- seed: 9
  solver: {lr: 0.3806}
  seeds: [10000]
  best_trial: 7
  untuned: {solved: true, error: -15.88}
  errors: [-14.79, -15.88, -10.06]
