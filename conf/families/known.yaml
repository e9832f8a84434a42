# Problems whose answers are known.

hock_schittkowski:
  about: "Classical nonlinear programmes with known optima, and optional gradient noise"
  suites: [known]
  task:
    _target_: saddlebench.datasets.known.hock_schittkowski.HockSchittkowski
  setup:
    # No paper sets a budget for these.
    paper: &hock_schittkowski_paper
      steps: 2000
      precision: float64
      feasibility: 0.001
    quick:
      <<: *hock_schittkowski_paper
      steps: 500
    # One setting must serve six problems at once. A backward pass counts as one row.
    ranked:
      split_seed: 0
      rows: 1000
      evaluations: 5
      precision: float64
      feasibility: 0.01
      task: {problem: [7, 14, 22, 27, 29, 42], noise: 0.1}
  hp:
    all:
      # Gradients at the starting points are huge, and Adam must forget them soon.
      default: {optimizer: adam, lr: 0.03, schedule: cosine, adam_beta2: 0.95}
      sqp: {lr: 1}
hock_equalities:
  like: hock_schittkowski
  about: "Five programmes of Hock and Schittkowski that have equalities alone"
  suites: [known]
  task: {problem: [6, 26, 28, 48, 79], noise: 0.1}
  setup:
    ranked: {split_seed: null, task: {problem: [6, 26, 28, 48, 79]}}
hock_inequalities:
  like: hock_schittkowski
  about: "Five programmes of Hock and Schittkowski that have inequalities alone"
  suites: [known, long]
  task: {problem: [10, 11, 12, 35, 43], noise: 0.1}
  setup:
    ranked: {split_seed: null, task: {problem: [10, 11, 12, 35, 43]}}

concave:
  about: "Two variables and a concave Lagrangian, with a known multiplier; tests damping"
  task:
    _target_: saddlebench.datasets.known.concave.Concave
  setup:
    paper: &concave_paper
      steps: 1000
      precision: float64
      feasibility: 0.001
    quick: *concave_paper
  hp:
    all:
      default: {optimizer: sgd, lr: 0.01}
      nupi: {dual_lr: 0.3, kp: 40}
      sqp: {lr: 1}

svm:
  about: "A hard-margin support vector machine on irises, with known multipliers"
  task:
    _target_: saddlebench.datasets.known.svm.Svm
  setup:
    paper: &svm_paper
      split_seed: 0
      steps: 5000
      precision: float64
      feasibility: 0.001
    quick:
      <<: *svm_paper
      steps: 1000
  hp:
    all:
      default: {optimizer: sgd, lr: 0.001, momentum: 0.9}
      dual_ascent: {updates: alternating}
      sqp: {lr: 1}
