# Stochastic Ghost: unbiased SQP directions, one run at a time
_target_: saddlebench.solvers.ghost.Ghost
