# Switching subgradient: the objective when feasible, else the worst constraint
_target_: saddlebench.solvers.switching.Switching
