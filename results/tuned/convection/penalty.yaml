format: 2
solver: {lr: 0.05277, weight: 16.83}
provenance:
  study: 123c5223a019a513
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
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
  solver: {lr: 0.06816, weight: 0.3259}
  seeds: [1000]
  best_trial: 18
  untuned: {solved: false, error: 0.3}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 1
  solver: {lr: 0.03455, weight: 0.01046}
  seeds: [2000]
  best_trial: 13
  untuned: {solved: false, error: 0.303}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 2
  solver: {lr: 0.03698, weight: 1.141}
  seeds: [3000]
  best_trial: 19
  untuned: {solved: false, error: 0.4026}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 3
  solver: {lr: 0.04156, weight: 0.8805}
  seeds: [4000]
  best_trial: 20
  untuned: {solved: false, error: 0.3602}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 4
  solver: {lr: 0.06617, weight: 41.55}
  seeds: [5000]
  best_trial: 16
  untuned: {solved: false, error: 0.6643}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 5
  solver: {lr: 0.09289, weight: 4.265}
  seeds: [6000]
  best_trial: 5
  untuned: {solved: false, error: 0.3946}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 6
  solver: {lr: 0.01582, weight: 95.56}
  seeds: [7000]
  best_trial: 13
  untuned: {solved: false, error: 0.1514}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 7
  solver: {lr: 0.05277, weight: 16.83}
  seeds: [8000]
  best_trial: 23
  untuned: {solved: false, error: 0.3783}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 8
  solver: {lr: 0.03397, weight: 1.005}
  seeds: [9000]
  best_trial: 7
  untuned: {solved: false, error: 0.8365}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 9
  solver: {lr: 0.06659, weight: 0.2638}
  seeds: [10000]
  best_trial: 22
  untuned: {solved: false, error: 0.3918}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
