format: 2
solver: {lr: 0.08229}
provenance:
  study: 026feed95aee2b25
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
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
  solver: {lr: 0.2534}
  seeds: [1000]
  best_trial: 17
  untuned: {solved: false, error: 0.02507}
  errors: [0.05014, 0.03621, 0.2479, 0.03343, 0.03621, 0.6072, 0.09471, 0.03064, 0.04178, 0.04735, 0.1643]
- seed: 1
  solver: {lr: 0.08229}
  seeds: [2000]
  best_trial: 16
  untuned: {solved: false, error: 0.03064}
  errors: [0.05014, 0.039, 0.3928, 0.03064, 0.03621, 0.05014, 0.1114, 0.02507, 0.04178, 0.02786, 0.2006]
- seed: 2
  solver: {lr: 0.131}
  seeds: [3000]
  best_trial: 23
  untuned: {solved: false, error: 0.02228}
  errors: [0.03064, 0.1114, 0.07521, 0.03064, 0.03064, 0.3008, 0.03343, 0.04457, 0.02507, 0.06964, 0.06407]
- seed: 3
  solver: {lr: 0.07008}
  seeds: [4000]
  best_trial: 13
  untuned: {solved: false, error: 0.02786}
  errors: [0.429, 0.03064, 0.06407, 0.02786, 0.156, 0.03064, 0.03064, 0.04735, 0.3064, 0.02786, 0.04735]
- seed: 4
  solver: {lr: 0.0864}
  seeds: [5000]
  best_trial: 3
  untuned: {solved: false, error: 0.02228}
  errors: [0.07799, 0.02228, 0.03064, 0.6797, 0.1643, 0.02786, 0.03621, 0.039, 0.1058, 0.02786, 0.03621]
- seed: 5
  solver: {lr: 0.08446}
  seeds: [6000]
  best_trial: 4
  untuned: {solved: false, error: 0.02228}
  errors: [0.07242, 0.02786, 0.0195, 0.06964, 0.02786, 0.04178, 0.02786, 0.2201, 0.08357, 0.03064, 0.02507]
- seed: 6
  solver: {lr: 0.07633}
  seeds: [7000]
  best_trial: 3
  untuned: {solved: false, error: 0.0195}
  errors: [0.07521, 0.02228, 0.03621, 0.3705, 0.1978, 0.03064, 0.039, 0.03621, 0.1198, 0.03343, 0.03064]
- seed: 7
  solver: {lr: 0.1052}
  seeds: [8000]
  best_trial: 21
  untuned: {solved: false, error: 0.02228}
  errors: [0.02507, 0.06128, 0.04457, 0.03064, 0.02786, 0.2033, 0.02507, 0.03343, 0.02228, 0.07521, 0.04178]
- seed: 8
  solver: {lr: 0.1181}
  seeds: [9000]
  best_trial: 5
  untuned: {solved: false, error: 0.02507}
  errors: [0.03621, 0.39, 0.06128, 0.0195, 0.02786, 0.03064, 0.1727, 0.03064, 0.03343, 0.3705, 0.1114]
- seed: 9
  solver: {lr: 0.07568}
  seeds: [10000]
  best_trial: 18
  untuned: {solved: false, error: 0.02228}
  errors: [0.117, 0.02786, 0.03621, 0.039, 0.2256, 0.03343, 0.04735, 0.02507, 0.06407, 0.03343, 0.03064]
