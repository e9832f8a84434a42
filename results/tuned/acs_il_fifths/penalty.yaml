format: 2
solver: {proxy: true, lr: 0.03904, weight: 0.2007}
provenance:
  study: d724bb94ee8bb6d8
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  tuned_for: {constants: 44136fa355b3678a, file: 74234e98afe7498f, problem: b6c70d3cf728b70e}
  overrides: {}
  sampler: Halton points over the whole ranges, then as many around the best
  space:
    proxy: [false, true]
    lr: [0.0002, 1.0]
    weight: [0.002, 200.0]
  held: {}
  trials: 24
  margin: 0.5
  crowded_edges: []
studies:
- seed: 0
  solver: {proxy: true, lr: 0.02076, weight: 0.2199}
  seeds: [1000]
  best_trial: 21
  untuned: {solved: true, error: 0.2613}
  errors: [0.2298, null, null, 0.248, null, null, null, 0.336, 0.2628, null, null]
- seed: 1
  solver: {proxy: false, lr: 0.2202, weight: 0.2347}
  seeds: [2000]
  best_trial: 21
  untuned: {solved: true, error: 0.2639}
  errors: [null, null, 0.3461, 0.2436, null, 0.2642, null, null, 0.2699, 0.3459, null]
- seed: 2
  solver: {proxy: false, lr: 0.005043, weight: 0.165}
  seeds: [3000]
  best_trial: 21
  untuned: {solved: true, error: 0.2643}
  errors: [null, null, 0.2518, 0.2449, 0.2585, null, null, null, 0.2428, null, null]
- seed: 3
  solver: {proxy: true, lr: 0.006558, weight: 0.2147}
  seeds: [4000]
  best_trial: 17
  untuned: {solved: true, error: 0.2631}
  errors: [null, null, null, null, null, null, null, 0.2561, null, null, 0.2784]
- seed: 4
  solver: {proxy: true, lr: 0.04456, weight: 0.2445}
  seeds: [5000]
  best_trial: 18
  untuned: {solved: true, error: 0.262}
  errors: [null, null, null, 0.242, 0.2526, 0.2996, null, null, 0.2536, null, null]
- seed: 5
  solver: {proxy: false, lr: 0.01763, weight: 0.2835}
  seeds: [6000]
  best_trial: 21
  untuned: {solved: true, error: 0.265}
  errors: [null, null, 0.2394, null, null, null, null, 0.2536, 0.2336, null, null]
- seed: 6
  solver: {proxy: true, lr: 0.03904, weight: 0.2007}
  seeds: [7000]
  best_trial: 14
  untuned: {solved: true, error: 0.2677}
  errors: [0.2349, null, 0.2613, null, null, 0.2413, null, null, null, null, 0.366]
- seed: 7
  solver: {proxy: true, lr: 0.001673, weight: 0.1188}
  seeds: [8000]
  best_trial: 13
  untuned: {solved: true, error: 0.2732}
  errors: [null, null, null, 0.296, null, 0.2534, null, null, 0.251, 0.3665, 0.3114]
- seed: 8
  solver: {proxy: false, lr: 0.9214, weight: 0.1683}
  seeds: [9000]
  best_trial: 20
  untuned: {solved: true, error: 0.2617}
  errors: [0.2562, null, null, null, 0.2493, 0.3866, 0.2761, null, null, 0.2535, 0.365]
- seed: 9
  solver: {proxy: false, lr: 0.8895, weight: 0.00227}
  seeds: [10000]
  best_trial: 12
  untuned: {solved: true, error: 0.2678}
  errors: [null, 0.2818, null, 0.3735, 0.2715, null, 0.2539, 0.2277, 0.2608, null, 0.2462]
