format: 2
solver: {lr: 0.007494, dual_lr: 0.1454}
provenance:
  study: 834d680c09886166
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  overrides: {}
  sampler: Halton points over the whole ranges, then as many around the best
  space:
    lr: [0.0002, 1.0]
    dual_lr: [0.0001, 30.0]
  held: {}
  trials: 24
  margin: 0.5
  crowded_edges: []
studies:
- seed: 0
  solver: {lr: 0.05675, dual_lr: 0.01979}
  seeds: [1000]
  best_trial: 23
  untuned: {solved: false, error: 0.2045}
  errors: [null, null, 0.2002, 0.2449, null, 0.2181, null, null, null, 0.2232, null]
- seed: 1
  solver: {lr: 0.09188, dual_lr: 0.0128}
  seeds: [2000]
  best_trial: 4
  untuned: {solved: false, error: 0.2079}
  errors: [null, 0.208, 0.204, null, null, 0.2087, null, 0.2489, null, null, 0.2103]
- seed: 2
  solver: {lr: 0.06047, dual_lr: 0.4151}
  seeds: [3000]
  best_trial: 23
  untuned: {solved: false, error: 0.2059}
  errors: [null, null, null, null, 0.2395, 0.2607, null, 0.1993, null, null, 0.2632]
- seed: 3
  solver: {lr: 0.02914, dual_lr: 0.02301}
  seeds: [4000]
  best_trial: 21
  untuned: {solved: false, error: 0.207}
  errors: [null, null, null, 0.2212, null, null, null, 0.2069, null, 0.2304, null]
- seed: 4
  solver: {lr: 0.03796, dual_lr: 0.352}
  seeds: [5000]
  best_trial: 20
  untuned: {solved: false, error: 0.2093}
  errors: [null, null, 0.248, null, null, null, null, 0.2089, 0.2281, null, 0.2491]
- seed: 5
  solver: {lr: 0.1171, dual_lr: 0.198}
  seeds: [6000]
  best_trial: 22
  untuned: {solved: false, error: 0.2084}
  errors: [null, null, 0.2109, 0.2388, null, 0.2239, null, null, null, 0.2435, null]
- seed: 6
  solver: {lr: 0.02137, dual_lr: 0.02189}
  seeds: [7000]
  best_trial: 20
  untuned: {solved: false, error: 0.2087}
  errors: [0.2393, null, null, 0.2065, null, null, 0.2433, 0.2045, null, null, null]
- seed: 7
  solver: {lr: 0.06557, dual_lr: 0.0135}
  seeds: [8000]
  best_trial: 18
  untuned: {solved: false, error: 0.2054}
  errors: [null, 0.229, 0.2033, null, null, null, null, 0.2056, null, 0.2319, null]
- seed: 8
  solver: {lr: 0.03053, dual_lr: 0.4882}
  seeds: [9000]
  best_trial: 16
  untuned: {solved: false, error: 0.2095}
  errors: [null, 0.2031, null, 0.2406, 0.2085, null, 0.2011, null, null, 0.2174, 0.2051]
- seed: 9
  solver: {lr: 0.007494, dual_lr: 0.1454}
  seeds: [10000]
  best_trial: 13
  untuned: {solved: false, error: 0.2084}
  errors: [null, 0.1975, null, null, null, 0.2152, null, null, null, null, 0.2058]
