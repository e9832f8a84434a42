# The fairness tasks on COMPAS.

compas:
  about: "COMPAS recidivism: logistic regression under parity, equal opportunity or equalised odds"
  suites: [fairness]
  task:
    _target_: saddlebench.datasets.fairness.compas.Compas
  setup:
    paper: &compas_paper
      steps: 16000
      plateau: 1.0e-5
      evaluations: 10
      feasibility: 0.05
    quick:
      <<: *compas_paper
      steps: 500
    ranked: &compas_ranked
      split_seed: 0
      rows: 256000
      evaluations: 10
      feasibility: 0.01
      task: {tolerance: 0.05, test_share: 0.2, val_share: 0.3, stratify: true, batch_size: 256, balanced: true}
    ranked_edition_1:
      <<: *compas_ranked
      feasibility: 0.05
    best:
      steps: 3000
      evaluations: 10
      feasibility: 0.02
      task: {exact_age: true}
  hp:
    paper: &compas_hp
      erm: {optimizer: adam, lr: 0.2}
      dual_ascent: {optimizer: adam, lr: 0.2, dual_optimizer: adam, dual_lr: 0.001, updates: simultaneous}
      # The paper has none of the rest.
      default: {lr: 0.05}
    quick: *compas_hp
    ranked:
      default: {optimizer: adam, schedule: cosine, lr: 0.03}
      # Samples in this unit make the budget last for tens to hundreds of steps.
      ghost: {batch_size: 8}
    best:
      default: {optimizer: adam, schedule: cosine, lr: 0.2}
      dual_ascent: {dual_optimizer: adam, dual_lr: 0.001, dual_schedule: cosine, proxy: true}

compas_rate:
  about: "COMPAS recidivism: logistic regression with each group's positive rate prescribed"
  task:
    _target_: saddlebench.datasets.fairness.compas.CompasRate
  setup:
    paper: &compas_rate_paper
      steps: 16000
      plateau: 1.0e-5
      evaluations: 10
      feasibility: 0.05
    quick:
      <<: *compas_rate_paper
      steps: 500
    ranked: &compas_rate_ranked
      split_seed: 0
      rows: 256000
      evaluations: 10
      feasibility: 0.01
      task: {tolerance: 0.03, test_share: 0.2, val_share: 0.3, stratify: true, batch_size: 256, balanced: true}
    ranked_edition_1:
      <<: *compas_rate_ranked
      feasibility: 0.05
    best:
      steps: 3000
      # Rows with equal inputs flip together, so a small group's rate keeps jumping over its target.
      evaluations: 50
      select: violation
      feasibility: 0.02
      task: {exact_age: true}
  hp:
    paper: &compas_rate_hp
      erm: {optimizer: adam, lr: 0.2}
      dual_ascent: {optimizer: adam, lr: 0.2, dual_optimizer: adam, dual_lr: 0.001, updates: simultaneous}
      # The paper has none of the rest.
      default: {lr: 0.05}
    quick: *compas_rate_hp
    ranked:
      default: {optimizer: adam, schedule: cosine, lr: 0.03}
    best:
      default: {optimizer: adam, schedule: cosine, lr: 0.2}
      dual_ascent: {dual_optimizer: adam, dual_lr: 0.001, dual_schedule: cosine, proxy: true}
compas_quota:
  like: compas_rate
  about: "COMPAS: each group's positive rate is near 0.3"
  suites: [rates, long]
  task: {rate: 0.3}
  setup:
    ranked: {split_seed: null, rows: 64000, evaluations: 5, task: {tolerance: 0.05}}
