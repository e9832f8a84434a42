title: ACSIncome in Oklahoma, a loss gap of at most 0.005 between two groups by race
overrides: [task=acs_ok_race, seeds=10]
source: >-
  the output that the authors of arXiv 2507.04033 stored in their notebook on 15 May 2025
  (github.com/humancompatible/train), ten runs each.
notes:
  - >-
    The paper gives each run 30 s of an unknown CPU. The budget here is in steps: those that a plain
    PyTorch loop takes in 30 s, at 1 ms a batch and 12 ms a linear or quadratic programme
    (scripts/plain_loop_budget.py).
  - >-
    Unless marked, figures are on the test split. Ind, Sp and Sf are the gaps in independence,
    separation and sufficiency, Ina the error rate, Wd the binned squared Wasserstein distance, Gap
    the difference in loss, and AUC the mean of the groups' AUCs.
columns:
  - {key: test/independence, label: Ind, deviations: 2}
  - {key: test/separation, label: Sp, deviations: 2}
  - {key: test/inaccuracy, label: Ina, deviations: 2}
  - {key: test/sufficiency, label: Sf, deviations: 2}
  - {key: test/wasserstein, label: Wd, digits: 4, deviations: 2}
  - {key: test/loss_gap, label: Gap, deviations: 2}
  - {key: test/group_auc, label: AUC}
  - {key: train/loss_gap, label: Train gap, deviations: 2}
  - {key: train/inaccuracy, label: Train Ina, deviations: 2}
  - {key: steps, label: Steps, digits: 0, spread: false}
rows:
  - name: SGD
    overrides: [solver=erm]
    note: >-
      the error is still falling when the budget ends, so it depends on how many steps 30 s buy.
      With `steps=20000`, Train Ina is 0.1995 and Ina 0.2157.
    reference:
      test/independence: [0.097, 0.006]
      test/separation: [0.176, 0.016]
      test/inaccuracy: [0.215, 0.002]
      test/sufficiency: [0.171, 0.009]
      test/wasserstein: [0.0084, 0.0004]
      test/loss_gap: [0.043, 0.003]
      test/group_auc: 0.837
      train/loss_gap: [0.063, 0.002]
      train/inaccuracy: [0.201, 0.001]
  - name: SGD-fairret
    overrides: [solver=fairret]
    note: >-
      this is another regulariser. The reference used fairret's KL form, with a convex solve for
      every batch, which leaves fewer steps. Ours is the norm form of the authors' released
      configuration. Neither form aims at the loss gap.
    reference:
      test/independence: [0.100, 0.006]
      test/separation: [0.186, 0.024]
      test/inaccuracy: [0.213, 0.002]
      test/sufficiency: [0.171, 0.015]
      test/wasserstein: [0.0067, 0.0007]
      test/loss_gap: [0.047, 0.002]
      test/group_auc: 0.838
      train/loss_gap: [0.066, 0.002]
      train/inaccuracy: [0.201, 0.002]
  - name: StGh
    overrides: [solver=ghost]
    reference:
      test/independence: [0.049, 0.029]
      test/separation: [0.096, 0.039]
      test/inaccuracy: [0.276, 0.022]
      test/sufficiency: [0.211, 0.033]
      test/wasserstein: [0.0028, 0.0022]
      test/loss_gap: [0.046, 0.054]
      test/group_auc: 0.757
      train/loss_gap: [0.034, 0.043]
      train/inaccuracy: [0.273, 0.024]
  - name: ALM
    overrides: [solver=ssl_alm, solver.prox=0]
    note: >-
      the reference matches a shorter run. With `steps=3000`, Ina is 0.246 and Wd 0.0032, so the
      authors' 30 s probably bought fewer steps than our estimate, which we did not refit.
    reference:
      test/independence: [0.058, 0.012]
      test/separation: [0.114, 0.014]
      test/inaccuracy: [0.244, 0.007]
      test/sufficiency: [0.221, 0.017]
      test/wasserstein: [0.0033, 0.0006]
      test/loss_gap: [0.026, 0.019]
      test/group_auc: 0.799
      train/loss_gap: [0.017, 0.016]
      train/inaccuracy: [0.240, 0.012]
  - name: SSL-ALM
    overrides: [solver=ssl_alm]
    reference:
      test/independence: [0.066, 0.011]
      test/separation: [0.117, 0.023]
      test/inaccuracy: [0.240, 0.012]
      test/sufficiency: [0.215, 0.022]
      test/wasserstein: [0.0040, 0.0009]
      test/loss_gap: [0.025, 0.024]
      test/group_auc: 0.808
      train/loss_gap: [0.026, 0.021]
      train/inaccuracy: [0.233, 0.017]
  - name: SSw
    overrides: [solver=switching]
    reference:
      test/independence: [0.080, 0.029]
      test/separation: [0.144, 0.050]
      test/inaccuracy: [0.229, 0.013]
      test/sufficiency: [0.175, 0.031]
      test/wasserstein: [0.0017, 0.0010]
      test/loss_gap: [0.031, 0.016]
      test/group_auc: 0.826
      train/loss_gap: [0.033, 0.014]
      train/inaccuracy: [0.224, 0.017]
plots:
  - name: curves
    function: saddlebench.benchmark.plots.papers.common.curves
    options: {keys: [train/loss, train/max_violation, test/loss, test/max_violation], x: budget}
  - name: fairness
    function: saddlebench.benchmark.plots.papers.common.spread
    options: {keys: [test/independence, test/separation, test/sufficiency, test/inaccuracy]}
