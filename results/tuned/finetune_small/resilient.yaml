format: 2
solver: {lr: 0.08298, dual_lr: 0.5226, cost: 0.2402}
provenance:
  study: 29037f089708b5a4
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  tuned_for: {constants: 44136fa355b3678a, file: 1703b720262dbe24, problem: 458cb087ef744e02}
  overrides: {}
  sampler: Halton points over the whole ranges, then as many around the best
  space:
    lr: [0.0002, 1.0]
    dual_lr: [0.0001, 30.0]
    cost: [0.1, 90000.0]
  held: {}
  trials: 24
  margin: 0.5
  crowded_edges: []
studies:
- seed: 0
  solver: {lr: 0.1221, dual_lr: 0.1219, cost: 6091.0}
  seeds: [1000]
  best_trial: 24
  untuned: {solved: false, error: 103.5}
  errors: [null, 178.8, null, 154.2, 110.4, 155.2, 99.5, 109.8, null, 171.2, 98.5]
- seed: 1
  solver: {lr: 0.04687, dual_lr: 0.9649, cost: 1.452}
  seeds: [2000]
  best_trial: 18
  untuned: {solved: false, error: 94.34}
  errors: [105.1, null, null, 182.5, 104.9, null, 127.8, 141.4, null, 126.5, null]
- seed: 2
  solver: {lr: 0.05118, dual_lr: 0.259, cost: 7.434}
  seeds: [3000]
  best_trial: 18
  untuned: {solved: false, error: 100.4}
  errors: [null, null, null, 171.1, null, 169.6, 132.5, 201.7, null, 124.7, null]
- seed: 3
  solver: {lr: 0.08227, dual_lr: 0.4718, cost: 1.375}
  seeds: [4000]
  best_trial: 18
  untuned: {solved: false, error: 88.58}
  errors: [146.3, null, 231.2, 128.3, null, 118.7, 190.0, null, null, 157.4, 216.8]
- seed: 4
  solver: {lr: 0.1009, dual_lr: 0.1517, cost: 14050.0}
  seeds: [5000]
  best_trial: 18
  untuned: {solved: false, error: 91.22}
  errors: [202.0, 126.3, null, null, 155.1, null, null, null, 214.7, 118.0, 143.7]
- seed: 5
  solver: {lr: 0.08283, dual_lr: 0.2422, cost: 73800.0}
  seeds: [6000]
  best_trial: 17
  untuned: {solved: false, error: 98.54}
  errors: [null, 127.8, 216.3, null, 129.5, null, 174.9, 138.6, 195.2, null, 226.4]
- seed: 6
  solver: {lr: 0.1348, dual_lr: 0.2501, cost: 221.3}
  seeds: [7000]
  best_trial: 18
  untuned: {solved: false, error: 104.1}
  errors: [null, 199.0, 183.0, null, null, 226.2, null, 151.5, 161.5, 168.4, 124.5]
- seed: 7
  solver: {lr: 0.06758, dual_lr: 1.491, cost: 2.486}
  seeds: [8000]
  best_trial: 19
  untuned: {solved: false, error: 97.6}
  errors: [null, null, 183.1, null, 122.1, null, 184.8, 123.7, null, null, 166.4]
- seed: 8
  solver: {lr: 0.3004, dual_lr: 0.1375, cost: 151.2}
  seeds: [9000]
  best_trial: 21
  untuned: {solved: false, error: 92.52}
  errors: [null, 120.0, 156.1, null, null, 173.7, 205.8, 116.2, 136.8, null, 177.5]
- seed: 9
  solver: {lr: 0.08298, dual_lr: 0.5226, cost: 0.2402}
  seeds: [10000]
  best_trial: 15
  untuned: {solved: false, error: 110.4}
  errors: [124.4, 156.6, null, 188.8, null, null, 97.24, 158.5, null, 118.9, 97.3]
