# Gradient descent-ascent on the Lagrangian, with SGD or Adam on either side
_target_: saddlebench.solvers.dual_ascent.DualAscent
