format: 2
solver: {lr: 0.03778, weight: 0.7469}
provenance:
  study: 642b99f120d5e889
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  overrides: {}
  sampler: Halton points over the whole ranges, then as many around the best
  space:
    lr: [0.0002, 1.0]
    weight: [0.01, 100.0]
  held: {}
  trials: 24
  margin: 0.5
  crowded_edges: []
studies:
- seed: 0
  solver: {lr: 0.08655, weight: 0.8123}
  seeds: [1000]
  best_trial: 18
  untuned: {solved: false, error: 0.227}
  errors: [null, null, 0.3746, null, 0.3515, null, null, 0.2112, null, null, 0.2271]
- seed: 1
  solver: {lr: 0.008165, weight: 0.6763}
  seeds: [2000]
  best_trial: 18
  untuned: {solved: true, error: 0.2296}
  errors: [null, null, null, null, 0.2242, null, null, null, 0.3836, null, 0.2784]
- seed: 2
  solver: {lr: 0.003674, weight: 0.7005}
  seeds: [3000]
  best_trial: 18
  untuned: {solved: false, error: 0.21}
  errors: [null, null, null, null, 0.3245, 0.2338, null, null, 0.2194, null, 0.324]
- seed: 3
  solver: {lr: 0.001353, weight: 0.8591}
  seeds: [4000]
  best_trial: 18
  untuned: {solved: true, error: 0.2213}
  errors: [null, 0.2558, null, null, null, 0.4135, null, null, 0.4226, 0.3409, null]
- seed: 4
  solver: {lr: 0.03778, weight: 0.7469}
  seeds: [5000]
  best_trial: 8
  untuned: {solved: false, error: 0.2146}
  errors: [null, null, null, 0.2454, null, null, 0.2053, 0.4096, null, null, null]
- seed: 5
  solver: {lr: 0.01572, weight: 1.047}
  seeds: [6000]
  best_trial: 14
  untuned: {solved: false, error: 0.2156}
  errors: [null, 0.4231, null, 0.3288, null, null, 0.2098, null, null, null, null]
- seed: 6
  solver: {lr: 0.0005183, weight: 0.6714}
  seeds: [7000]
  best_trial: 17
  untuned: {solved: false, error: 0.2162}
  errors: [null, null, 0.41, 0.3911, null, null, null, null, null, null, 0.2789]
- seed: 7
  solver: {lr: 0.005814, weight: 0.7386}
  seeds: [8000]
  best_trial: 16
  untuned: {solved: false, error: 0.2074}
  errors: [null, null, 0.2766, null, 0.2237, null, null, null, null, null, 0.2329]
- seed: 8
  solver: {lr: 0.003151, weight: 1.248}
  seeds: [9000]
  best_trial: 16
  untuned: {solved: false, error: 0.2136}
  errors: [0.3932, null, 0.2194, null, null, null, 0.3791, null, 0.2524, null, null]
- seed: 9
  solver: {lr: 0.002885, weight: 0.7929}
  seeds: [10000]
  best_trial: 21
  untuned: {solved: false, error: 0.221}
  errors: [null, 0.2247, null, 0.3356, null, null, null, 0.2181, null, 0.3868, 0.2577]
