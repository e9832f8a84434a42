# Adult income: a new model that seldom disagrees with an old one
_target_: saddlebench.datasets.rates.churn.Churn
