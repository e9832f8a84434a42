format: 2
solver: {lr: 0.2421}
provenance:
  study: 003b9fd5524a4a2d
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  tuned_for: {constants: 44136fa355b3678a, file: 74234e98afe7498f, problem: 8386401eef09054f}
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
  solver: {lr: 0.4984}
  seeds: [1000]
  best_trial: 22
  untuned: {solved: true, error: 0.01575}
  errors: [20.87, 0.01574, 3.697, 0.0158, 14.56, 0.01571, 0.01567, 0.01537, 22.43, 0.01578, 9.329]
- seed: 1
  solver: {lr: 0.8914}
  seeds: [2000]
  best_trial: 24
  untuned: {solved: true, error: 0.01523}
  errors: [22.99, 0.01555, 12.24, 0.01571, 19.82, 0.01522, 1.851, 0.01455, 21.78, 0.01551, 6.547]
- seed: 2
  solver: {lr: 0.01145}
  seeds: [3000]
  best_trial: 12
  untuned: {solved: true, error: 0.01563}
  errors: [18.31, 0.0157, 0.4139, 0.01568, 22.41, 0.01558, 9.224, 0.01575, 14.49, 0.01573, 0.01546]
- seed: 3
  solver: {lr: 0.5498}
  seeds: [4000]
  best_trial: 15
  untuned: {solved: true, error: 0.01571}
  errors: [0.01554, 18.65, 0.01518, 0.6517, 0.01573, 22.54, 0.01515, 9.881, 0.01552, 15.0, 0.01363]
- seed: 4
  solver: {lr: 0.2421}
  seeds: [5000]
  best_trial: 23
  untuned: {solved: true, error: 0.01573}
  errors: [0.7048, 0.01417, 18.72, 0.01573, 10.01, 0.01516, 22.57, 0.01574, 0.01571, 0.0158, 15.09]
- seed: 5
  solver: {lr: 0.02009}
  seeds: [6000]
  best_trial: 20
  untuned: {solved: true, error: 0.01521}
  errors: [0.01515, 4.512, 0.01522, 21.17, 0.01586, 0.01577, 0.0154, 15.29, 0.01518, 10.26, 0.01502]
- seed: 6
  solver: {lr: 0.09186}
  seeds: [7000]
  best_trial: 17
  untuned: {solved: true, error: 0.01576}
  errors: [0.7709, 0.01565, 18.8, 0.01576, 10.17, 0.01532, 22.6, 0.01575, 0.01571, 0.01569, 15.22]
- seed: 7
  solver: {lr: 0.1023}
  seeds: [8000]
  best_trial: 21
  untuned: {solved: true, error: 0.01572}
  errors: [0.01565, 6.447, 0.01573, 21.76, 0.01534, 0.01567, 0.01542, 16.68, 0.01516, 12.15, 0.01573]
- seed: 8
  solver: {lr: 0.775}
  seeds: [9000]
  best_trial: 17
  untuned: {solved: true, error: 0.01575}
  errors: [14.14, 0.01577, 0.01566, 0.01552, 20.68, 0.01565, 3.278, 0.0158, 18.07, 0.01572, 0.2835]
- seed: 9
  solver: {lr: 0.8208}
  seeds: [10000]
  best_trial: 20
  untuned: {solved: true, error: 0.01579}
  errors: [13.79, 0.01559, 0.01577, 0.01568, 20.53, 0.01578, 2.975, 0.01518, 17.84, 0.01575, 0.1809]
