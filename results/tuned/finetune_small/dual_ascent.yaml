format: 2
solver: {lr: 0.07231, dual_lr: 0.5599}
provenance:
  study: 763760d6f190c594
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  tuned_for: {constants: 44136fa355b3678a, file: 1703b720262dbe24, problem: 458cb087ef744e02}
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
  solver: {lr: 0.3411, dual_lr: 0.5227}
  seeds: [1000]
  best_trial: 13
  untuned: {solved: true, error: 120.3}
  errors: [145.7, null, null, null, 176.4, null, 117.4, null, 137.9, 98.44, null]
- seed: 1
  solver: {lr: 0.07231, dual_lr: 0.5599}
  seeds: [2000]
  best_trial: 21
  untuned: {solved: true, error: 110.5}
  errors: [179.4, null, null, 105.5, 153.7, null, 113.5, null, 188.7, 112.8, 159.4]
- seed: 2
  solver: {lr: 0.02101, dual_lr: 0.2772}
  seeds: [3000]
  best_trial: 22
  untuned: {solved: true, error: 116.7}
  errors: [113.8, 161.9, null, 199.6, null, null, 128.4, 163.8, null, 126.6, null]
- seed: 3
  solver: {lr: 0.1773, dual_lr: 0.1311}
  seeds: [4000]
  best_trial: 14
  untuned: {solved: true, error: 102.7}
  errors: [139.5, null, 224.8, 138.5, null, 373.2, 171.5, null, 202.5, 118.5, 235.1]
- seed: 4
  solver: {lr: 0.1612, dual_lr: 0.3215}
  seeds: [5000]
  best_trial: 14
  untuned: {solved: true, error: 105.0}
  errors: [null, 115.6, 208.2, null, 133.8, null, 166.7, 165.0, 187.7, null, 217.8]
- seed: 5
  solver: {lr: 0.0434, dual_lr: 0.294}
  seeds: [6000]
  best_trial: 13
  untuned: {solved: true, error: 114.2}
  errors: [223.0, 126.8, 150.6, null, 186.0, 135.9, null, null, 209.6, null, null]
- seed: 6
  solver: {lr: 0.1386, dual_lr: 0.2285}
  seeds: [7000]
  best_trial: 22
  untuned: {solved: true, error: 121.0}
  errors: [137.2, null, 186.6, 125.7, 185.0, null, 223.1, null, 125.5, null, 177.0]
- seed: 7
  solver: {lr: 0.08757, dual_lr: 0.133}
  seeds: [8000]
  best_trial: 19
  untuned: {solved: true, error: 112.7}
  errors: [194.0, null, 131.9, 112.6, 166.8, 145.3, null, null, 205.4, null, 172.5]
- seed: 8
  solver: {lr: 0.03629, dual_lr: 0.6805}
  seeds: [9000]
  best_trial: 23
  untuned: {solved: true, error: 107.0}
  errors: [null, 222.8, null, 176.5, 135.3, 179.0, null, 125.0, null, 206.8, 148.6]
- seed: 9
  solver: {lr: 0.07653, dual_lr: 0.1118}
  seeds: [10000]
  best_trial: 21
  untuned: {solved: true, error: 126.3}
  errors: [145.2, null, 185.6, 98.38, null, null, 147.1, null, 110.8, null, 171.9]
