title: "Controlled sparsity on MNIST: high densities"
overrides: [task=sparsity, seeds=3]
source: the authors' stored results for arXiv 2208.04425, after the last epoch.
columns:
  - {key: test/density, label: Density, within: 0.02}
  - {key: test/accuracy, label: Test accuracy, digits: 4, within: 0.003}
rows:
  - name: at most 50%
    overrides: [solver=dual_ascent, task.density=0.5]
    reference: {test/density: 0.509, test/accuracy: 0.9854}
  - name: at most 80%
    overrides: [solver=dual_ascent, task.density=0.8]
    reference: {test/density: 0.8, test/accuracy: 0.9854}
