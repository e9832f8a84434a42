title: Convection by Gauss-Newton, with more time
overrides:
  [task=convection, solver=gauss_newton, protocol=best, seeds=5, steps=4500, task.points=160,
   task.edge_points=240, task.glorot=true, solver.damping_floor=0.01, solver.stop=1e-15]
notes:
  - >-
    The settings are the same for both β, and were chosen on seed 1000. A run stops on its own
    residuals, or after 4,500 steps; the exact solution plays no part.
columns:
  - {key: test/relative_l2, label: Relative L2, digits: 1, scientific: true}
  - {key: test/max_error, label: Largest error, digits: 1, scientific: true}
  - {key: steps, label: Steps, digits: 0}
  - {key: seconds, label: Seconds, digits: 0}
rows:
  - {name: β = 30, overrides: [task.beta=30]}
  - {name: β = 50, overrides: [task.beta=50]}
