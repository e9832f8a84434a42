title: "Burgers: Gauss-Newton against first-order solvers"
overrides: [task=burgers, protocol=best, seeds=3]
notes:
  - >-
    This is not in the paper. Under `best`, the conditions are equalities and the points are fresh
    at each step. The budgets are sized so that the first-order solvers, compiled, get at least
    as much time. Seconds are a run's share of its stack's, without compilation. Every
    solver had only a few trials of tuning, on other seeds.
  - Of 50 evaluated iterates, each run returns the one with the least residual on held-out points.
columns:
  - {key: test/relative_l2, label: Relative L2, digits: 1, scientific: true}
  - {key: test/objective, label: Test residual, digits: 1, scientific: true}
  - {key: test/condition_error, label: Worst condition, digits: 1, scientific: true}
  - {key: steps, label: Steps, digits: 0, spread: false}
  - {key: seconds, label: Seconds, digits: 0, spread: false}
rows:
  - {name: Penalty, overrides: [solver=penalty]}
  - {name: Dual ascent, overrides: [solver=dual_ascent]}
  - {name: Gauss-Newton, overrides: [solver=gauss_newton]}
plots:
  - {name: solutions, function: saddlebench.benchmark.plots.papers.equations.solutions}
