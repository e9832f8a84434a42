# Small images of digits.

digits:
  about: "Class-wise interpolation on scikit-learn's 8x8 digits; needs no download"
  suites: [classes]
  task:
    _target_: saddlebench.datasets.images.digits.Digits
  setup:
    # No paper uses these data. `paper` is the interpolation problem of arXiv 2511.14320 in small.
    paper:
      steps: 500
      evaluations: 10
      feasibility: 0.1
    quick:
      steps: 200
      evaluations: 5
      feasibility: 0.1
    # With this much weight decay, `erm` leaves its worst class well above the bound.
    ranked: &digits_ranked
      split_seed: 0
      rows: 48000
      evaluations: 10
      feasibility: 0.01
      task: {validation: 0.25, tolerance: 0.05, weight_decay: 0.005}
    ranked_edition_1:
      <<: *digits_ranked
      feasibility: 0.3
      task: {validation: 0.25}
  hp:
    all:
      # The task's objective is the weight decay, so only `erm`, which ignores it, adds its own.
      erm: {optimizer: adam, lr: 0.01, schedule: cosine, weight_decay: 0.0005}
      dual_ascent: {optimizer: adam, lr: 0.01, schedule: cosine, dual_optimizer: adam, dual_lr: 0.01}
    ranked:
      default: {optimizer: adam, lr: 0.02, schedule: cosine}
      # Samples in this unit make the budget last for tens to hundreds of steps.
      ghost: {batch_size: 1}
      erm: {weight_decay: 0.005}
      dual_ascent: {dual_optimizer: sgd}
    ranked_edition_1:
      default: {optimizer: adam, lr: 0.02, schedule: cosine}

feasible:
  about: "A bound on every training image's loss, on 8x8 digits or MNIST"
  suites: [classes]
  task:
    _target_: saddlebench.datasets.images.feasible.Feasible
  setup:
    # The paper has neither data set. `paper` has the network and the bound of its two moons.
    paper:
      epochs: 100
      evaluations: 10
      feasibility: 0.05
    quick:
      epochs: 30
      evaluations: 5
      feasibility: 0.05
    # With this much weight decay, `erm` leaves its worst rows well above the bound.
    ranked:
      split_seed: 0
      rows: 48000
      evaluations: 10
      feasibility: 0.05
      task: {hidden: [32], validation: 0.25, weight_decay: 0.002}
  hp:
    all:
      default: {optimizer: adam, lr: 0.01, schedule: cosine}
      dual_ascent: {updates: alternating}
    ranked:
      default: {lr: 0.02}
      # The task's objective is the weight decay, so only `erm`, which ignores it, adds its own.
      erm: {weight_decay: 0.002}

sparsity:
  about: "MNIST with L0 gates, under a bound on the share of active weights"
  suites: [sparsity]
  task:
    _target_: saddlebench.datasets.images.sparsity.Sparsity
  setup:
    # The task's defaults are the paper's network.
    paper:
      split_seed: 0
      epochs: 200
      evaluations: 10
    quick:
      split_seed: 0
      epochs: 5
      evaluations: 5
      task: {hidden: [64], pool: 2}
    ranked:
      split_seed: 0
      rows: 64000
      evaluations: 5
      feasibility: 0.005
      task: {density: 0.3, hidden: [16], pool: 2, images: 10000, validation: 0.2}
  hp:
    paper:
      default: {optimizer: adam, lr: 0.0007}
      dual_ascent: {dual_lr: 0.0001, dual_restarts: true}
    quick:
      default: {optimizer: adam, lr: 0.02, schedule: cosine}
      dual_ascent: {dual_restarts: true}
    ranked:
      default: {optimizer: adam, lr: 0.05, schedule: cosine}
      # Samples in this unit make the budget last for tens to hundreds of steps.
      ghost: {batch_size: 8}
sparsity_layers:
  like: sparsity
  about: "MNIST with L0 gates, under a bound on each layer's share of active weights"
  suites: [sparsity, long]
  task: {bound: layer}
  setup:
    ranked: {split_seed: null, rows: 48000, task: {density: 0.4, pool: 4, images: 5000}}
