# ACSIncome, Virginia: the sexes' positive rates stay close to the overall rate, as ratios
_target_: saddlebench.datasets.fairness.acs_income.AcsFairness
state: VA
encoding: one_hot
group: sex
compare: ratio
tolerance: 0.2
val_share: 0.2
stratify: false
balanced: true
reweight: false
