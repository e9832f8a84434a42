title: Class-wise interpolation on CIFAR-10, with Adam
overrides:
  - task=cifar10
  - seeds=5
  - solver.optimizer=adam
  - solver.lr=0.0005
  - solver.schedule=constant
  - solver.batch_size=256
paper_overrides: [epochs=90]
source: >-
  The authors' public replies to the reviewers of arXiv 2511.14320.
notes:
  - The correlation is Pearson's, over classes, of the final multiplier with the test error.
  - >-
    The replies give Adam at 5e-4, batches of 256 and about 90 epochs. We take a constant step
    size, and the model, augmentation, weight decay and dual step of the main experiment.
columns:
  - {key: test/accuracy, label: Test accuracy, digits: 4, within: 0.01}
  - {key: test/dual_error_correlation, label: Dual-error correlation, digits: 2}
  - {key: test/worst_class_error, label: Worst class error}
  - {key: train/max_violation, label: Worst training class loss}
rows:
  - name: ERM, Adam
    overrides: [solver=erm]
    reference: {test/accuracy: 0.8518}
  - name: Constrained, Adam
    overrides: [solver=dual_ascent]
    reference: {test/accuracy: 0.8606}
plots:
  - {name: errors, function: saddlebench.benchmark.plots.papers.classes.multipliers_against_errors}
  - {name: multipliers, function: saddlebench.benchmark.plots.papers.classes.multipliers_over_time}
