format: 2
solver: {lr: 0.02312, weight: 0.6755}
provenance:
  study: 3bb5d262750e85f9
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
  solver: {lr: 0.01651, weight: 1.103}
  seeds: [1000]
  best_trial: 24
  untuned: {solved: true, error: 0.0006656}
  errors: [null, null, 0.003906, 0.002514, null, null, null, null, null, 0.8575, null]
- seed: 1
  solver: {lr: 0.5717, weight: 0.6708}
  seeds: [2000]
  best_trial: 17
  untuned: {solved: true, error: 0.0007846}
  errors: [null, null, null, null, null, 0.8303, null, 0.0002291, null, null, null]
- seed: 2
  solver: {lr: 0.01016, weight: 0.8012}
  seeds: [3000]
  best_trial: 17
  untuned: {solved: true, error: 0.001006}
  errors: [0.001794, null, 0.7855, 0.001565, null, null, null, null, 0.1854, null, null]
- seed: 3
  solver: {lr: 0.08107, weight: 0.8657}
  seeds: [4000]
  best_trial: 22
  untuned: {solved: true, error: 0.0004969}
  errors: [null, 0.8817, 1.577e-05, null, 0.962, null, null, null, null, null, 0.4013]
- seed: 4
  solver: {lr: 0.02312, weight: 0.6755}
  seeds: [5000]
  best_trial: 22
  untuned: {solved: true, error: 0.00105}
  errors: [null, null, null, 0.04128, null, 4.678e-05, null, null, null, 0.2542, null]
- seed: 5
  solver: {lr: 0.2283, weight: 0.9038}
  seeds: [6000]
  best_trial: 16
  untuned: {solved: true, error: 0.0008079}
  errors: [0.0002028, null, 0.6387, null, null, 0.06955, 0.0001858, null, 0.5738, null, null]
- seed: 6
  solver: {lr: 0.01941, weight: 0.5412}
  seeds: [7000]
  best_trial: 8
  untuned: {solved: true, error: 0.0002086}
  errors: [null, null, null, null, 0.6494, null, 1.803e-05, null, null, null, 0.1602]
- seed: 7
  solver: {lr: 0.3183, weight: 1.699}
  seeds: [8000]
  best_trial: 22
  untuned: {solved: true, error: 0.0009189}
  errors: [null, null, null, 0.6712, null, 0.0004697, null, null, null, 0.7488, null]
- seed: 8
  solver: {lr: 0.04165, weight: 1.23}
  seeds: [9000]
  best_trial: 14
  untuned: {solved: true, error: 0.0004346}
  errors: [null, 0.01031, null, 9.527e-05, null, null, null, 0.8441, null, null, null]
- seed: 9
  solver: {lr: 0.139, weight: 0.7329}
  seeds: [10000]
  best_trial: 19
  untuned: {solved: true, error: 0.0001329}
  errors: [0.7408, null, 0.0002603, null, null, null, 0.01257, null, null, null, null]
