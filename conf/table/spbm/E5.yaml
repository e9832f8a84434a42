title: "E5: CIFAR-10, 90 gaps in class loss of at most 0.1"
overrides: [task=cifar10_gap, seeds=3]
notes:
  - >-
    A third-party summary of arXiv 2605.18618 gives a best test loss of 1.13, with no method and
    no spread. Take it as an order of magnitude.
  - A gap is the largest class loss minus the smallest. The figures are those of the last epoch.
columns:
  - {key: train/objective, label: Train loss}
  - {key: train/loss_gap, label: Train gap}
  - {key: test/objective, label: Test loss}
  - {key: test/loss_gap, label: Test gap}
  - {key: test/accuracy, label: Test accuracy}
rows:
  - {name: Adam, overrides: [solver=erm]}
  - {name: SSw, overrides: [solver=switching]}
  - {name: SSL-ALM, overrides: [solver=ssl_alm_adam]}
  - {name: SPBM, overrides: [solver=spbm]}
plots:
  - name: curves
    function: saddlebench.benchmark.plots.papers.common.curves
    options: {keys: [train/objective, test/objective, train/max_violation, test/max_violation]}
