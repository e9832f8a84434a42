# Stochastic sequential quadratic programming; forms the Jacobian
_target_: saddlebench.solvers.sqp.Sqp
