# Constraints on the classes of CIFAR.

cifar10:
  about: "Class-wise interpolation on CIFAR-10: 10 equalities"
  task:
    _target_: saddlebench.datasets.images.cifar.Cifar10
  setup:
    paper:
      epochs: 200
      evaluations: 20
      feasibility: 0.05
    quick:
      epochs: 10
      evaluations: 4
      feasibility: 0.05
      task: {model: cnn, crop: 2, rotation: 0}
    ranked:
      split_seed: 0
      rows: 1000000
      evaluations: 5
      feasibility: 1.5
      task: {model: cnn, crop: 2, rotation: 0, validation: 0.1}
  hp:
    # The task's objective is the weight decay, so only `erm`, which ignores it, adds its own.
    all:
      erm: {weight_decay: 0.0005}
    paper:
      default: {optimizer: sgd, lr: 0.1, momentum: 0.9, nesterov: true, schedule: cosine_epoch}
      dual_ascent: {dual_optimizer: adam, dual_lr: 0.0001, updates: simultaneous}
    quick:
      default: {optimizer: sgd, lr: 0.08, momentum: 0.9, nesterov: true, schedule: cosine}
      dual_ascent: {dual_optimizer: adam, dual_lr: 0.0004, updates: simultaneous}
    ranked:
      default: {optimizer: adam, schedule: cosine, lr: 0.002}

cifar100:
  like: cifar10
  about: "Class-wise interpolation on CIFAR-100: 100 equalities"
  task: {_target_: saddlebench.datasets.images.cifar.Cifar100}
  setup:
    ranked: {feasibility: 3.5}
  hp:
    paper:
      default: {schedule: milestones, decay: 0.2, milestones: [60, 120, 160]}
      dual_ascent: {dual_lr: 0.00001}
    quick:
      dual_ascent: {dual_lr: 0.00004}

cifar10_gap:
  about: "CIFAR-10 with bounded gaps in class loss: 90 inequalities"
  task:
    _target_: saddlebench.datasets.images.cifar.Cifar10Gap
  setup:
    # The paper returns the epoch of least validation loss among those within 1.1 times the bound.
    # On held-out rows, only a network that has learnt next to nothing has gaps that small. So these
    # protocols return the last epoch, and `select=surrogate` applies the paper's rule.
    paper: &cifar10_gap_paper
      split_seed: 42
      epochs: 30
      evaluations: 30
      feasibility: 0.01
    quick:
      <<: *cifar10_gap_paper
      epochs: 5
      evaluations: 5
    ranked:
      split_seed: 42
      rows: 500000
      evaluations: 5
      feasibility: 0.5
  hp:
    # The settings left in the configuration files of arXiv 2605.18618.
    paper: &cifar10_gap_hp
      erm: {optimizer: adam, lr: 0.001, weight_decay: 0.01}
      switching:
        {optimizer: adam, lr: 0.01, constraint_lr: 0.001, weight_decay: 0.01, threshold: 0,
         threshold_rule: constant, constraint_batch: null}
      ssl_alm_adam:
        {optimizer: adam, lr: 0.001, dual_lr: 0.001, rho: 0, variant: slack, weight_decay: 0.01,
         prox: 1, prox_rate: 0.5}
      spbm:
        {optimizer: adam, lr: 0.001, gamma: 0.9, penalty_rule: constant, phi: reciprocal,
         weight_decay: 0.01, prox: 1, prox_rate: 0.5}
    quick: *cifar10_gap_hp
    ranked:
      default: {optimizer: adam, schedule: cosine, lr: 0.002}

cifar100_gap:
  about: "CIFAR-100 with bounded gaps in class loss: 9,900 inequalities"
  task:
    _target_: saddlebench.datasets.images.cifar.Cifar100Gap
  setup:
    # The paper returns the epoch of least validation loss among those within 1.1 times the bound.
    # On held-out rows, only a network that has learnt next to nothing has gaps that small. So these
    # protocols return the last epoch, and `select=surrogate` applies the paper's rule.
    paper: &cifar100_gap_paper
      split_seed: 42
      epochs: 30
      evaluations: 30
      feasibility: 0.01
    quick:
      <<: *cifar100_gap_paper
      epochs: 3
      evaluations: 3
      task: {model: cnn}
    ranked:
      split_seed: 42
      rows: 500000
      evaluations: 5
      feasibility: 2.0
      task: {model: cnn}
  hp:
    # The settings left in the configuration files of arXiv 2605.18618.
    paper: &cifar100_gap_hp
      erm: {optimizer: adam, lr: 0.0001, weight_decay: 0.01}
      switching:
        {optimizer: adam, lr: 0.002, constraint_lr: 0.002, weight_decay: 0.01, threshold: 0,
         threshold_rule: constant, constraint_batch: null}
      ssl_alm_adam:
        {optimizer: adam, lr: 0.002, dual_lr: 0.0001, rho: 0, variant: max, weight_decay: 0.01,
         prox: 1, prox_rate: 0.5}
      spbm:
        {optimizer: adam, lr: 0.002, gamma: 0.95, penalty_rule: constant, phi: reciprocal,
         weight_decay: 0.01, prox: 1, prox_rate: 0.5}
    quick: *cifar100_gap_hp
    ranked:
      default: {optimizer: adam, schedule: cosine, lr: 0.002}

cifar10_small:
  about: "Class-wise interpolation on 500 images of CIFAR-10, with two convolutions"
  suites: [images]
  task:
    _target_: saddlebench.datasets.images.cifar_small.Cifar10Small
    tolerance: 0.25
    weight_decay: 0.03
  setup:
    # No paper sets a budget for these.
    paper: {steps: 2000, evaluations: 10, feasibility: 0.05}
    quick: {steps: 300, evaluations: 3, feasibility: 0.05}
    ranked: {split_seed: null, rows: 24000, evaluations: 2, feasibility: 0.05}
  hp:
    all:
      default: {optimizer: adam, lr: 0.02, schedule: cosine}
      erm: {weight_decay: 0.03}
cifar100_small:
  like: cifar10_small
  about: "Class-wise interpolation on 1,000 images of CIFAR-100, with a pretrained model's features"
  suites: [images]
  task:
    _target_: saddlebench.datasets.images.cifar_small.Cifar100Small
    tolerance: 0.1
  setup:
    ranked: {rows: 40000, evaluations: 3, feasibility: 0.02}
