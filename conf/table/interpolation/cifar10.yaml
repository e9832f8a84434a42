title: Class-wise interpolation on CIFAR-10
overrides: [task=cifar10, seeds=5]
source: >-
  Barthakur and Chamon, "Learning with Statistical Equality Constraints" (arXiv 2511.14320),
  by way of summaries of the paper.
notes:
  - The correlation is Pearson's, over classes, of the final multiplier with the test error.
columns:
  - {key: test/accuracy, label: Test accuracy, digits: 4, deviations: 2}
  - {key: test/dual_error_correlation, label: Dual-error correlation, digits: 2}
  - {key: test/worst_class_error, label: Worst class error}
  - {key: train/max_violation, label: Worst training class loss}
rows:
  - name: ERM
    overrides: [solver=erm]
    reference: {test/accuracy: [0.9503, 0.0021]}
  - name: Constrained
    overrides: [solver=dual_ascent]
    reference: {test/accuracy: [0.9501, 0.0010]}
plots:
  - {name: errors, function: saddlebench.benchmark.plots.papers.classes.multipliers_against_errors}
  - {name: multipliers, function: saddlebench.benchmark.plots.papers.classes.multipliers_over_time}
