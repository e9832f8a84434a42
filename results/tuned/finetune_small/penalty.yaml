format: 2
solver: {lr: 0.05342, weight: 3.219}
provenance:
  study: ac780c7b553d1bfe
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  tuned_for: {constants: 44136fa355b3678a, file: 1703b720262dbe24, problem: 458cb087ef744e02}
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
  solver: {lr: 0.05342, weight: 3.219}
  seeds: [1000]
  best_trial: 21
  untuned: {solved: false, error: 113.0}
  errors: [null, 105.5, null, 129.2, 177.6, 108.5, null, 168.6, null, null, 102.8]
- seed: 1
  solver: {lr: 0.05727, weight: 4.529}
  seeds: [2000]
  best_trial: 3
  untuned: {solved: false, error: 115.1}
  errors: [155.8, 106.0, null, null, 187.4, null, 154.5, 115.9, 148.5, null, 112.0]
- seed: 2
  solver: {lr: 0.9114, weight: 2.438}
  seeds: [3000]
  best_trial: 24
  untuned: {solved: false, error: 119.2}
  errors: [null, null, null, 147.0, null, null, 162.3, 188.6, 113.3, 132.8, null]
- seed: 3
  solver: {lr: 0.03039, weight: 3.815}
  seeds: [4000]
  best_trial: 5
  untuned: {solved: false, error: 98.9}
  errors: [null, 142.9, 219.5, 122.8, 157.9, null, 163.5, 163.3, 192.9, null, 232.6]
- seed: 4
  solver: {lr: 0.1331, weight: 3.187}
  seeds: [5000]
  best_trial: 15
  untuned: {solved: false, error: 108.4}
  errors: [null, 168.1, null, null, null, 211.1, null, 166.4, 127.8, 193.2, 125.1]
- seed: 5
  solver: {lr: 0.04115, weight: 2.008}
  seeds: [6000]
  best_trial: 16
  untuned: {solved: false, error: 117.8}
  errors: [null, 159.4, null, 225.5, null, null, 127.6, 193.9, null, null, 130.0]
- seed: 6
  solver: {lr: 0.1807, weight: 3.886}
  seeds: [7000]
  best_trial: 9
  untuned: {solved: false, error: 124.3}
  errors: [177.6, null, 148.1, null, 220.5, 134.3, 175.9, 124.2, 166.7, null, null]
- seed: 7
  solver: {lr: 0.04566, weight: 3.847}
  seeds: [8000]
  best_trial: 14
  untuned: {solved: false, error: 118.9}
  errors: [null, 202.1, null, null, 115.0, 165.3, null, 132.8, null, 187.8, 1559.0]
- seed: 8
  solver: {lr: 0.06779, weight: 2.492}
  seeds: [9000]
  best_trial: 23
  untuned: {solved: false, error: 111.8}
  errors: [null, 180.8, 1482.0, 124.4, null, 213.8, null, null, 123.3, 190.1, null]
- seed: 9
  solver: {lr: 0.05517, weight: 2.869}
  seeds: [10000]
  best_trial: 20
  untuned: {solved: false, error: 122.6}
  errors: [130.2, 150.9, null, 133.6, null, 186.7, 112.7, 149.0, null, 135.6, null]
