format: 2
solver: {proxy: false, lr: 0.2454, gamma: 0.2789, kappa: 0.8111, min_multiplier: 0.0006153}
provenance:
  study: 7a6de17833236ed4
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  tuned_for: {constants: 44136fa355b3678a, file: 74234e98afe7498f, problem: 0d1e4abcc8b1191f}
  overrides: {}
  sampler: Halton points over the whole ranges, then as many around the best
  space:
    proxy: [false, true]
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
  solver: {proxy: false, lr: 0.1384, gamma: 0.189, kappa: 0.839, min_multiplier: 7.203e-05}
  seeds: [1000]
  best_trial: 16
  untuned: {solved: false, error: 0.2049}
  errors: [null, null, null, 0.2279, 0.213, 0.2102, 0.3142, 0.2185, 0.2981, null, 0.2159]
- seed: 1
  solver: {proxy: false, lr: 0.04921, gamma: 0.1138, kappa: 0.9556, min_multiplier: 0.5446}
  seeds: [2000]
  best_trial: 21
  untuned: {solved: false, error: 0.2094}
  errors: [null, 0.2109, null, null, 0.2091, 0.2186, null, 0.2174, 0.2191, 0.2647, 0.2098]
- seed: 2
  solver: {proxy: false, lr: 0.4227, gamma: 0.2566, kappa: 0.8098, min_multiplier: 1.062}
  seeds: [3000]
  best_trial: 13
  untuned: {solved: false, error: 0.2109}
  errors: [0.2167, 0.2192, 0.2105, null, null, 0.2135, null, 0.2137, null, 0.2229, 0.2129]
- seed: 3
  solver: {proxy: true, lr: 0.2231, gamma: 0.3192, kappa: 0.9369, min_multiplier: 0.2867}
  seeds: [4000]
  best_trial: 17
  untuned: {solved: false, error: 0.2096}
  errors: [0.2252, null, null, null, 0.214, 0.2659, 0.2093, null, 0.2146, null, 0.2173]
- seed: 4
  solver: {proxy: false, lr: 0.4234, gamma: 0.2855, kappa: 0.8173, min_multiplier: 1.286}
  seeds: [5000]
  best_trial: 2
  untuned: {solved: false, error: 0.2077}
  errors: [0.212, 0.2908, null, 0.2148, null, null, null, null, 0.2241, 0.2149, 0.2283]
- seed: 5
  solver: {proxy: true, lr: 0.6893, gamma: 0.6379, kappa: 0.8733, min_multiplier: 0.0002203}
  seeds: [6000]
  best_trial: 13
  untuned: {solved: false, error: 0.2099}
  errors: [0.3428, 0.2169, 0.2084, null, 0.242, 0.2121, 0.2152, null, 0.2091, null, 0.2214]
- seed: 6
  solver: {proxy: true, lr: 0.1154, gamma: 0.3731, kappa: 0.8277, min_multiplier: 0.04382}
  seeds: [7000]
  best_trial: 7
  untuned: {solved: false, error: 0.2025}
  errors: [0.2199, 0.2131, 0.2131, 0.3498, null, 0.2125, null, 0.2138, null, 0.2268, 0.2311]
- seed: 7
  solver: {proxy: false, lr: 0.2454, gamma: 0.2789, kappa: 0.8111, min_multiplier: 0.0006153}
  seeds: [8000]
  best_trial: 5
  untuned: {solved: false, error: 0.2138}
  errors: [0.2061, null, null, 0.2036, 0.2098, 0.2779, 0.2068, null, 0.2815, 0.2055, null]
- seed: 8
  solver: {proxy: true, lr: 0.07194, gamma: 0.8995, kappa: 0.9285, min_multiplier: 0.01759}
  seeds: [9000]
  best_trial: 18
  untuned: {solved: false, error: 0.2013}
  errors: [0.2462, null, 0.2116, null, null, 0.208, 0.2212, null, 0.2109, 0.281, 0.2139]
- seed: 9
  solver: {proxy: true, lr: 0.05586, gamma: 0.1943, kappa: 0.8936, min_multiplier: 0.7526}
  seeds: [10000]
  best_trial: 18
  untuned: {solved: false, error: 0.215}
  errors: [0.2054, 0.2461, 0.2039, 0.2051, 0.2671, null, 0.2065, 0.2194, 0.2016, null, null]
