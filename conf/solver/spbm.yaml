# Stochastic penalty-barrier method
_target_: saddlebench.solvers.spbm.Spbm
