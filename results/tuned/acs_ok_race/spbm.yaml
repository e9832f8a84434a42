format: 2
solver: {lr: 0.1729, gamma: 0.5221, kappa: 0.9745, min_multiplier: 0.3288}
provenance:
  study: ded0a1229841f9f7
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  overrides: {}
  sampler: Halton points over the whole ranges, then as many around the best
  space:
    lr: [0.0002, 1.0]
    gamma: [0.0, 1.0]
    kappa: [0.8, 1.0]
    min_multiplier: [1.0e-05, 30.0]
  held: {}
  trials: 24
  margin: 0.5
  crowded_edges: []
studies:
- seed: 0
  solver: {lr: 0.0371, gamma: 0.8182, kappa: 0.9036, min_multiplier: 0.9869}
  seeds: [1000]
  best_trial: 24
  untuned: {solved: false, error: 0.2107}
  errors: [0.2004, null, null, 0.2107, 0.2004, null, 0.2031, 0.2257, 0.2042, 0.2292, 0.2051]
- seed: 1
  solver: {lr: 0.6651, gamma: 0.3097, kappa: 0.9849, min_multiplier: 1.634e-05}
  seeds: [2000]
  best_trial: 3
  untuned: {solved: false, error: 0.2126}
  errors: [0.2092, 0.2004, null, 0.2067, 0.2321, 0.2047, null, 0.2033, 0.2147, 0.2036, null]
- seed: 2
  solver: {lr: 0.05256, gamma: 0.7543, kappa: 0.8782, min_multiplier: 0.0002565}
  seeds: [3000]
  best_trial: 20
  untuned: {solved: false, error: 0.2148}
  errors: [0.2252, 0.2025, 0.2301, 0.2056, 0.2054, null, null, 0.2, 0.2712, 0.2007, 0.2504]
- seed: 3
  solver: {lr: 0.1729, gamma: 0.5221, kappa: 0.9745, min_multiplier: 0.3288}
  seeds: [4000]
  best_trial: 21
  untuned: {solved: false, error: 0.2188}
  errors: [0.2096, 0.2074, 0.2516, 0.202, 0.2308, 0.206, null, 0.2172, 0.2136, 0.2054, 0.2504]
- seed: 4
  solver: {lr: 0.01934, gamma: 0.4842, kappa: 0.9073, min_multiplier: 0.0001554}
  seeds: [5000]
  best_trial: 18
  untuned: {solved: false, error: 0.2129}
  errors: [0.204, 0.2203, 0.2016, 0.2587, null, 0.2056, null, 0.2417, 0.2027, 0.233, 0.2051]
- seed: 5
  solver: {lr: 0.509, gamma: 0.3265, kappa: 0.9537, min_multiplier: 0.0008196}
  seeds: [6000]
  best_trial: 23
  untuned: {solved: false, error: 0.2107}
  errors: [null, 0.2033, 0.2223, 0.1998, null, 0.2056, 0.2223, null, null, 0.2192, 0.2279]
- seed: 6
  solver: {lr: 0.5374, gamma: 0.9055, kappa: 0.953, min_multiplier: 1.088}
  seeds: [7000]
  best_trial: 6
  untuned: {solved: false, error: 0.2115}
  errors: [0.2125, 0.2268, 0.2203, null, 0.2016, 0.2132, 0.2049, 0.2699, 0.2047, 0.2281, 0.2063]
- seed: 7
  solver: {lr: 0.03206, gamma: 0.5439, kappa: 0.8687, min_multiplier: 0.0009896}
  seeds: [8000]
  best_trial: 9
  untuned: {solved: false, error: 0.2123}
  errors: [0.2045, null, 0.2567, null, 0.2134, 0.2074, 0.2366, 0.2018, 0.2145, 0.2033, 0.2719]
- seed: 8
  solver: {lr: 0.1749, gamma: 0.158, kappa: 0.9249, min_multiplier: 0.2208}
  seeds: [9000]
  best_trial: 14
  untuned: {solved: false, error: 0.2107}
  errors: [0.2054, 0.2471, 0.2051, 0.2098, 0.2125, null, 0.2054, 0.2243, 0.2045, 0.2321, 0.2038]
- seed: 9
  solver: {lr: 0.01845, gamma: 0.5005, kappa: 0.9333, min_multiplier: 0.01531}
  seeds: [10000]
  best_trial: 21
  untuned: {solved: false, error: 0.2121}
  errors: [0.2025, null, null, 0.2002, 0.2373, 0.2031, 0.225, 0.2051, 0.2143, 0.1984, 0.2616]
