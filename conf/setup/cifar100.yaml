paper:
  epochs: 200
  evaluations: 20
  feasibility: 0.05
quick:
  epochs: 10
  evaluations: 4
  feasibility: 0.05
  task: {model: cnn, crop: 2, rotation: 0}
ranked:
  split_seed: 0
  rows: 1000000
  evaluations: 5
  feasibility: 3.5
  task: {model: cnn, crop: 2, rotation: 0, validation: 0.1}
