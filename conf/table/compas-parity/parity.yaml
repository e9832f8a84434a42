title: COMPAS, demographic parity as an equality and within ε
overrides: [task=compas, seeds=10]
source: >-
  our measurement with the code of Barthakur and Chamon (arXiv 2511.14320;
  github.com/abarthakur/equality-constrained-learning at d486ceb) on the same ten splits.
  The paper itself shows only plots.
notes:
  - Figures are on the test part. Soft disparity uses sigmoid(8 (p − ½)) in place of the decision.
columns:
  - {key: test/accuracy, label: Accuracy, digits: 4, within: 0.002}
  - {key: test/rate_disparity, label: Rate disparity, digits: 4, within: 0.005}
  - {key: test/soft_rate_disparity, label: Soft disparity, digits: 4, within: 0.005}
  - {key: test/rate, label: Overall rate, digits: 4}
  - {key: steps, label: Steps, digits: 0}
rows:
  - name: unconstrained
    overrides: [solver=erm]
    reference:
      {test/accuracy: [0.6761, 0.0097], test/rate_disparity: [0.3411, 0.0321],
       test/soft_rate_disparity: 0.2361, test/rate: 0.4189, steps: 258}
  - name: ε = 0.1
    overrides: [solver=dual_ascent, task.tolerance=0.1]
  - name: ε = 0.05
    overrides: [solver=dual_ascent, task.tolerance=0.05]
    reference:
      {test/accuracy: [0.6762, 0.0103], test/rate_disparity: [0.1806, 0.0414],
       test/soft_rate_disparity: 0.1158, test/rate: 0.4130, steps: 508}
  - name: ε = 0.01
    overrides: [solver=dual_ascent, task.tolerance=0.01]
    reference:
      {test/accuracy: [0.6699, 0.0118], test/rate_disparity: [0.0987, 0.0376],
       test/soft_rate_disparity: 0.0495, test/rate: 0.4145, steps: 328}
  - name: ε = 0.0001
    overrides: [solver=dual_ascent, task.tolerance=0.0001]
    reference:
      {test/accuracy: [0.6667, 0.0118], test/rate_disparity: [0.0754, 0.0259],
       test/soft_rate_disparity: 0.0415, test/rate: 0.4104, steps: 342}
  - name: equality
    overrides: [solver=dual_ascent, task.tolerance=0]
    reference:
      {test/accuracy: [0.6667, 0.0118], test/rate_disparity: [0.0754, 0.0259],
       test/soft_rate_disparity: 0.0415, test/rate: 0.4104, steps: 342}
plots:
  - name: disparity
    function: saddlebench.benchmark.plots.papers.common.spread
    options: {keys: [test/rate_disparity, test/accuracy]}
  - name: groups
    function: saddlebench.benchmark.plots.papers.fairness.group_rates
