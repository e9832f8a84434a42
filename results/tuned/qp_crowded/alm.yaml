format: 2
solver: {lr: 0.04141, dual_lr: 0.4001, rho: 2.293}
provenance:
  study: dfe4cdaf8575f2b4
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  tuned_for: {constants: 44136fa355b3678a, file: 74234e98afe7498f, problem: 066d50183697300f}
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
  solver: {lr: 0.05155, dual_lr: 0.2679, rho: 5.73}
  seeds: [1000]
  best_trial: 20
  untuned: {solved: false, error: 0.08533}
  errors: [null, null, null, null, null, null, null, null, 0.02477, null, null]
- seed: 1
  solver: {lr: 0.1323, dual_lr: 0.003899, rho: 3.905}
  seeds: [2000]
  best_trial: 13
  untuned: {solved: false, error: 0.08556}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 2
  solver: {lr: 0.02603, dual_lr: 0.05279, rho: 0.2408}
  seeds: [3000]
  best_trial: 19
  untuned: {solved: false, error: 0.08558}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 3
  solver: {lr: 0.06504, dual_lr: 11.73, rho: 77.77}
  seeds: [4000]
  best_trial: 20
  untuned: {solved: false, error: 0.08541}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 4
  solver: {lr: 0.1069, dual_lr: 0.0009371, rho: 56.94}
  seeds: [5000]
  best_trial: 23
  untuned: {solved: false, error: 0.08877}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 5
  solver: {lr: 0.07383, dual_lr: 0.01291, rho: 5.063}
  seeds: [6000]
  best_trial: 14
  untuned: {solved: false, error: 0.08537}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 6
  solver: {lr: 0.03857, dual_lr: 0.05694, rho: 52.71}
  seeds: [7000]
  best_trial: 20
  untuned: {solved: false, error: 0.08622}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 7
  solver: {lr: 0.04141, dual_lr: 0.4001, rho: 2.293}
  seeds: [8000]
  best_trial: 14
  untuned: {solved: false, error: 0.08541}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 8
  solver: {lr: 0.02869, dual_lr: 0.3877, rho: 1.715}
  seeds: [9000]
  best_trial: 20
  untuned: {solved: false, error: 0.08608}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 9
  solver: {lr: 0.03303, dual_lr: 3.029, rho: 46.41}
  seeds: [10000]
  best_trial: 18
  untuned: {solved: false, error: 0.08615}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
