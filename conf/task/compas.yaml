# COMPAS recidivism: logistic regression under parity, equal opportunity or equalised odds
_target_: saddlebench.datasets.fairness.compas.Compas
