format: 2
solver: {}
provenance:
  study: cf9759cd61f084c4
  made_for:
    solver: {version: 2, source: null}
    task: {version: 1, source: null}
  tuned_for: {constants: 44136fa355b3678a, file: f5ac90ef9891c9cf, problem: 1596709824c62709}
  overrides: {}
  sampler: Halton points over the whole ranges, then as many around the best
  space: {}
  held: {}
  trials: 1
  margin: 0.5
  crowded_edges: []
studies:
- seed: 0
  solver: {}
  seeds: [1000]
  best_trial: 1
  untuned: {solved: true, error: 0.2751}
  errors: []
- seed: 1
  solver: {}
  seeds: [2000]
  best_trial: 1
  untuned: {solved: true, error: 0.28}
  errors: []
- seed: 2
  solver: {}
  seeds: [3000]
  best_trial: 1
  untuned: {solved: true, error: 0.2751}
  errors: []
- seed: 3
  solver: {}
  seeds: [4000]
  best_trial: 1
  untuned: {solved: true, error: 0.2784}
  errors: []
- seed: 4
  solver: {}
  seeds: [5000]
  best_trial: 1
  untuned: {solved: true, error: 0.28}
  errors: []
- seed: 5
  solver: {}
  seeds: [6000]
  best_trial: 1
  untuned: {solved: true, error: 0.2784}
  errors: []
- seed: 6
  solver: {}
  seeds: [7000]
  best_trial: 1
  untuned: {solved: true, error: 0.28}
  errors: []
- seed: 7
  solver: {}
  seeds: [8000]
  best_trial: 1
  untuned: {solved: true, error: 0.2759}
  errors: []
- seed: 8
  solver: {}
  seeds: [9000]
  best_trial: 1
  untuned: {solved: true, error: 0.2792}
  errors: []
- seed: 9
  solver: {}
  seeds: [10000]
  best_trial: 1
  untuned: {solved: true, error: 0.2767}
  errors: []
- seed: 10
  solver: {}
  seeds: [11000]
  best_trial: 1
  untuned: {solved: true, error: 0.2767}
  errors: []
- seed: 11
  solver: {}
  seeds: [12000]
  best_trial: 1
  untuned: {solved: true, error: 0.2792}
  errors: []
- seed: 12
  solver: {}
  seeds: [13000]
  best_trial: 1
  untuned: {solved: true, error: 0.2809}
  errors: []
- seed: 13
  solver: {}
  seeds: [14000]
  best_trial: 1
  untuned: {solved: true, error: 0.2742}
  errors: []
- seed: 14
  solver: {}
  seeds: [15000]
  best_trial: 1
  untuned: {solved: true, error: 0.2751}
  errors: []
- seed: 15
  solver: {}
  seeds: [16000]
  best_trial: 1
  untuned: {solved: true, error: 0.2759}
  errors: []
- seed: 16
  solver: {}
  seeds: [17000]
  best_trial: 1
  untuned: {solved: true, error: 0.2767}
  errors: []
- seed: 17
  solver: {}
  seeds: [18000]
  best_trial: 1
  untuned: {solved: true, error: 0.2784}
  errors: []
- seed: 18
  solver: {}
  seeds: [19000]
  best_trial: 1
  untuned: {solved: true, error: 0.2759}
  errors: []
- seed: 19
  solver: {}
  seeds: [20000]
  best_trial: 1
  untuned: {solved: true, error: 0.2858}
  errors: []
