# Levenberg-Marquardt on pointwise residuals, for equations
_target_: saddlebench.solvers.gauss_newton.GaussNewton
