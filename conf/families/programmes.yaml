# Parametric programmes.

qp:
  about: "DC3's convex quadratic programmes: a network maps parameters to solutions"
  suites: [programmes]
  task:
    _target_: saddlebench.datasets.programmes.qp.Qp
  setup:
    # The task's defaults are the paper's programme and network.
    paper:
      split_seed: 0
      epochs: 1000
      evaluations: 10
      precision: float64
      feasibility: 0.05
    quick:
      split_seed: 0
      epochs: 20
      evaluations: 5
      feasibility: 0.05
      task: {batch_norm: false, dropout: 0, skip: true}
    ranked:
      split_seed: 0
      rows: 50000
      evaluations: 5
      feasibility: 0.1
      task: {variables: 20, hidden: [32], batch_norm: false, dropout: 0, skip: true, batch_size: 50}
    best:
      split_seed: 0
      epochs: 400
      evaluations: 10
      feasibility: 0.05
      task: {batch_norm: false, dropout: 0, skip: true}
      # A step through a layer costs several plain ones, and far fewer are needed.
      per_solver:
        projection: &repaired {epochs: 20, evaluations: 1, precision: float64}
        hardnet: *repaired
        fsnet: *repaired
        dc3: *repaired
  hp:
    paper:
      default: {optimizer: adam, lr: 0.0001}
    quick:
      default: {optimizer: adam, lr: 0.002, schedule: cosine}
      penalty: {weight: 5}
      alm: {dual_lr: 0.1}
    ranked:
      default: {optimizer: adam, lr: 0.01, schedule: cosine}
    best:
      default: {optimizer: soap, lr: 0.002, schedule: cosine}
      penalty: {weight: 5}
      alm: {rho: 10, dual_lr: 0.1}
      projection: {lr: 0.005}

qp_nonconvex:
  {like: qp, about: "DC3's programmes with a sine in the objective", task: {convex: false}}
qp_tight:
  like: qp_nonconvex
  about: "The same with 90 inequalities for each hundred variables"
  task: {inequalities: 90}
  setup:
    ranked: {split_seed: null, rows: 25000}
qp_crowded:
  like: qp
  about: "DC3's convex programmes with 70 inequalities for each hundred variables"
  suites: [programmes]
  task: {inequalities: 70}
  setup:
    ranked: {split_seed: null, rows: 25000}

opf:
  about: "AC optimal power flow: a network maps a grid's loads to its dispatch"
  task:
    _target_: saddlebench.datasets.programmes.opf.Opf
  setup:
    # The task's defaults are DC3's grid and network.
    paper:
      split_seed: 0
      epochs: 1000
      evaluations: 10
      precision: float64
      feasibility: 0.01
      # About half of DC3's loads have a dispatch, and the authors train on 1,000.
      task: {loads: [2100, 500, 1000]}
    quick:
      split_seed: 0
      epochs: 10
      evaluations: 2
      precision: float64
      feasibility: 0.01
      task: {batch_norm: false, dropout: 0, skip: true, centred: true}
    ranked:
      split_seed: 0
      rows: 50000
      evaluations: 5
      precision: float64
      feasibility: 0.01
      task:
        {case: 30, loads: [1000, 300, 300], hidden: [32], batch_norm: false, dropout: 0, skip: true,
         centred: true, batch_size: 50}
    best:
      split_seed: 0
      epochs: 30
      evaluations: 1
      precision: float64
      feasibility: 0.00001
      task: {hidden: [100, 100], batch_norm: false, dropout: 0, skip: true, centred: true, batch_size: 100}
  hp:
    paper:
      default: {optimizer: adam, lr: 0.001}
      dc3: {steps: 5, rate: 0.0001, tolerance: 0.00001}
      # With lower weights, a network on PGLib's grids learns outputs that the few training steps
      # cannot repair, since those cost less.
      projection: &anchored {distance: 1, penalty: 50}
    quick:
      default: {optimizer: adam, lr: 0.002, schedule: cosine}
      projection: *anchored
    ranked:
      default: {optimizer: adam, lr: 0.01, schedule: cosine}
      projection: *anchored
    best:
      default: {optimizer: soap, lr: 0.02, schedule: cosine, max_gradient_norm: 0.1}
      projection: {<<: *anchored, lr: 0.001, tolerance: 0.000001, training_steps: 3}
