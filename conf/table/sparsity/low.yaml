title: "Controlled sparsity on MNIST: low densities"
overrides: [task=sparsity, seeds=3]
source: the authors' stored results for arXiv 2208.04425, after the last epoch.
columns:
  - {key: test/density, label: Density, within: 0.02}
  - {key: test/accuracy, label: Test accuracy, digits: 4, within: 0.003}
rows:
  - name: at most 20%
    overrides: [solver=dual_ascent, task.density=0.2]
    reference: {test/density: 0.228, test/accuracy: 0.9789}
  - name: at most 33%
    overrides: [solver=dual_ascent, task.density=0.33]
    reference: {test/density: 0.342, test/accuracy: 0.9823}
