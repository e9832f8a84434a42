format: 2
solver: {lr: 0.02163}
provenance:
  study: d5e9a35a0cefec00
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  tuned_for: {constants: 44136fa355b3678a, file: 9abc071a6b294ca9, problem: 58685c1684d6fe60}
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
  solver: {lr: 0.1342}
  seeds: [1000]
  best_trial: 11
  untuned: {solved: false, error: 0.1034}
  errors: [0.09509, 0.09509, null, 0.09129, 0.09219, 0.09989, 0.101, 0.09109, 0.09559, 0.09069, null]
- seed: 1
  solver: {lr: 0.01797}
  seeds: [2000]
  best_trial: 13
  untuned: {solved: false, error: 0.09886}
  errors: [0.09979, 0.09779, null, 0.09479, 0.09629, 0.1015, 0.1099, 0.09689, 0.09789, 0.09999, null]
- seed: 2
  solver: {lr: 0.07966}
  seeds: [3000]
  best_trial: 13
  untuned: {solved: false, error: 0.09499}
  errors: [0.09639, 0.1005, 0.1028, 0.09559, 0.09889, 0.09799, null, 0.09539, 0.09599, null, 0.09949]
- seed: 3
  solver: {lr: 0.07298}
  seeds: [4000]
  best_trial: 22
  untuned: {solved: false, error: 0.1005}
  errors: [0.09679, 0.09739, 0.09239, null, null, 0.09599, 0.09449, 0.09959, 0.09409, 0.09779, 0.09299]
- seed: 4
  solver: {lr: 0.04223}
  seeds: [5000]
  best_trial: 14
  untuned: {solved: false, error: 0.09411}
  errors: [0.09379, 0.1029, 0.09879, 0.09499, 0.09369, null, 0.09799, 0.09579, 0.09419, 0.09639, null]
- seed: 5
  solver: {lr: 0.02163}
  seeds: [6000]
  best_trial: 11
  untuned: {solved: false, error: 0.09424}
  errors: [null, 0.09329, 0.09469, 0.09549, 0.09609, 0.09559, 0.09299, null, null, 0.09249, 0.09519]
- seed: 6
  solver: {lr: 0.02257}
  seeds: [7000]
  best_trial: 11
  untuned: {solved: false, error: 0.1005}
  errors: [null, 0.09519, 0.09719, 0.09869, 0.1015, 0.09529, 0.09469, null, null, 0.09449, 0.09929]
- seed: 7
  solver: {lr: 0.03061}
  seeds: [8000]
  best_trial: 12
  untuned: {solved: false, error: 0.09899}
  errors: [0.09659, 0.09789, 0.09419, null, 0.09649, 0.09559, 0.09509, 0.1103, 0.09439, 0.09659, 0.09289]
- seed: 8
  solver: {lr: 0.1425}
  seeds: [9000]
  best_trial: 11
  untuned: {solved: false, error: 0.1011}
  errors: [0.1002, 0.09779, null, 0.09709, 0.09849, null, 0.1053, 0.09669, 0.1012, 0.09609, null]
- seed: 9
  solver: {lr: 0.0309}
  seeds: [10000]
  best_trial: 10
  untuned: {solved: false, error: 0.09436}
  errors: [0.09559, null, 0.09779, 0.09879, 0.09609, 0.1107, 0.102, 0.09699, 0.09549, null, 0.09699]
