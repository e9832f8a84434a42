# ACSIncome, Virginia: the norm of each weight matrix and bias is at most 2
_target_: saddlebench.datasets.fairness.acs_income.AcsWeightNorm
state: VA
encoding: one_hot
val_share: 0.2
batch_size: 64
