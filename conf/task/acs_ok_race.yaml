# ACSIncome, Oklahoma: the losses on white and other people differ by at most 0.005
_target_: saddlebench.datasets.fairness.acs_income.AcsFairness
criterion: loss_gap
compare: pairs
tolerance: 0.005
