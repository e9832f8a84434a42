# Convection on a ring, u_t + beta u_x = 0; the equation and its conditions are equalities
_target_: saddlebench.datasets.equation.convection.Convection
