# ACSIncome, Virginia: the loss on each of five marital groups is within 0.05 of their mean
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
