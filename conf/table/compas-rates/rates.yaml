title: COMPAS, one prescribed rate r for every group
overrides: [task=compas_rate, solver=dual_ascent, seeds=10]
source: >-
  our measurement with the code of Barthakur and Chamon (arXiv 2511.14320;
  github.com/abarthakur/equality-constrained-learning at d486ceb) on the same ten splits.
  The paper itself shows only plots.
notes:
  - >-
    The violations are the largest distance of a group's training rate from r: relaxed to
    sigmoid(8 (p − ½)), and real. The other figures are on the test part.
  - >-
    Away from ½ the relaxed rates can be met while the real ones are not. `protocol=best` drives
    the multipliers by the real rates.
columns:
  - {key: test/accuracy, label: Accuracy, digits: 4, within: 0.002}
  - {key: test/rate_disparity, label: Rate disparity, digits: 4, within: 0.005}
  - {key: test/soft_rate_disparity, label: Soft disparity, digits: 4, within: 0.005}
  - {key: test/rate, label: Overall rate, digits: 4}
  - {key: train/surrogate_violation, label: Soft violation, digits: 4}
  - {key: train/max_violation, label: Real violation, digits: 4}
  - {key: steps, label: Steps, digits: 0}
rows:
  - {name: r = 0.1, overrides: [task.rate=0.1]}
  - {name: r = 0.3, overrides: [task.rate=0.3]}
  - name: r = 0.5
    overrides: [task.rate=0.5]
    reference:
      {test/accuracy: [0.6679, 0.0107], test/rate_disparity: [0.0696, 0.0256],
       test/soft_rate_disparity: 0.0405, test/rate: 0.4936, steps: 412}
  - {name: r = 0.7, overrides: [task.rate=0.7], reference: {test/rate: 0.83}}
  - {name: r = 0.9, overrides: [task.rate=0.9]}
plots:
  - name: groups
    function: saddlebench.benchmark.plots.papers.fairness.group_rates
  - name: accuracy
    function: saddlebench.benchmark.plots.papers.common.spread
    options: {keys: [test/accuracy, test/rate_disparity]}
