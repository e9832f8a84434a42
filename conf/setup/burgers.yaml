# The task's defaults are the paper's network, grid and bound.
paper:
  epochs: 5000
  feasibility: 0.0001
  per_solver:
    gauss_newton: {steps: 300}
quick:
  steps: 2000
  feasibility: 0.0001
  task: {width: 20, depth: 3, points: 256, glorot: true, input_range: 2}
  per_solver:
    gauss_newton: {steps: 300}
ranked:
  split_seed: 0
  rows: 256000
  evaluations: 5
  feasibility: 0.01
  task: {width: 16, depth: 3, points: 128, glorot: true, input_range: 2}
# The first-order solvers, compiled, get at least as much CPU time as Gauss-Newton.
best:
  steps: 110000
  # Each fresh batch shifts the shock a little, so the last iterate is a matter of luck.
  evaluations: 50
  select: validation
  task:
    {tolerance: 0, grid: 0, width: 20, depth: 4, points: 256, edge_points: 32, glorot: true,
     input_range: 2}
  per_solver:
    gauss_newton:
      steps: 1000
      precision: float64
      task: {width: 12, depth: 4, points: 700, edge_points: 50, focus: 0.5}
