title: "E7: Helmholtz, with a bound on the boundary error"
overrides: [task=helmholtz, seeds=3]
source: >-
  a third-party summary of arXiv 2605.18618 gives one best test loss, 0.04, with no method or spread,
  and does not say whether it is the relative error. It is an order of magnitude, not a target.
notes:
  - >-
    The hyperparameters are one point of the authors' grids, and are not tuned. Each run returns its
    last iterate. Adam adds a fixed multiple of each violation to the equation's mean square.
columns:
  - {key: test/relative_l2, label: Relative L2}
  - {key: test/objective, label: Test residual, digits: 1, scientific: true}
  - {key: train/condition_error, label: Worst condition, digits: 1, scientific: true}
  - {key: train/max_violation, label: Train violation, digits: 1, scientific: true}
rows:
  - {name: Adam, overrides: [solver=penalty]}
  - {name: SSw, overrides: [solver=switching]}
  - {name: SSL-ALM, overrides: [solver=ssl_alm_adam]}
  - {name: SPBM, overrides: [solver=spbm]}
plots:
  - {name: solutions, function: saddlebench.benchmark.plots.papers.equations.solutions}
  - {name: multipliers, function: saddlebench.benchmark.plots.papers.equations.multipliers}
