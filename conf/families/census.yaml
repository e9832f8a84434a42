# The fairness tasks on ACSIncome and the Dutch census.

acs_ok_race:
  about: "ACSIncome, Oklahoma: the losses on white and other people differ by at most 0.005"
  suites: [fairness]
  task:
    _target_: saddlebench.datasets.fairness.acs_income.AcsFairness
    criterion: loss_gap
    compare: pairs
    tolerance: 0.005
  setup:
    # The paper's budget is 30 s of an unknown CPU. These are the steps that a plain PyTorch loop takes
    # in that time, at 1 ms a batch and 12 ms a linear or quadratic programme
    # (scripts/plain_loop_budget.py). A solver that the paper lacks gets ALM's budget.
    paper:
      split_seed: 42
      steps: 10000
      feasibility: 0.002
      task: {reweight: false}
      per_solver:
        erm: {steps: 30000}
        fairret: {steps: 30000}
        switching: {steps: 15000}
        ghost: {steps: 280}
    quick:
      split_seed: 42
      steps: 2000
      evaluations: 10
      feasibility: 0.002
      task: {reweight: false}
      per_solver:
        ghost: {steps: 60}
    ranked: &acs_ok_race_ranked
      split_seed: 42
      rows: 256000
      evaluations: 10
      feasibility: 0.003
      task: {tolerance: 0.015, val_share: 0.25, batch_size: 256, balanced: true, hidden: [32, 16]}
    ranked_edition_1:
      <<: *acs_ok_race_ranked
      feasibility: 0.01
      task: {tolerance: 0.015, val_share: 0.25, batch_size: 256, balanced: true}
    best:
      split_seed: 42
      steps: 4000
      feasibility: 0.002
      task: {batch_size: 512, balanced: true}
  hp:
    # The settings behind the table that the authors of arXiv 2507.04033 stored in May 2025.
    paper: &acs_ok_race_hp
      erm: {optimizer: sgd, lr: 0.005, batch_size: 8}
      fairret: {optimizer: sgd, lr: 0.05, weight: 0.5, statistic: accuracy, batch_size: 8, balanced: true}
      ghost: {p0: 0.4, lr: 0.05, lr_rule: recursive, lr_decay: 0.05, rho: 0.8, mix: 0.5, box: 10, tau: 1}
      ssl_alm:
        {optimizer: sgd, lr: 0.01, dual_lr: 0.05, rho: 1, prox: 2, prox_rate: 0.5, reset: 10,
         batch_size: 8, constraint_batch: 8}
      switching:
        {optimizer: sgd, lr: 0.5, constraint_lr: 0.05, threshold: 1.0e-4, threshold_rule: geometric,
         threshold_decay: 0.97, threshold_after: 500, batch_size: 16, constraint_batch: 8, fresh: true}
    quick: *acs_ok_race_hp
    ranked:
      default: {optimizer: adam, schedule: cosine, lr: 0.003}
      # Samples in this unit make the budget last for tens to hundreds of steps.
      ghost: {batch_size: 32}
    best:
      default: {optimizer: adam, schedule: cosine, lr: 0.003}
      dual_ascent: {dual_optimizer: sgd, dual_lr: 0.05}

acs_va_marital:
  about: "ACSIncome, Virginia: the loss on each of five marital groups is within 0.05 of their mean"
  suites: [fairness]
  task:
    _target_: saddlebench.datasets.fairness.acs_income.AcsFairness
    state: VA
    group: marital
    criterion: loss_gap
    compare: groups
    tolerance: 0.05
    test_share: 0.1
    val_share: 0.1
    batch_size: 320
    balanced: true
  setup:
    # Steps in 30 s of a plain loop, as for acs_ok_race. Here the penalty's step reads a second
    # batch for the constraints, and Ghost's forms the gradients of ten constraints.
    paper:
      split_seed: 42
      steps: 10000
      per_solver:
        erm: {steps: 30000}
        fairret: {steps: 30000}
        penalty: {steps: 15000}
        switching: {steps: 15000}
        ghost: {steps: 210}
    quick:
      split_seed: 42
      steps: 1000
      evaluations: 10
      per_solver:
        ghost: {steps: 40}
    ranked: &acs_va_marital_ranked
      split_seed: 42
      rows: 320000
      evaluations: 10
      feasibility: 0.01
      task: {test_share: 0.2, val_share: 0.3, hidden: [32, 16]}
    ranked_edition_1:
      <<: *acs_va_marital_ranked
      feasibility: 0.02
      task: {test_share: 0.2, val_share: 0.3}
  hp:
    # The settings in the code of arXiv 2507.04033 as of September 2025.
    paper: &acs_va_marital_hp
      erm: {optimizer: sgd, lr: 0.005, batch_size: 8, balanced: false}
      # Its rate is not known; this is that of the paper's other regularised baseline.
      penalty: {optimizer: sgd, lr: 0.05, power: 1}
      ghost: {p0: 0.3, lr: 0.005, lr_rule: recursive, lr_decay: 0.05, rho: 0.1, mix: 0.5, box: 1, tau: 1}
      ssl_alm:
        {optimizer: sgd, lr: 0.01, dual_lr: 0.01, rho: 1, prox: 2, prox_rate: 0.5, reset: 50,
         batch_size: 32, balanced: false, constraint_batch: 64}
      switching:
        {optimizer: sgd, lr: 0.05, constraint_lr: 0.25, constraint_lr_rule: sqrt, threshold: 0.01,
         threshold_rule: sqrt, batch_size: 32, balanced: false, constraint_batch: 64, fresh: false}
    quick: *acs_va_marital_hp
    ranked:
      default: {optimizer: adam, schedule: cosine, lr: 0.003}
      # Samples in this unit make the budget last for tens to hundreds of steps.
      ghost: {batch_size: 8}

acs_sex:
  about: "ACSIncome, Virginia: the sexes' positive rates stay close to the overall rate, as ratios"
  task:
    _target_: saddlebench.datasets.fairness.acs_income.AcsFairness
    state: VA
    encoding: one_hot
    group: sex
    compare: ratio
    tolerance: 0.2
    val_share: 0.2
    stratify: false
    balanced: true
    reweight: false
  setup:
    # The paper returns the epoch of least validation loss among those within 1.1 times the bound.
    paper: &acs_sex_paper
      split_seed: 42
      epochs: 30
      evaluations: 30
      select: surrogate
      feasibility: 0.02
    quick:
      <<: *acs_sex_paper
      epochs: 3
      evaluations: 3
    ranked:
      split_seed: 42
      rows: 64000
      evaluations: 5
      feasibility: 0.02
      task: {batch_size: 128, reweight: true, sharpness: 8}
  hp:
    # The settings left in the configuration files of arXiv 2605.18618.
    paper: &acs_sex_hp
      erm: {optimizer: adam, lr: 0.001, weight_decay: 0.01}
      switching:
        {optimizer: adam, lr: 0.001, constraint_lr: 0.0005, weight_decay: 0.01, threshold: 0,
         threshold_rule: constant, constraint_batch: null}
      ssl_alm_adam:
        {optimizer: adam, lr: 0.0001, dual_lr: 0.001, rho: 1, variant: slack, weight_decay: 0.01,
         prox: 1, prox_rate: 0.5}
      spbm:
        {optimizer: adam, lr: 0.001, gamma: 0.1, penalty_rule: adaptive, kappa: 0.999, delta: 1,
         phi: logarithmic, weight_decay: 0.01, prox: 1, prox_rate: 0.5}
    quick: *acs_sex_hp
    ranked:
      default: {optimizer: adam, schedule: cosine, lr: 0.003}

acs_sex_marital:
  about: "ACSIncome, Virginia: positive rates of six groups differ by at most 0.1 (30 constraints)"
  suites: [fairness]
  task:
    _target_: saddlebench.datasets.fairness.acs_income.AcsFairness
    state: VA
    encoding: one_hot
    group: [sex, marital3]
    compare: pairs
    tolerance: 0.1
    val_share: 0.2
    batch_size: 30
    stratify: false
    balanced: true
    reweight: false
  setup:
    # The paper returns the epoch of least validation loss among those within 1.1 times the bound.
    paper: &acs_sex_marital_paper
      split_seed: 42
      epochs: 30
      evaluations: 30
      select: surrogate
      feasibility: 0.01
    quick:
      <<: *acs_sex_marital_paper
      epochs: 3
      evaluations: 3
    ranked: &acs_sex_marital_ranked
      split_seed: 42
      rows: 96000
      evaluations: 5
      feasibility: 0.02
      task: {batch_size: 192, reweight: true, sharpness: 8, hidden: [32, 16], encoding: codes}
    ranked_edition_1:
      <<: *acs_sex_marital_ranked
      feasibility: 0.05
      task: {batch_size: 192, reweight: true, sharpness: 8}
  hp:
    # The settings left in the configuration files of arXiv 2605.18618.
    paper: &acs_sex_marital_hp
      erm: {optimizer: adam, lr: 0.0001, weight_decay: 0.01}
      switching:
        {optimizer: adam, lr: 0.001, constraint_lr: 0.0001, weight_decay: 0.01, threshold: 0,
         threshold_rule: constant, constraint_batch: null}
      ssl_alm_adam:
        {optimizer: adam, lr: 0.0001, dual_lr: 0.005, rho: 0, variant: slack, weight_decay: 0.01,
         prox: 1, prox_rate: 0.5}
      spbm:
        {optimizer: adam, lr: 0.0005, gamma: 0.9, penalty_rule: adaptive, kappa: 0.999, delta: 1,
         phi: logarithmic, weight_decay: 0.01, prox: 1, prox_rate: 0.5}
    quick: *acs_sex_marital_hp
    ranked:
      default: {optimizer: adam, schedule: cosine, lr: 0.003}
      # Samples in this unit make the budget last for tens to hundreds of steps.
      ghost: {batch_size: 1}

acs_weight_norm:
  about: "ACSIncome, Virginia: the norm of each weight matrix and bias is at most 2"
  task:
    _target_: saddlebench.datasets.fairness.acs_income.AcsWeightNorm
    state: VA
    encoding: one_hot
    val_share: 0.2
    batch_size: 64
  setup:
    # The paper returns the epoch of least validation loss among those within 1.1 times the bound.
    paper: &acs_weight_norm_paper
      split_seed: 42
      epochs: 30
      evaluations: 30
      select: surrogate
      feasibility: 0.2
    quick:
      <<: *acs_weight_norm_paper
      epochs: 3
      evaluations: 3
    ranked:
      split_seed: 42
      rows: 64000
      evaluations: 5
      feasibility: 0.2
      task: {batch_size: 128}
  hp:
    # The settings left in the configuration files of arXiv 2605.18618.
    paper: &acs_weight_norm_hp
      erm: {optimizer: adam, lr: 0.001, weight_decay: 0}
      switching:
        {optimizer: adam, lr: 0.001, constraint_lr: 0.05, weight_decay: 0, threshold: 0,
         threshold_rule: constant, constraint_batch: null}
      ssl_alm_adam:
        {optimizer: adam, lr: 0.001, dual_lr: 0.1, rho: 1, variant: slack, weight_decay: 0,
         prox: 2, prox_rate: 0.5}
      spbm:
        {optimizer: adam, lr: 0.001, gamma: 0.95, penalty_rule: adaptive, kappa: 0.1, delta: 1,
         phi: logarithmic, weight_decay: 0, prox: 2, prox_rate: 0.5}
    quick: *acs_weight_norm_hp
    ranked:
      default: {optimizer: adam, schedule: cosine, lr: 0.003}

dutch:
  about: "Dutch census: positive rates of 18 groups by sex and age differ by at most 0.1 (306 constraints)"
  suites: [fairness]
  task:
    _target_: saddlebench.datasets.fairness.dutch.Dutch
    compare: pairs
    tolerance: 0.1
    test_share: 0.4
    val_share: 0.15
    batch_size: 72
    stratify: false
    balanced: true
    reweight: false
  setup:
    # The paper returns the epoch of least validation loss among those within 1.1 times the bound.
    paper: &dutch_paper
      split_seed: 42
      epochs: 30
      evaluations: 30
      select: surrogate
      feasibility: 0.01
    quick:
      <<: *dutch_paper
      epochs: 3
      evaluations: 3
    ranked: &dutch_ranked
      split_seed: 42
      rows: 216000
      evaluations: 10
      feasibility: 0.05
      task: {tolerance: 0.15, test_share: 0.2, val_share: 0.3, batch_size: 432, reweight: true, sharpness: 8, hidden: [32, 16]}
    ranked_edition_1:
      <<: *dutch_ranked
      evaluations: 5
      feasibility: 0.1
      task: {tolerance: 0.15, test_share: 0.2, val_share: 0.3, batch_size: 432, reweight: true, sharpness: 8}
  hp:
    # The settings left in the configuration files of arXiv 2605.18618.
    paper: &dutch_hp
      erm: {optimizer: adam, lr: 0.0001, weight_decay: 0.01}
      switching:
        {optimizer: adam, lr: 0.005, constraint_lr: 0.005, weight_decay: 0.01, threshold: 0,
         threshold_rule: constant, constraint_batch: null}
      ssl_alm_adam:
        {optimizer: adam, lr: 0.001, dual_lr: 0.005, rho: 0, variant: slack, weight_decay: 0.01,
         prox: 1, prox_rate: 0.5}
      spbm:
        {optimizer: adam, lr: 0.005, gamma: 0.5, penalty_rule: adaptive, kappa: 0.8, delta: 1,
         phi: logarithmic, weight_decay: 0.01, prox: 1, prox_rate: 0.5}
    quick: *dutch_hp
    ranked:
      default: {optimizer: adam, schedule: cosine, lr: 0.003}
      # Samples in this unit make the budget last for tens to hundreds of steps.
      ghost: {batch_size: 1}

acs_az_norms:
  like: acs_weight_norm
  about: "ACSIncome, Arizona: the norm of each weight matrix and bias is at most 1"
  suites: [norms, long]
  task: {state: AZ, encoding: codes, tolerance: 1, hidden: [32, 16]}
  setup:
    ranked: {split_seed: null, rows: 32000, evaluations: 3, feasibility: 0.02}
