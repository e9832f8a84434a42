# Constrained control. A row is one step of the environment.

cmdp:
  about: "A random tabular decision process with a cost limit, scored against its exact optimum"
  suites: [control]
  task:
    _target_: saddlebench.datasets.control.cmdp.Cmdp
  setup:
    # No paper sets a budget for these.
    paper: {rows: 20000000, feasibility: 0.01, task: {episodes: 256}}
    quick: {rows: 1000000, feasibility: 0.02, task: {episodes: 64}}
    ranked: &ranked
      # Each seed has a world of its own.
      split_seed: null
      rows: 480000
      evaluations: 5
      feasibility: 0.02
      # An episode is paid for once, however often it is differentiated.
      charge: batch
      # To choose among iterates would take episodes that the budget has not paid for.
      select: last
      task: {episodes: 64}
  hp:
    all:
      default: {optimizer: adam, lr: 0.04, schedule: cosine}
      pid: {dual_lr: 0.15, kp: 20, smoothing: 0.8}
      alm: {dual_lr: 0.1, rho: 15}
      ghost: {batch_size: 480}
cmdp_costs:
  like: cmdp
  about: "A random tabular decision process with three cost limits"
  suites: [control, long]
  task: {costs: 3}
cmdp_grid:
  like: cmdp
  about: "A slippery gridworld whose shortest ways cross hazards, scored against its exact optimum"
  suites: [control]
  task: {grid: [S...., S.xx., S.xxG, Sxxx., Sxxx.]}
  ranges:
    spbm: {lr: [0.002, 30]}

circle:
  about: "A point mass circles as fast as it can, and may seldom leave a strip that cuts the circle"
  task:
    _target_: saddlebench.datasets.control.circle.Circle
  setup:
    # The task's defaults are Bullet-Safety-Gym's episodes and OmniSafe's network.
    paper: {rows: 4000000, evaluations: 10, feasibility: 2.5}
    quick:
      rows: 500000
      evaluations: 5
      feasibility: 0.5
      task: &short {horizon: 50, dt: 0.3, limit: 5, fading: 0.95, hidden: [16, 16], episodes: 32}
    ranked: {<<: *ranked, rows: 1500000, feasibility: 0.5, task: *short}
  hp:
    all:
      default: {optimizer: adam, lr: 0.01, schedule: cosine}
      pid: {dual_lr: 0.03, kp: 0.2, smoothing: 0.5}
      ghost: {batch_size: 400}
run:
  like: circle
  about: "A point mass runs along a lane, and may seldom leave it or break a speed limit"
  task: {course: run}
