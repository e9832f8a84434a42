# Dutch census: positive rates of 18 groups by sex and age differ by at most 0.1 (306 constraints)
_target_: saddlebench.datasets.fairness.dutch.Dutch
compare: pairs
tolerance: 0.1
test_share: 0.4
val_share: 0.15
batch_size: 72
stratify: false
balanced: true
reweight: false
