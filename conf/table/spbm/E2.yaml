title: "E2: ACSIncome, parity by sex as ratios, within 0.2"
overrides: [task=acs_sex, seeds=3, compile=false]
source: >-
  a third-party summary of arXiv 2605.18618 gives one best test loss, 0.43, with no method, spread
  or violation. It is an order of magnitude, not a target.
notes:
  - >-
    Each run returns its epoch of least validation loss among those within 1.1 times the bound, or
    else its least infeasible one. Adam, which has no constraints, goes by the loss alone.
  - >-
    The paper's constraints, and so the violations, are on mean probabilities. The last violation
    is of the same bounds on the rates of positive decisions.
  - >-
    The hyperparameters are those left in the authors' configuration files, which need not be the
    paper's. Time is one run's share of its stack's, uncompiled and without evaluation.
columns:
  - {key: train/objective, label: Train loss}
  - {key: test/objective, label: Test loss}
  - {key: test/accuracy, label: Test accuracy}
  - {key: train/surrogate_violation, label: Train violation}
  - {key: test/surrogate_violation, label: Test violation}
  - {key: test/max_violation, label: On decisions}
  - {key: seconds_per_epoch, label: Seconds per epoch, spread: false}
rows:
  - {name: Adam, overrides: [solver=erm, feasibility=1000]}
  - {name: SSw, overrides: [solver=switching]}
  - {name: SSL-ALM, overrides: [solver=ssl_alm_adam]}
  - {name: SPBM, overrides: [solver=spbm]}
plots:
  - name: curves
    function: saddlebench.benchmark.plots.papers.common.curves
    options:
      keys: [train/loss, train/surrogate_violation, test/loss, test/surrogate_violation]
