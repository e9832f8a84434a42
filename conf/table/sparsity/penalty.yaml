title: "Controlled sparsity on MNIST: a fixed penalty on the density"
overrides: [task=sparsity, seeds=3]
source: the authors' stored results for arXiv 2208.04425, after the last epoch.
notes:
  - >-
    At each weight, our networks end sparser than the authors'. The likely cause is the scale of
    the penalty, which here is the weight times the density: the rows with a bound, whose multiplier
    finds its own scale, agree. We have not confirmed this.
columns:
  - {key: test/density, label: Density, within: 0.02}
  - {key: test/accuracy, label: Test accuracy, digits: 4, within: 0.003}
rows:
  - name: weight 0.01
    overrides: [solver=penalty, task.density=0, solver.weight=0.01]
    reference: {test/density: 0.91, test/accuracy: 0.9849}
  - name: weight 0.1
    overrides: [solver=penalty, task.density=0, solver.weight=0.1]
    reference: {test/density: 0.624, test/accuracy: 0.9847}
  - name: weight 1
    overrides: [solver=penalty, task.density=0, solver.weight=1]
    reference: {test/density: 0.277, test/accuracy: 0.9809}
