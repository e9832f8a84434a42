format: 2
solver: {lr: 0.2367, steepness: 1.115, max_steepness: 250.0}
provenance:
  study: 87c2c3a21eff9eae
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  overrides: {}
  sampler: Halton points over the whole ranges, then as many around the best
  space:
    lr: [0.0002, 1.0]
    steepness: [0.03, 300.0]
    max_steepness: [0.3, 3000.0]
  held: {}
  trials: 24
  margin: 0.5
  crowded_edges: []
studies:
- seed: 0
  solver: {lr: 0.2998, steepness: 1.012, max_steepness: 1911.0}
  seeds: [1000]
  best_trial: 14
  untuned: {solved: true, error: 0.4292}
  errors: [0.0953, null, null, null, 0.6196, null, 0.3442, null, 0.05724, 0.06658, 0.1281]
- seed: 1
  solver: {lr: 0.2284, steepness: 1.441, max_steepness: 90.7}
  seeds: [2000]
  best_trial: 24
  untuned: {solved: true, error: 0.4271}
  errors: [1.02, null, 0.08945, null, 0.05493, null, null, 0.7577, 0.04326, null, 0.03945]
- seed: 2
  solver: {lr: 0.6213, steepness: 53.7, max_steepness: 23.94}
  seeds: [3000]
  best_trial: 16
  untuned: {solved: true, error: 0.428}
  errors: [null, null, 0.0536, 0.07954, 0.1223, null, 0.05613, null, 0.511, null, null]
- seed: 3
  solver: {lr: 0.1637, steepness: 1.019, max_steepness: 51.92}
  seeds: [4000]
  best_trial: 19
  untuned: {solved: true, error: 0.3743}
  errors: [null, 0.06377, null, 0.05375, null, null, 0.06218, 0.1902, null, 0.7513, null]
- seed: 4
  solver: {lr: 0.1649, steepness: 2.587, max_steepness: 1362.0}
  seeds: [5000]
  best_trial: 17
  untuned: {solved: true, error: 0.4392}
  errors: [null, 0.3909, null, null, null, null, null, 0.7352, 0.09316, 0.03391, null]
- seed: 5
  solver: {lr: 0.2113, steepness: 0.7093, max_steepness: 259.0}
  seeds: [6000]
  best_trial: 22
  untuned: {solved: true, error: 0.4572}
  errors: [0.1173, null, 0.2176, null, 0.06331, null, null, null, 0.03752, null, null]
- seed: 6
  solver: {lr: 0.1964, steepness: 1.765, max_steepness: 274.2}
  seeds: [7000]
  best_trial: 22
  untuned: {solved: true, error: 0.4275}
  errors: [null, 0.8805, null, 0.03744, null, 0.7229, null, null, null, 0.09706, 0.338]
- seed: 7
  solver: {lr: 0.04747, steepness: 0.5597, max_steepness: 22.88}
  seeds: [8000]
  best_trial: 13
  untuned: {solved: true, error: 0.4738}
  errors: [0.0826, null, null, null, 0.4276, null, 0.1009, null, 0.1787, null, 0.107]
- seed: 8
  solver: {lr: 0.183, steepness: 1.998, max_steepness: 80.49}
  seeds: [9000]
  best_trial: 17
  untuned: {solved: true, error: 0.4511}
  errors: [null, 0.06012, null, 0.3616, null, null, null, 0.08312, 0.09126, 0.2189, null]
- seed: 9
  solver: {lr: 0.2367, steepness: 1.115, max_steepness: 250.0}
  seeds: [10000]
  best_trial: 20
  untuned: {solved: true, error: 0.5319}
  errors: [null, 0.03743, null, null, 0.075, 1.955, null, null, null, 0.1622, null]
