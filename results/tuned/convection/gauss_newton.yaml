format: 2
solver: {damping_floor: 0.01945}
provenance:
  study: 12ce2b7ba6cf2770
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  overrides: {}
  sampler: Halton points over the whole ranges, then as many around the best
  space:
    damping_floor: [0.0001, 1000.0]
  held: {}
  trials: 4
  margin: 0.5
  crowded_edges: []
studies:
- seed: 0
  solver: {damping_floor: 0.1713}
  seeds: [1000]
  best_trial: 4
  untuned: {solved: true, error: 0.0001573}
  errors: [9.682e-05]
- seed: 1
  solver: {damping_floor: 0.1109}
  seeds: [2000]
  best_trial: 4
  untuned: {solved: true, error: 0.0001426}
  errors: [4.945e-05]
- seed: 2
  solver: {damping_floor: 0.01945}
  seeds: [3000]
  best_trial: 4
  untuned: {solved: true, error: 0.0002623}
  errors: [9.696e-05]
- seed: 3
  solver: {damping_floor: 0.03056}
  seeds: [4000]
  best_trial: 2
  untuned: {solved: true, error: 0.0001974}
  errors: [2.671e-05]
- seed: 4
  solver: {damping_floor: 0.08001}
  seeds: [5000]
  best_trial: 3
  untuned: {solved: true, error: 0.0002639}
  errors: [0.0001213]
- seed: 5
  solver: {damping_floor: 0.08048}
  seeds: [6000]
  best_trial: 4
  untuned: {solved: true, error: 0.000197}
  errors: [0.0001035]
- seed: 6
  solver: {damping_floor: 0.01416}
  seeds: [7000]
  best_trial: 4
  untuned: {solved: true, error: 0.0002043}
  errors: [8.941e-05]
- seed: 7
  solver: {damping_floor: 0.0005508}
  seeds: [8000]
  best_trial: 3
  untuned: {solved: true, error: 0.0001762}
  errors: [null]
- seed: 8
  solver: {damping_floor: 0.2519}
  seeds: [9000]
  best_trial: 3
  untuned: {solved: true, error: 0.0001468}
  errors: [6.085e-05]
- seed: 9
  solver: {damping_floor: 0.08343}
  seeds: [10000]
  best_trial: 3
  untuned: {solved: true, error: 0.0001901}
  errors: [4.331e-05]
