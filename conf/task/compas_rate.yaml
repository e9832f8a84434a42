# COMPAS recidivism: logistic regression with each group's positive rate prescribed
_target_: saddlebench.datasets.fairness.compas.CompasRate
