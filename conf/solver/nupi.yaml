# A proportional-integral controller for the multipliers
_target_: saddlebench.solvers.nupi.NuPi
