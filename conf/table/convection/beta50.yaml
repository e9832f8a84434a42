title: Convection, β = 50
overrides: [task=convection, task.beta=50, "seeds=[700,701,702,703,704]"]
source: arXiv 2511.14320, five seeds, as quoted in summaries of the paper.
notes:
  - >-
    PINN minimises 100 times each condition's mean square plus the equation's. Constrained makes all
    three equalities. The violation is the largest of the three, on held-out points.
columns:
  - {key: test/relative_l2, label: Relative L2, digits: 4, deviations: 2}
  - {key: test/max_violation, label: Violation, digits: 1, scientific: true}
  - {key: steps, label: Steps, digits: 0}
rows:
  - {name: PINN, overrides: [solver=penalty], reference: {test/relative_l2: [0.560, 0.258]}}
  - {name: Constrained, overrides: [solver=dual_ascent], reference: {test/relative_l2: [0.307, 0.242]}}
plots:
  - {name: solutions, function: saddlebench.benchmark.plots.papers.equations.solutions}
  - {name: multipliers, function: saddlebench.benchmark.plots.papers.equations.multipliers}
