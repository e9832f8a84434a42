format: 2
solver: {lr: 0.01178, steepness: 0.6413, max_steepness: 8.61}
provenance:
  study: 98606b92bbbef640
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  overrides: {}
  sampler: Halton points over the whole ranges, then as many around the best
  space:
    lr: [0.0002, 1.0]
    steepness: [0.03, 300.0]
    max_steepness: [0.3, 3000.0]
  held: {}
  trials: 24
  margin: 0.5
  crowded_edges: []
studies:
- seed: 0
  solver: {lr: 0.008503, steepness: 0.1356, max_steepness: 7.695}
  seeds: [1000]
  best_trial: 19
  untuned: {solved: true, error: 0.2248}
  errors: [0.2309, 0.3035, null, null, 0.2444, null, 0.2327, null, 0.2269, null, 0.2545]
- seed: 1
  solver: {lr: 0.007043, steepness: 1.214, max_steepness: 3.932}
  seeds: [2000]
  best_trial: 20
  untuned: {solved: true, error: 0.228}
  errors: [null, 0.2236, 0.2411, 0.2336, 0.2314, null, 0.2382, null, 0.246, 0.2157, null]
- seed: 2
  solver: {lr: 0.01178, steepness: 0.6413, max_steepness: 8.61}
  seeds: [3000]
  best_trial: 15
  untuned: {solved: true, error: 0.2253}
  errors: [0.2351, null, null, 0.2249, 0.2218, 0.2369, null, 0.2432, 0.2207, 0.2639, null]
- seed: 3
  solver: {lr: 0.01965, steepness: 0.8474, max_steepness: 4.223}
  seeds: [4000]
  best_trial: 24
  untuned: {solved: true, error: 0.2281}
  errors: [0.2281, 0.2349, 0.2426, 0.2533, null, 0.2341, null, 0.218, 0.2189, null, null]
- seed: 4
  solver: {lr: 0.02177, steepness: 0.1249, max_steepness: 799.8}
  seeds: [5000]
  best_trial: 16
  untuned: {solved: true, error: 0.2353}
  errors: [0.2372, 0.2883, 0.2213, null, null, 0.2214, 0.2311, null, 0.2251, null, 0.2205]
- seed: 5
  solver: {lr: 0.01648, steepness: 0.03208, max_steepness: 4.179}
  seeds: [6000]
  best_trial: 22
  untuned: {solved: true, error: 0.222}
  errors: [null, null, 0.2386, 0.2134, 0.2145, null, 0.2343, 0.3949, 0.2194, 0.3504, null]
- seed: 6
  solver: {lr: 0.009433, steepness: 32.54, max_steepness: 7.062}
  seeds: [7000]
  best_trial: 8
  untuned: {solved: true, error: 0.2299}
  errors: [null, null, null, null, 0.2337, 0.3446, 0.2129, null, 0.2357, 0.2254, 0.2282]
- seed: 7
  solver: {lr: 0.02859, steepness: 0.9697, max_steepness: 5.669}
  seeds: [8000]
  best_trial: 18
  untuned: {solved: true, error: 0.2197}
  errors: [0.2272, 0.2153, 0.2356, null, 0.2311, 0.2155, 0.2214, null, null, null, 0.2109]
- seed: 8
  solver: {lr: 0.01504, steepness: 5.105, max_steepness: 15.84}
  seeds: [9000]
  best_trial: 18
  untuned: {solved: true, error: 0.2228}
  errors: [null, null, null, null, null, 0.2295, null, 0.2223, null, 0.2376, null]
- seed: 9
  solver: {lr: 0.01652, steepness: 254.0, max_steepness: 4.316}
  seeds: [10000]
  best_trial: 20
  untuned: {solved: true, error: 0.2277}
  errors: [null, 0.2153, null, 0.2265, null, null, 0.2332, 0.228, null, 0.2389, null]
