title: ACSIncome in Virginia, the losses of five marital groups within 0.05 of their mean
overrides: [task=acs_va_marital, seeds=10]
notes:
  - We found no published figures for this experiment of arXiv 2507.04033.
  - >-
    The paper gives each run 30 s of an unknown CPU. The budget here is in steps: those that a plain
    PyTorch loop takes in 30 s, at 1 ms a batch and 12 ms a linear or quadratic programme
    (scripts/plain_loop_budget.py).
  - >-
    Unless marked, figures are on the test split. Ind, Sp and Sf are the gaps in independence,
    separation and sufficiency, Ina the error rate, Wd the binned squared Wasserstein distance, Gap
    the difference in loss, and AUC the mean of the groups' AUCs.
  - >-
    Each gap is the largest over the pairs of groups. The penalty's weights w and its learning
    rate are our choice.
columns:
  - {key: test/independence, label: Ind}
  - {key: test/separation, label: Sp}
  - {key: test/inaccuracy, label: Ina}
  - {key: test/sufficiency, label: Sf}
  - {key: test/wasserstein, label: Wd, digits: 4}
  - {key: test/loss_gap, label: Gap}
  - {key: test/group_auc, label: AUC}
  - {key: train/max_violation, label: Train violation}
  - {key: test/max_violation, label: Test violation}
  - {key: steps, label: Steps, digits: 0, spread: false}
rows:
  - {name: SGD, overrides: [solver=erm]}
  - {name: penalty w = 0.1, overrides: [solver=penalty, solver.weight=0.1]}
  - {name: penalty w = 0.3, overrides: [solver=penalty, solver.weight=0.3]}
  - {name: penalty w = 1, overrides: [solver=penalty, solver.weight=1]}
  - {name: penalty w = 3, overrides: [solver=penalty, solver.weight=3]}
  - {name: StGh, overrides: [solver=ghost]}
  - {name: ALM, overrides: [solver=ssl_alm, solver.prox=0]}
  - {name: SSL-ALM, overrides: [solver=ssl_alm]}
  - {name: SSw, overrides: [solver=switching]}
plots:
  - name: curves
    function: saddlebench.benchmark.plots.papers.common.curves
    options: {keys: [train/loss, train/max_violation, test/loss, test/max_violation], x: budget}
  - name: fairness
    function: saddlebench.benchmark.plots.papers.common.spread
    options: {keys: [test/independence, test/separation, test/sufficiency, test/inaccuracy]}
