format: 2
solver: {lr: 0.0393, dual_lr: 0.0009441}
provenance:
  study: f3eaf63494ee3f59
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  tuned_for: {constants: 44136fa355b3678a, file: 74234e98afe7498f, problem: 5041b6d639de755a}
  overrides: {}
  sampler: Halton points over the whole ranges, then as many around the best
  space:
    lr: [0.0002, 1.0]
    dual_lr: [0.0001, 30.0]
  held: {}
  trials: 8
  margin: 0.5
  crowded_edges: []
studies:
- seed: 0
  solver: {lr: 0.003, dual_lr: 0.01}
  seeds: [1000]
  best_trial: 1
  untuned: {solved: true, error: 0.23}
  errors: [0.2237, 0.2263, 0.2236]
- seed: 1
  solver: {lr: 0.001386, dual_lr: 0.0033}
  seeds: [2000]
  best_trial: 5
  untuned: {solved: true, error: 0.2258}
  errors: [null, 0.2285, 0.2257]
- seed: 2
  solver: {lr: 0.02565, dual_lr: 0.0004123}
  seeds: [3000]
  best_trial: 6
  untuned: {solved: true, error: 0.2314}
  errors: [null, 0.2255, 0.2261]
- seed: 3
  solver: {lr: 0.01571, dual_lr: 0.3744}
  seeds: [4000]
  best_trial: 6
  untuned: {solved: false, error: 0.2258}
  errors: [0.2317, null, null]
- seed: 4
  solver: {lr: 0.002337, dual_lr: 0.08513}
  seeds: [5000]
  best_trial: 5
  untuned: {solved: true, error: 0.2255}
  errors: [0.2255, null, null]
- seed: 5
  solver: {lr: 0.01039, dual_lr: 0.0004793}
  seeds: [6000]
  best_trial: 7
  untuned: {solved: true, error: 0.2267}
  errors: [0.2323, 0.2407, 0.2655]
- seed: 6
  solver: {lr: 0.001614, dual_lr: 0.0625}
  seeds: [7000]
  best_trial: 7
  untuned: {solved: true, error: 0.2276}
  errors: [null, 0.2308, null]
- seed: 7
  solver: {lr: 0.005844, dual_lr: 0.7703}
  seeds: [8000]
  best_trial: 2
  untuned: {solved: true, error: 0.2269}
  errors: [0.2246, null, 0.2327]
- seed: 8
  solver: {lr: 0.0393, dual_lr: 0.0009441}
  seeds: [9000]
  best_trial: 2
  untuned: {solved: true, error: 0.2249}
  errors: [0.2242, null, 0.2258]
- seed: 9
  solver: {lr: 0.002533, dual_lr: 0.0005843}
  seeds: [10000]
  best_trial: 4
  untuned: {solved: true, error: 0.2336}
  errors: [null, 0.2308, 0.2291]
