format: 2
solver: {lr: 0.01197, weight: 0.3469}
provenance:
  study: aed07452caa33516
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  tuned_for: {constants: 44136fa355b3678a, file: 74234e98afe7498f, problem: 5041b6d639de755a}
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
  solver: {lr: 0.01197, weight: 0.3469}
  seeds: [1000]
  best_trial: 6
  untuned: {solved: true, error: 0.2293}
  errors: [null, null, 0.2242]
- seed: 1
  solver: {lr: 0.005619, weight: 0.1556}
  seeds: [2000]
  best_trial: 3
  untuned: {solved: true, error: 0.2255}
  errors: [null, 0.2251, 0.2258]
- seed: 2
  solver: {lr: 0.8475, weight: 0.2505}
  seeds: [3000]
  best_trial: 3
  untuned: {solved: true, error: 0.2315}
  errors: [0.2263, 0.2251, null]
- seed: 3
  solver: {lr: 0.01979, weight: 6.494}
  seeds: [4000]
  best_trial: 8
  untuned: {solved: true, error: 0.2252}
  errors: [0.2275, null, null]
- seed: 4
  solver: {lr: 0.00621, weight: 0.3727}
  seeds: [5000]
  best_trial: 6
  untuned: {solved: true, error: 0.2254}
  errors: [null, 0.2237, 0.2255]
- seed: 5
  solver: {lr: 0.009134, weight: 0.103}
  seeds: [6000]
  best_trial: 7
  untuned: {solved: true, error: 0.226}
  errors: [null, null, 0.244]
- seed: 6
  solver: {lr: 0.5606, weight: 0.2014}
  seeds: [7000]
  best_trial: 3
  untuned: {solved: true, error: 0.2291}
  errors: [null, 0.2293, 0.2692]
- seed: 7
  solver: {lr: 0.008075, weight: 0.1221}
  seeds: [8000]
  best_trial: 7
  untuned: {solved: true, error: 0.2269}
  errors: [0.2252, null, null]
- seed: 8
  solver: {lr: 0.02733, weight: 0.1301}
  seeds: [9000]
  best_trial: 6
  untuned: {solved: true, error: 0.2252}
  errors: [0.2227, null, null]
- seed: 9
  solver: {lr: 0.4267, weight: 0.1189}
  seeds: [10000]
  best_trial: 6
  untuned: {solved: true, error: 0.2312}
  errors: [null, null, 0.229]
