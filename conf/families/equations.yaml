# Differential equations.

convection:
  about: "Convection on a ring, u_t + beta u_x = 0; the equation and its conditions are equalities"
  suites: [equations]
  task:
    _target_: saddlebench.datasets.equation.convection.Convection
  setup:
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
    ranked: &convection_ranked
      split_seed: 0
      rows: 64000
      evaluations: 5
      feasibility: 0.001
      task:
        {beta: 10, width: 16, depth: 3, points: 64, edge_points: 16, glorot: true, input_range: 1,
         test_stride: 5}
    ranked_edition_1:
      <<: *convection_ranked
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
  hp:
    paper:
      default: {optimizer: adam, lr: 0.001, schedule: step, decay: 0.9, decay_every: 5000}
      penalty: {weight: 1, weights: {initial: 100, boundary: 100}}
      dual_ascent: {dual_optimizer: adam, dual_lr: 0.0001, updates: simultaneous}
      gauss_newton: {batch_size: 200}
    quick: &convection_short
      default: {optimizer: adam, lr: 0.01, schedule: cosine}
      penalty: {weight: 1, weights: {initial: 100, boundary: 100}}
      dual_ascent: {dual_optimizer: adam, dual_lr: 0.01}
      gauss_newton:
        {damping_floor: 0.03, damping_power: 1.5, corrections: 2, momentum: 0.9, stop: 1.0e-11}
    ranked:
      default: {optimizer: adam, lr: 0.01, schedule: cosine}
      gauss_newton: {stop: 1.0e-9}
      # Samples in this unit make the budget last for tens to hundreds of steps.
      ghost: {batch_size: 64}
    best: *convection_short

helmholtz:
  about: "The Helmholtz equation on a square, with a bound on the boundary error"
  task:
    _target_: saddlebench.datasets.equation.helmholtz.Helmholtz
  setup:
    # The task's defaults are the paper's network, grid and bound.
    paper:
      epochs: 5000
      feasibility: 0.0001
      per_solver:
        gauss_newton: {steps: 300}
    quick:
      steps: 2000
      feasibility: 0.0001
      task: {width: 20, depth: 3, points: 256, glorot: true, input_range: 3}
      per_solver:
        gauss_newton: {steps: 300}
    ranked:
      split_seed: 0
      rows: 256000
      evaluations: 5
      feasibility: 0.01
      task: {width: 16, depth: 3, points: 128, glorot: true, input_range: 3}
    # The first-order solvers, compiled, get at least as much CPU time as Gauss-Newton.
    best:
      steps: 110000
      task:
        {tolerance: 0, grid: 0, width: 20, depth: 4, points: 256, edge_points: 32, glorot: true,
         input_range: 3}
      per_solver:
        gauss_newton:
          steps: 800
          precision: float64
          task: {width: 16, depth: 3, points: 700, edge_points: 50}
  hp:
    # One point of the authors' grids; they do not say which points gave their figures.
    paper: &helmholtz_hp
      default: {optimizer: adam, lr: 0.001, weight_decay: 0.01, prox: 1, prox_rate: 0.5}
      penalty: {weight: 5}
      switching: {constraint_lr: 0.001, threshold: 0}
      ssl_alm_adam: {variant: max, dual_lr: 0.005, rho: 2, max_multiplier: 10000}
      spbm: {gamma: 0.9, kappa: 0.999, min_multiplier: 0.01, max_multiplier: 10000}
      gauss_newton: {batch_size: 256, damping_floor: 0.001, damping_power: 1.5, momentum: 0.9}
    quick:
      <<: *helmholtz_hp
      default: {optimizer: adam, lr: 0.005, weight_decay: 0.01, prox: 1, prox_rate: 0.5}
    ranked:
      default: {optimizer: adam, lr: 0.01, schedule: cosine}
      gauss_newton: {damping_floor: 0.001, stop: 1.0e-9}
    best:
      default: {optimizer: adam, lr: 0.01, schedule: cosine}
      penalty: {weight: 3000}
      dual_ascent: {dual_optimizer: adam, dual_lr: 0.3}
      gauss_newton: {damping_floor: 0.003, damping_power: 1.5, corrections: 2, momentum: 0.9}

burgers:
  about: "The viscous Burgers equation, with bounds on the initial and boundary errors"
  task:
    _target_: saddlebench.datasets.equation.burgers.Burgers
  setup:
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
  hp:
    # One point of the authors' grids; they do not say which points gave their figures.
    paper: &burgers_hp
      default: {optimizer: adam, lr: 0.001, weight_decay: 0.01, prox: 1, prox_rate: 0.5}
      penalty: {weight: 10}
      switching: {constraint_lr: 0.001, threshold: 0}
      ssl_alm_adam: {variant: max, dual_lr: 0.05, rho: 1, max_multiplier: 100000}
      spbm: {gamma: 0.9, kappa: 0.999, min_multiplier: 0.01, max_multiplier: 100000}
      gauss_newton: {batch_size: 256, damping_floor: 0.001, damping_power: 1.5, momentum: 0.9}
    quick:
      <<: *burgers_hp
      default: {optimizer: adam, lr: 0.005, weight_decay: 0.01, prox: 1, prox_rate: 0.5}
    ranked:
      default: {optimizer: adam, lr: 0.01, schedule: cosine}
      gauss_newton: {damping_floor: 0.001, stop: 1.0e-9}
    best:
      default: {optimizer: adam, lr: 0.01, schedule: cosine}
      penalty: {weight: 10}
      dual_ascent: {dual_optimizer: adam, dual_lr: 0.003}
      gauss_newton: {damping_floor: 0.003, damping_power: 1.5, corrections: 2, momentum: 0.9}
burgers_small:
  like: burgers
  about: "Burgers' equation with a short budget, and conditions that are equalities"
  suites: [equations, long]
  task: {tolerance: 0, grid: 0}
  setup:
    ranked: {split_seed: null, rows: 32000, task: {depth: 2, points: 64, edge_points: 16}}

wave:
  about: "A vibrating string with a slow and a fast mode"
  task:
    _target_: saddlebench.datasets.equation.wave.Wave
  setup:
    # For PINNacle's four cases, the task's defaults are its network and points.
    paper: {steps: 20000, evaluations: 10}
    quick:
      steps: 2000
      task: {width: 20, depth: 3, points: 256, edge_points: 64, glorot: true, input_range: 2}
      per_solver:
        gauss_newton: {steps: 200}
    ranked:
      split_seed: null
      rows: 32000
      evaluations: 5
      feasibility: 0.001
      task: {width: 16, depth: 2, points: 64, edge_points: 16, glorot: true, input_range: 2}
    best:
      steps: 50000
      task: {width: 20, depth: 3, points: 256, edge_points: 64, glorot: true, input_range: 2}
      per_solver:
        gauss_newton:
          steps: 900
          evaluations: 6
          precision: float64
          task: {width: 16, points: 400, edge_points: 50}
  hp:
    paper:
      default: {optimizer: adam, lr: 0.001}
    quick: &short
      default: {optimizer: adam, lr: 0.01, schedule: cosine}
      gauss_newton: {damping_floor: 0.003, damping_power: 1.5, corrections: 2, momentum: 0.9}
    ranked: *short
    best:
      <<: *short
      gauss_newton:
        {damping_floor: 0.003, damping_power: 1.5, corrections: 2, momentum: 0.9, memory: 0.95}
heat_multiscale:
  like: wave
  about: "Heat on a plate, from a start with twenty half waves along one axis"
  task: {_target_: saddlebench.datasets.equation.heat_multiscale.HeatMultiscale}
  setup:
    # Twenty half waves are beyond so small a network.
    quick: &few_waves {task: {waves: 3}}
    ranked: *few_waves
    best:
      task: {input_range: 4, axis_stretch: [6, 0.25, 0.25], glorot: false}
      per_solver:
        gauss_newton: {steps: 500, task: {width: 32, depth: 2, edge_points: 400}}
  hp:
    best:
      # A batch has fewer points than the network has weights, so earlier batches must count.
      gauss_newton: {damping_floor: 0.001, corrections: 1, memory: 0.8, memory_from: 0}
poisson_5d:
  like: wave
  about: "Poisson's equation on a cube of five dimensions"
  suites: [equations]
  task: {_target_: saddlebench.datasets.equation.poisson_5d.Poisson5d}
  setup:
    ranked: {feasibility: 0.003}
    best:
      task: {input_range: 0.5}
      per_solver:
        gauss_newton: {steps: 300, task: {width: 20, depth: 2, edge_points: 300}}
poisson_inverse:
  like: wave
  about: "A conductivity and a potential, from noisy observations of the potential"
  task: {_target_: saddlebench.datasets.equation.poisson_inverse.PoissonInverse}
  setup:
    best:
      task: {input_range: 1}
      per_solver:
        gauss_newton: {steps: 300, task: {width: 12, points: 200}}
kovasznay:
  like: wave
  about: "Kovasznay's flow, a system of three Navier-Stokes equations"
  suites: [equations]
  task: {_target_: saddlebench.datasets.equation.kovasznay.Kovasznay}
  setup:
    ranked: {feasibility: 0.01}
    best:
      per_solver:
        gauss_newton: {steps: 400, task: {points: 150}}
kdv:
  like: wave
  about: "A soliton of the Korteweg-de Vries equation, which has a third derivative"
  task: {_target_: saddlebench.datasets.equation.kdv.Kdv}
  setup:
    best:
      task: {axis_stretch: [2, 0.5]}
      per_solver:
        gauss_newton: {steps: 300, task: {width: 12, points: 300}}
