# A pretrained language model under a constraint. These tasks need the extra `language`.
# No paper's set-up fits a CPU, so `paper` is a longer run on the features that `ranked` caches.

finetune:
  about: "Fine-tune a language model within a KL bound of the original"
  task:
    _target_: saddlebench.datasets.language.finetune.Finetune
  setup:
    paper:
      steps: 2000
      evaluations: 10
      feasibility: 0.005
      task: {passages: 1600}
    quick:
      steps: 300
      evaluations: 3
      feasibility: 0.005
      task: {passages: 400}
    ranked:
      split_seed: null
      rows: 12800
      evaluations: 10
      feasibility: 0.002
      task: {passages: 1600, val_share: 0.15}
    # A few minutes on one core. A pass over the passages costs about as much as the training.
    best:
      steps: 48
      evaluations: 1
      feasibility: 0.01
      task: {adapter: lora, passages: 256, batch_size: 8}
  hp:
    all:
      default: {optimizer: adam, lr: 0.01, schedule: cosine}
      alm: {dual_lr: 1, rho: 10}
      dual_ascent: {dual_lr: 0.3}
    best:
      default: {lr: 0.002}
      alm: {dual_lr: 5, rho: 30}

unlearn:
  like: finetune
  about: "Make a language model forget one text, under a bound on its loss on another"
  task:
    _target_: saddlebench.datasets.language.unlearn.Unlearn
  hp:
    all:
      # The multiplier is near 30, since the objective is a square of logits.
      alm: {dual_lr: 10, rho: 10, max_multiplier: 10000}
      dual_ascent: {dual_lr: 10}
    best:
      alm: {dual_lr: 200, rho: 1000}

# These two are small enough to tune every solver on.
finetune_small:
  like: finetune
  about: "Fine-tune a language model under a KL bound, on short passages"
  suites: [language]
  task: &small {length: 12, classes: 32, components: 16, batch_size: 16}
  setup: &short
    ranked: {rows: 4800, evaluations: 5, feasibility: 0.005, task: {passages: 800}}
  hp:
    ranked:
      # The step of the relaxation must stay below 1 / cost.
      resilient: {slack_lr: 0.00001}
  ranges:
    resilient: {cost: [0.1, 90000]}
unlearn_small:
  like: unlearn
  about: "Make a language model forget one text and keep another, on short passages"
  suites: [language]
  task: *small
  setup: *short
  ranges:
    extragradient: {dual_lr: [0.001, 3000]}
    penalty: {weight: [0.02, 20000]}

align:
  about: "Align a language model under a safety bound, scored against the convex dual"
  task:
    _target_: saddlebench.datasets.language.align.Align
    components: 64
    rank: 16
    batch_size: 16
  setup:
    # The output layer can fit the best policy on a few prompts, but learns nothing about others.
    # So these three protocols hold no prompts out, and judge how well the problem is solved.
    paper:
      steps: 2000
      evaluations: 10
      feasibility: 0.002
      task: {passages: 200, train_prompts: 128, test_share: 0}
    quick:
      steps: 400
      evaluations: 3
      feasibility: 0.005
      task: {passages: 50, test_share: 0}
    ranked:
      split_seed: null
      rows: 12800
      evaluations: 10
      feasibility: 0.002
      task: {passages: 200, train_prompts: 64, test_share: 0}
    best:
      steps: 100
      evaluations: 1
      feasibility: 0.01
      task: {adapter: lora, rank: 8, passages: 50, batch_size: 4}
  hp:
    all:
      default: {optimizer: adam, lr: 0.01, schedule: cosine}
      alm: {dual_lr: 0.4}
      dual_ascent: {dual_lr: 0.4}
    best:
      default: {lr: 0.001}
      alm: {dual_lr: 1}
