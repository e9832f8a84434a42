format: 2
solver: {lr: 0.06635, weight: 0.1643}
provenance:
  study: 7c5569ba47596bb1
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  tuned_for: {constants: 44136fa355b3678a, file: 74234e98afe7498f, problem: 8386401eef09054f}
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
  solver: {lr: 0.1035, weight: 0.1006}
  seeds: [1000]
  best_trial: 22
  untuned: {solved: true, error: 0.02964}
  errors: [0.006276, null, null, 0.0201, null, 0.9801, null, null, 15.63, 0.0001148, null]
- seed: 1
  solver: {lr: 0.148, weight: 0.05998}
  seeds: [2000]
  best_trial: 14
  untuned: {solved: true, error: 0.02972}
  errors: [null, null, 0.001926, null, 0.66, null, 0.0002129, 21.33, 0.3273, null, 0.2212]
- seed: 2
  solver: {lr: 0.5152, weight: 0.14}
  seeds: [3000]
  best_trial: 19
  untuned: {solved: true, error: 0.02934}
  errors: [null, 0.03823, null, 0.129, null, null, 20.64, 0.001141, null, 4.784, 1.171]
- seed: 3
  solver: {lr: 0.07349, weight: 0.09707}
  seeds: [4000]
  best_trial: 18
  untuned: {solved: true, error: 0.02994}
  errors: [9.947e-05, 22.87, 0.4876, null, 0.795, null, null, null, 0.000369, null, 3.552]
- seed: 4
  solver: {lr: 0.02559, weight: 0.07852}
  seeds: [5000]
  best_trial: 16
  untuned: {solved: true, error: 0.02982}
  errors: [null, 0.00602, 18.53, null, null, 0.3285, null, 0.01171, null, null, null]
- seed: 5
  solver: {lr: 0.2409, weight: 0.1053}
  seeds: [6000]
  best_trial: 17
  untuned: {solved: true, error: 0.02976}
  errors: [null, 0.0007114, null, null, null, 0.1365, null, 0.0149, 23.24, null, null]
- seed: 6
  solver: {lr: 0.08317, weight: 0.2404}
  seeds: [7000]
  best_trial: 13
  untuned: {solved: true, error: 0.02988}
  errors: [0.9733, null, null, null, 9.467e-05, null, 1.374, null, null, 23.4, 0.6916]
- seed: 7
  solver: {lr: 0.02101, weight: 0.0617}
  seeds: [8000]
  best_trial: 10
  untuned: {solved: true, error: 0.02966}
  errors: [0.01256, null, null, null, 0.1553, null, 0.05917, 19.89, 7.326e-05, null, 0.1856]
- seed: 8
  solver: {lr: 0.1662, weight: 0.2394}
  seeds: [9000]
  best_trial: 18
  untuned: {solved: true, error: 0.02941}
  errors: [0.0004867, null, 2.993, null, null, 2.679, 0.01229, null, 0.6247, null, null]
- seed: 9
  solver: {lr: 0.06635, weight: 0.1643}
  seeds: [10000]
  best_trial: 15
  untuned: {solved: true, error: 0.02998}
  errors: [null, null, 0.3923, null, 0.005531, null, 0.0001053, 14.64, 6.632, null, 0.003195]
