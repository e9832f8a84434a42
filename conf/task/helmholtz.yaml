# The Helmholtz equation on a square, with a bound on the boundary error
_target_: saddlebench.datasets.equation.helmholtz.Helmholtz
