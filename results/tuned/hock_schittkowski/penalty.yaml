format: 2
solver: {lr: 0.06911, weight: 5.396}
provenance:
  study: 968c1cb7be03b06f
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
  solver: {lr: 0.05823, weight: 7.479}
  seeds: [1000]
  best_trial: 21
  untuned: {solved: false, error: 0.175}
  errors: [null, null, null, 0.0005169, null, null, null, null, null, 0.1742, null]
- seed: 1
  solver: {lr: 0.1065, weight: 4.309}
  seeds: [2000]
  best_trial: 20
  untuned: {solved: false, error: 0.1783}
  errors: [null, null, null, null, null, 9.339e-05, null, null, null, null, null]
- seed: 2
  solver: {lr: 0.06911, weight: 5.396}
  seeds: [3000]
  best_trial: 23
  untuned: {solved: false, error: 0.1782}
  errors: [null, null, 0.0001269, null, null, null, 8.82e-05, null, 0.05288, null, null]
- seed: 3
  solver: {lr: 0.1636, weight: 12.92}
  seeds: [4000]
  best_trial: 24
  untuned: {solved: false, error: 0.1902}
  errors: [null, null, null, null, null, 0.1131, null, null, null, null, null]
- seed: 4
  solver: {lr: 0.1189, weight: 5.714}
  seeds: [5000]
  best_trial: 15
  untuned: {solved: false, error: 0.1892}
  errors: [null, null, 0.156, null, null, null, null, null, 4.822e-05, null, null]
- seed: 5
  solver: {lr: 0.04469, weight: 7.104}
  seeds: [6000]
  best_trial: 7
  untuned: {solved: false, error: 0.1872}
  errors: [null, null, null, null, null, 1.584e-05, null, null, null, null, null]
- seed: 6
  solver: {lr: 0.2047, weight: 9.94}
  seeds: [7000]
  best_trial: 23
  untuned: {solved: false, error: 0.183}
  errors: [null, null, 0.0001853, null, null, null, null, null, 0.0003157, null, null]
- seed: 7
  solver: {lr: 0.0548, weight: 3.373}
  seeds: [8000]
  best_trial: 21
  untuned: {solved: false, error: 0.182}
  errors: [0.008696, null, null, null, null, null, 0.0002293, null, null, null, null]
- seed: 8
  solver: {lr: 0.5039, weight: 5.602}
  seeds: [9000]
  best_trial: 20
  untuned: {solved: false, error: 0.1779}
  errors: [0.001506, null, null, null, null, null, 0.1289, null, null, 0.1639, null]
- seed: 9
  solver: {lr: 0.06436, weight: 7.479}
  seeds: [10000]
  best_trial: 17
  untuned: {solved: false, error: 0.1852}
  errors: [3.471e-05, null, null, 0.1559, null, null, 0.01197, null, null, null, null]
