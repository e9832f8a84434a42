format: 2
solver: {lr: 0.05422}
provenance:
  study: 58ac6ea358bdc701
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  overrides: {}
  sampler: Halton points over the whole ranges, then as many around the best
  space:
    lr: [0.0002, 1.0]
  held: {}
  trials: 24
  margin: 0.5
  crowded_edges: []
studies:
- seed: 0
  solver: {lr: 0.06382}
  seeds: [1000]
  best_trial: 21
  untuned: {solved: false, error: 0.3}
  errors: [0.05034, 1.008, 1.0, 0.3839, 0.1838, 1.031, 1.0, 0.8229, 0.772, 0.9093, 0.9972]
- seed: 1
  solver: {lr: 0.03602}
  seeds: [2000]
  best_trial: 15
  untuned: {solved: false, error: 0.303}
  errors: [0.1963, 1.012, 1.0, 0.3562, 0.1979, 1.005, 1.0, 0.8492, 0.7381, 1.002, 1.0]
- seed: 2
  solver: {lr: 0.08875}
  seeds: [3000]
  best_trial: 24
  untuned: {solved: false, error: 0.3497}
  errors: [0.9437, 0.298, 0.3956, 1.0, 1.027, 0.3187, 0.7797, 0.8733, 0.8578, 0.2438, 0.3508]
- seed: 3
  solver: {lr: 0.05422}
  seeds: [4000]
  best_trial: 9
  untuned: {solved: false, error: 0.351}
  errors: [0.7619, 1.0, 1.021, 0.2665, 0.3474, 1.0, 0.8992, 0.1731, 0.5995, 1.0, 1.014]
- seed: 4
  solver: {lr: 0.03875}
  seeds: [5000]
  best_trial: 18
  untuned: {solved: false, error: 0.6643}
  errors: [0.8748, 1.0, 1.008, 0.3007, 0.4426, 1.0, 1.014, 1.0, 0.9477, 1.0, 1.004]
- seed: 5
  solver: {lr: 0.0812}
  seeds: [6000]
  best_trial: 12
  untuned: {solved: false, error: 0.3946}
  errors: [1.0, 0.7747, 0.2969, 1.025, 1.0, 0.8691, 0.2974, 1.026, 1.0, 0.3971, 0.06696]
- seed: 6
  solver: {lr: 0.01921}
  seeds: [7000]
  best_trial: 21
  untuned: {solved: false, error: 0.1514}
  errors: [0.1363, 0.9401, 1.0, 0.2891, 0.3022, 0.7294, 1.0, 0.1697, 0.09821, 1.028, 0.9998]
- seed: 7
  solver: {lr: 0.06252}
  seeds: [8000]
  best_trial: 20
  untuned: {solved: false, error: 0.3783}
  errors: [0.4345, 1.0, 1.018, 0.2733, 0.7869, 1.001, 1.011, 0.3068, 0.3811, 0.9999, 0.891]
- seed: 8
  solver: {lr: 0.03436}
  seeds: [9000]
  best_trial: 22
  untuned: {solved: false, error: 0.8365}
  errors: [0.8106, 1.033, 1.0, 0.9982, 0.8704, 0.9975, 1.0, 0.9384, 0.5777, 0.9992, 1.0]
- seed: 9
  solver: {lr: 0.05203}
  seeds: [10000]
  best_trial: 18
  untuned: {solved: false, error: 0.3918}
  errors: [0.4464, 1.0, 0.9592, 0.3135, 0.7042, 0.9977, 1.028, 0.3172, 0.3803, 0.9997, 0.8101]
