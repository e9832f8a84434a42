title: Convection by Gauss-Newton
overrides: [task=convection, solver=gauss_newton, protocol=best, seeds=5]
notes:
  - >-
    Under `best`, the settings are the same for every β, and were chosen on seeds from 1000 on. A
    run stops on its own residuals; the exact solution plays no part.
columns:
  - {key: test/relative_l2, label: Relative L2, digits: 1, scientific: true}
  - {key: test/max_error, label: Largest error, digits: 1, scientific: true}
  - {key: steps, label: Steps, digits: 0}
rows:
  - {name: β = 30, overrides: [task.beta=30]}
  - {name: β = 50, overrides: [task.beta=50]}
plots:
  - {name: solutions, function: saddlebench.benchmark.plots.papers.equations.solutions}
  - name: curves
    function: saddlebench.benchmark.plots.papers.common.curves
    options: {keys: [val/loss], log: [val/loss]}
