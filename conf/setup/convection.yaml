suites: [equations]
# The task's defaults are the paper's network and points.
paper:
  steps: 300000
  evaluations: 60
  per_solver:
    gauss_newton: {steps: 1000, evaluations: 20}
quick:
  steps: 5000
  task: {width: 20, points: 128, edge_points: 64, glorot: true, input_range: 2}
  per_solver:
    gauss_newton: {steps: 300}
ranked: &ranked
  split_seed: 0
  rows: 64000
  evaluations: 5
  feasibility: 0.001
  task:
    {beta: 10, width: 16, depth: 3, points: 64, edge_points: 16, glorot: true, input_range: 1,
     test_stride: 5}
ranked_edition_1:
  <<: *ranked
  rows: 128000
  feasibility: 0.01
  task: {beta: 5, width: 16, depth: 3, points: 128, edge_points: 32, glorot: true, input_range: 1}
best:
  steps: 50000
  task: {width: 32, points: 256, edge_points: 128, glorot: true, input_range: 2}
  per_solver:
    gauss_newton:
      steps: 8000
      evaluations: 80
      precision: float64
      task:
        {width: 16, points: 100, edge_points: 120, glorot: false, input_range: 1, window: 0.2,
         window_growth: 0.01}
