format: 2
solver: {}
provenance:
  study: 6b78851ed8a1dc17
  made_for:
    solver: {version: 2, source: null}
    task: {version: 1, source: null}
  tuned_for: {constants: 44136fa355b3678a, file: a85a94ec89bd8ad6, problem: a84dac875b77e31e}
  overrides: {}
  sampler: Halton points over the whole ranges, then as many around the best
  space: {}
  held: {}
  trials: 1
  margin: 0.5
  crowded_edges: []
studies:
- seed: 0
  solver: {}
  seeds: [1000]
  best_trial: 1
  untuned: {solved: false, error: 0.1132}
  errors: []
- seed: 1
  solver: {}
  seeds: [2000]
  best_trial: 1
  untuned: {solved: false, error: 0.1132}
  errors: []
- seed: 2
  solver: {}
  seeds: [3000]
  best_trial: 1
  untuned: {solved: false, error: 0.1278}
  errors: []
- seed: 3
  solver: {}
  seeds: [4000]
  best_trial: 1
  untuned: {solved: false, error: 0.1155}
  errors: []
- seed: 4
  solver: {}
  seeds: [5000]
  best_trial: 1
  untuned: {solved: false, error: 0.1166}
  errors: []
- seed: 5
  solver: {}
  seeds: [6000]
  best_trial: 1
  untuned: {solved: false, error: 0.1132}
  errors: []
- seed: 6
  solver: {}
  seeds: [7000]
  best_trial: 1
  untuned: {solved: false, error: 0.1143}
  errors: []
- seed: 7
  solver: {}
  seeds: [8000]
  best_trial: 1
  untuned: {solved: false, error: 0.1188}
  errors: []
- seed: 8
  solver: {}
  seeds: [9000]
  best_trial: 1
  untuned: {solved: false, error: 0.1177}
  errors: []
- seed: 9
  solver: {}
  seeds: [10000]
  best_trial: 1
  untuned: {solved: false, error: 0.1099}
  errors: []
- seed: 10
  solver: {}
  seeds: [11000]
  best_trial: 1
  untuned: {solved: false, error: 0.1121}
  errors: []
- seed: 11
  solver: {}
  seeds: [12000]
  best_trial: 1
  untuned: {solved: false, error: 0.1289}
  errors: []
- seed: 12
  solver: {}
  seeds: [13000]
  best_trial: 1
  untuned: {solved: false, error: 0.1222}
  errors: []
- seed: 13
  solver: {}
  seeds: [14000]
  best_trial: 1
  untuned: {solved: false, error: 0.1087}
  errors: []
- seed: 14
  solver: {}
  seeds: [15000]
  best_trial: 1
  untuned: {solved: false, error: 0.1267}
  errors: []
- seed: 15
  solver: {}
  seeds: [16000]
  best_trial: 1
  untuned: {solved: false, error: 0.1256}
  errors: []
- seed: 16
  solver: {}
  seeds: [17000]
  best_trial: 1
  untuned: {solved: false, error: 0.1278}
  errors: []
- seed: 17
  solver: {}
  seeds: [18000]
  best_trial: 1
  untuned: {solved: false, error: 0.1166}
  errors: []
- seed: 18
  solver: {}
  seeds: [19000]
  best_trial: 1
  untuned: {solved: false, error: 0.111}
  errors: []
- seed: 19
  solver: {}
  seeds: [20000]
  best_trial: 1
  untuned: {solved: false, error: 0.1222}
  errors: []
