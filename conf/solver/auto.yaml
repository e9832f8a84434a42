# Needs no tuning: an augmented Lagrangian that finds its own scales
_target_: saddlebench.solvers.auto.Auto
