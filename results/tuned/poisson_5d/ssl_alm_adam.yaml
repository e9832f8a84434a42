format: 2
solver: {lr: 0.07853, dual_lr: 2.405, rho: 0.002243}
provenance:
  study: da65f4cd0ec1f76a
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  tuned_for: {constants: 44136fa355b3678a, file: 74234e98afe7498f, problem: fd73341f18e3f459}
  overrides: {}
  sampler: Halton points over the whole ranges, then as many around the best
  space:
    lr: [0.0002, 1.0]
    dual_lr: [0.0001, 30.0]
    rho: [0.001, 100.0]
  held: {}
  trials: 24
  margin: 0.5
  crowded_edges: []
studies:
- seed: 0
  solver: {lr: 0.1136, dual_lr: 7.02, rho: 3.216}
  seeds: [1000]
  best_trial: 17
  untuned: {solved: false, error: 0.05045}
  errors: [null, null, null, 0.01016, null, null, null, null, null, null, null]
- seed: 1
  solver: {lr: 0.1184, dual_lr: 4.169, rho: 0.003249}
  seeds: [2000]
  best_trial: 23
  untuned: {solved: false, error: 0.06602}
  errors: [null, 0.008821, null, null, null, null, null, null, null, null, null]
- seed: 2
  solver: {lr: 0.06063, dual_lr: 0.2269, rho: 0.002139}
  seeds: [3000]
  best_trial: 23
  untuned: {solved: false, error: 0.04612}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 3
  solver: {lr: 0.04528, dual_lr: 2.775, rho: 0.4581}
  seeds: [4000]
  best_trial: 13
  untuned: {solved: false, error: 0.04371}
  errors: [null, null, 0.008466, null, null, null, null, null, null, null, 0.0105]
- seed: 4
  solver: {lr: 0.112, dual_lr: 0.5992, rho: 1.297}
  seeds: [5000]
  best_trial: 20
  untuned: {solved: false, error: 0.04443}
  errors: [null, null, 0.01077, null, null, null, null, null, null, null, null]
- seed: 5
  solver: {lr: 0.07853, dual_lr: 2.405, rho: 0.002243}
  seeds: [6000]
  best_trial: 3
  untuned: {solved: false, error: 0.05414}
  errors: [null, 0.005995, null, null, null, null, null, null, null, null, null]
- seed: 6
  solver: {lr: 0.0403, dual_lr: 0.1876, rho: 0.001402}
  seeds: [7000]
  best_trial: 4
  untuned: {solved: false, error: 0.05936}
  errors: [null, null, 0.007916, null, null, null, null, null, null, null, null]
- seed: 7
  solver: {lr: 0.0559, dual_lr: 25.62, rho: 0.01485}
  seeds: [8000]
  best_trial: 16
  untuned: {solved: false, error: 0.04727}
  errors: [null, null, null, null, null, null, 0.01067, null, null, 0.01072, null]
- seed: 8
  solver: {lr: 0.08097, dual_lr: 6.245, rho: 0.0014}
  seeds: [9000]
  best_trial: 24
  untuned: {solved: false, error: 0.03424}
  errors: [0.007049, null, null, null, null, null, 0.008394, null, null, null, null]
- seed: 9
  solver: {lr: 0.05505, dual_lr: 3.415, rho: 0.07086}
  seeds: [10000]
  best_trial: 23
  untuned: {solved: false, error: 0.04951}
  errors: [null, null, null, 0.008009, 0.01001, null, null, 0.008593, null, 0.008975, null]
