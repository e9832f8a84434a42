# ACSIncome, Virginia: positive rates of six groups differ by at most 0.1 (30 constraints)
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
