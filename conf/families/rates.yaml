# Bounds on a classifier's overall rates.

churn:
  about: "Adult income: a new model that seldom disagrees with an old one"
  suites: [rates]
  task:
    _target_: saddlebench.datasets.rates.churn.Churn
  setup:
    # `paper` is the example of TensorFlow Constrained Optimization.
    paper:
      split_seed: 0
      steps: 32600
      evaluations: 10
      feasibility: 0.002
    quick:
      split_seed: 0
      steps: 2000
      evaluations: 5
      feasibility: 0.002
    ranked:
      split_seed: 0
      rows: 128000
      evaluations: 10
      feasibility: 0.002
      task: {tolerance: 0.015, val_share: 0.25, batch_size: 128}
  hp:
    all:
      # The hinge lies far above its rate, so the true rate drives the multiplier.
      default: {optimizer: adam, lr: 0.01, schedule: cosine, proxy: true}
      dual_ascent: {dual_lr: 0.1}
    paper:
      default: {schedule: constant}
      dual_ascent: {dual_optimizer: adam, dual_lr: 0.01}
    ranked:
      # Samples in this unit make the budget last for tens to hundreds of steps.
      ghost: {batch_size: 16}

neyman_pearson:
  about: "Adult income: the fewest false negatives under a bound on false positives"
  task:
    _target_: saddlebench.datasets.rates.neyman_pearson.NeymanPearson
  setup:
    # No paper applies here, so the protocols are those of `churn`.
    paper:
      split_seed: 0
      steps: 32600
      evaluations: 10
      feasibility: 0.002
    quick:
      split_seed: 0
      steps: 2000
      evaluations: 5
      feasibility: 0.002
    ranked:
      split_seed: 0
      rows: 128000
      evaluations: 10
      feasibility: 0.002
      task: {val_share: 0.25, batch_size: 128}
  hp:
    all:
      # The hinge lies far above its rate, so the true rate drives the multiplier.
      default: {optimizer: adam, lr: 0.01, schedule: cosine, proxy: true}
      dual_ascent: {dual_lr: 0.1}
adult_alarms:
  like: neyman_pearson
  about: "Adult income: the fewest misses at a false-positive rate of 0.05"
  suites: [rates]
  setup:
    ranked: {split_seed: null, rows: 64000, evaluations: 5}
