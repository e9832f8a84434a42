# Needs no tuning: multipliers that find their own scale
_target_: saddlebench.solvers.auto.Auto
