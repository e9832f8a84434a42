# Augmented Lagrangian: dual ascent damped by a quadratic penalty
_target_: saddlebench.solvers.alm.Alm
